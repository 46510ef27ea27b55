"""A card from the inbox gets into its pack once, wherever a run is cut short."""

import itertools

import pytest

from tts_export import import_pack
from tts_export.packs import inbox_queue, review, store
from tts_export.packs.inbox_folder import InboxFolder, pause_inbox
from tts_export.packs.inbox_queue import InboxQueue
from tts_export.packs.store import StoredPack
from tts_export.packs.template import write_template
from tts_export.support import resources
from tts_export.support.problems import InputError

GAME = "format: 1\nname: G\ncard_types: {card: {fields: {cost: integer}}}\ndecks: {main: {cards: all}}\n"
LAMP = {"name": "Lamp", "author": "ann", "cost": "2"}
ART = "art/0123456789abcdef.jpg"


@pytest.fixture
def root(write_game):
    return write_game({"game.yaml": GAME, "cards/a.yaml": "- name: Pot", "photo": b"pixels"})


def send(root, values, owner="a"):
    queue = InboxQueue(root, "viewers")
    with queue.opened():
        queue.keep(owner, values, {values["art"]: root / "photo"} if "art" in values else {}, lambda: None)
        queue.update()
    return queue.card(owner)


def pending(root):
    return StoredPack(root, "viewers").pending.cards


@pytest.mark.parametrize("writes", range(2, 7))
def test_a_kept_card_outlasts_a_crash_after_any_write_and_an_import_of_its_name(root, monkeypatch, writes):
    count, write = itertools.count(1), store.write_file

    def crashing(*given):
        write(*given)
        if next(count) == writes - 1:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        for module in (store, inbox_queue):
            patch.setattr(module, "write_file", crashing)
        with pytest.raises(KeyboardInterrupt):
            send(root, LAMP | {"art": ART})
    (root / "form.csv").write_text("name,author,cost\nLamp,ann,7\n", encoding="utf-8")
    import_pack(root, root / "form.csv", "viewers", review=True)
    queue = InboxQueue(root, "viewers")
    with queue.opened():
        queue.update()
    assert sorted(card["cost"] for card in pending(root).values()) == ["2", "7"]
    assert (root / "packs/viewers" / ART).read_bytes() == b"pixels"
    assert (queue.card("a").verdict, queue.is_kept("a")) == ("waiting", False)


def test_an_authors_change_keeps_the_maintainers_other_edits_and_can_be_taken_back(root):
    send(root, LAMP)
    review.approve(root, "viewers/lamp-ann")
    file = root / "packs/viewers/cards.yaml"
    file.write_bytes(file.read_bytes().replace(b"cost: 2", b"cost: 4\n  copies: 3"))
    assert send(root, LAMP).is_mended
    send(root, LAMP | {"cost": "1"})
    assert pending(root) == {"lamp-ann": LAMP | {"id": "lamp-ann", "cost": "1", "copies": "3"}}
    assert send(root, LAMP | {"cost": "4"}).verdict == "approved"
    assert pending(root) == {}


def test_any_number_of_cards_may_have_one_name_and_author(root):
    for cost in "1234":
        send(root, LAMP | {"cost": cost}, owner=cost)
    assert [card["cost"] for card in pending(root).values()] == [*"1234"]


def test_a_waiting_cards_old_picture_is_deleted(root):
    send(root, LAMP | {"art": ART})
    send(root, LAMP | {"art": ART.replace("0", "f")})
    assert [path.name for path in (root / "packs/viewers/art").iterdir()] == ["f123456789abcdef.jpg"]


def test_cards_wait_while_the_queues_file_is_broken(root):
    send(root, LAMP)
    file, queue = root / "packs/viewers/pending.yaml", InboxQueue(root, "viewers")
    sound = file.read_bytes()
    with queue.opened():
        file.write_bytes(sound + b"- [")
        queue.keep("b", LAMP | {"author": "bob"}, {}, lambda: None)
        with pytest.raises(InputError, match=r"pending\.yaml"):
            queue.update()
        file.write_bytes(sound)
        queue.update()
    assert list(pending(root)) == ["lamp-ann", "lamp-bob"]


def test_no_text_spoils_the_queue_for_other_cards(root):
    texts = [
        "Dawn: *Draw a card*",
        "a\n- id: x\n  name: y",
        "# no",
        "a\n# no",
        "null",
        "007",
        "a\n\n  b",
        "---",
        "{a}",
    ]
    texts += ["a: &b c", "'", "a \nb", "a\n...\nb", "!!python/none", "😀\tאב", "1e3", "true", "~"]
    for number, text in enumerate(texts):
        send(root, {"name": f"N{number}", "text": text}, str(number))
    assert [card["text"] for card in pending(root).values()] == texts


def test_a_pack_has_one_inbox_and_only_that_can_be_paused(root):
    with InboxQueue(root, "viewers").opened():
        with pytest.raises(InputError, match="already running"), InboxQueue(root, "viewers").opened():
            pass
        with pytest.raises(InputError, match='did you mean "viewers"'):
            pause_inbox(root, "viewer", True)
        pause_inbox(root, "Viewers", True)
        assert InboxFolder(root, "viewers").is_paused


def test_an_import_refuses_the_faces_that_the_game_does_not_take(root):
    (root / "game.yaml").write_bytes(
        f"{GAME}submissions: {{second_face: false, finished_picture: false}}".encode()
    )
    (root / "sent").mkdir()
    (root / "sent/a.svg").write_bytes(b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88"/>')
    (root / "sent/a.yaml").write_bytes(b"- {name: Two, reverse: {name: Back}}\n- {name: Done, image: a.svg}")
    assert [each.reason for each in import_pack(root, root / "sent", "viewers").rejected] == [
        "reverse gives a second face, which this game does not take; remove it",
        "image is a finished card, which this game does not take; send its text and art",
    ]


def test_god_games_template_offers_only_what_viewers_should_write(tmp_path):
    _, questions = write_template(resources.GAMES / "godgame", tmp_path)
    lines = set(questions.read_text(encoding="utf-8").splitlines())
    assert {"- Basic", "- Boss"} <= lines
    assert not {"- Rule", "- Status", "- Marker", "- Special", "## Group"} & lines
