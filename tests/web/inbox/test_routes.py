"""The inbox as its page uses it, and as a stranger might."""

import base64
import io
import json
import select
import socket

import pytest
from PIL import Image

from tests.web.client import request
from tests.web.inbox.conftest import LAMP, stored
from tests.web.inbox.helpers import Sender, eventually, picture
from tts_export import import_pack
from tts_export.packs import review
from tts_export.packs.folder import locked_pack
from tts_export.web.inbox import limits

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("inbox-routes")]
PERSON = {"type": "person", "name": "Cy", "author": "ann"}


def problems(answer):
    return {(each["key"], each["message"]) for each in answer.json["problems"]}


def colors(answer):
    """Which of red, green and blue fill a good part of the drawing."""
    image = Image.open(io.BytesIO(base64.b64decode(answer.json["picture"]["jpeg"])))
    counts = image.point(lambda level: 255 * (level > 200)).getcolors()
    pure = {(255, 0, 0): "red", (0, 255, 0): "green", (0, 0, 255): "blue"}
    return {pure[color] for count, color in counts if color in pure and count > 20_000}


def test_the_form_has_the_open_types_and_their_own_fields(inbox):
    form = json.loads(request(inbox.address, "/form").body)
    goods, person = form["types"]
    assert (goods["label"], goods["help"]) == ("Goods", "Something to buy.")
    asked = {each["key"]: each for each in goods["questions"]}
    assert list(asked) == ["name", "art", "cost", "traits", "rare", "text", "flavor", "image", "author"]
    assert (asked["cost"]["least"], asked["cost"]["most"], asked["cost"]["required"]) == (0, 9, True)
    assert (asked["traits"]["usual"], asked["rare"]["usual"]) == (True, False)
    _, portrait, guild, *_ = person["questions"]
    assert (portrait["kind"], portrait["aspect"], guild["choices"]) == ("picture", 1.5, ["smiths"])
    assert form["phrases"] == [
        {"leadIn": False, "parts": ["Gain ", {"least": 0, "most": None}, " coins."]},
        {"leadIn": True, "parts": ["Dawn: "]},
    ]


def test_each_problem_names_its_field_and_face(inbox):
    card = LAMP | {"cost": "12", "flavor": "Darn.", "reverse": {"cost": "many"}}
    answer = Sender(inbox.address).preview(card | {"text": "W\n" * 100})
    assert problems(answer) == {
        ("cost", "cost is 12, but may be at most 9"),
        ("reverse.cost", 'cost is "many", but must be a whole number'),
        ("flavor", 'flavor has "darn", which this game does not allow; reword it'),
        ("text", "text doesn't fit on the card; shorten it"),
    }
    assert answer.json["picture"]
    assert Sender(inbox.address).send(card).status == 422
    assert {key for key, _ in problems(Sender(inbox.address).send({"type": "goods"}))} == {
        "name",
        "author",
        "cost",
    }
    assert problems(Sender(inbox.address).send(LAMP | {"author": "@Troll"})) == {
        ("author", "cards by this author are not being accepted")
    }
    assert not stored(inbox.root).pending.cards


def test_it_takes_and_refuses_what_an_import_does(inbox, tmp_path):
    changes = [{}, {"cost": "４"}, {"cost": "10"}, {"cost": "-1"}, {"cost": ""}, {"traits": ["heavy"]}]
    changes += [{"traits": ["Hevy"]}, {"text": "Dárn"}, {"text": "W\n" * 100}, {"text": "{nothing} *"}]
    changes += [{"author": "troll"}, {"reverse": {"name": "Back", "cost": "10"}}, {"rare": "perhaps"}]
    cards = [LAMP | {"name": f"Lamp {number}"} | change for number, change in enumerate(changes)]
    (tmp_path / "cards.json").write_text(json.dumps(cards), encoding="utf-8")
    imported = import_pack(inbox.root, tmp_path / "cards.json", "other", dry_run=True)
    taken = [card["name"] for card in cards if Sender(inbox.address).send(card).status == 200]
    assert taken == [each.name for each in imported.added]
    assert 3 <= len(taken) <= 5


def test_a_preview_says_which_sentences_the_table_carries_out(inbox):
    answer = Sender(inbox.address).preview(LAMP | {"text": "Gain two coins. Sing. Gain 1 coin."})
    assert [tuple(each.values()) for each in answer.json["sentences"]["text"]] == [
        ("Gain two coins.", True, True),
        ("Sing.", False, False),
        ("Gain 1 coin.", False, True),
    ]


def test_a_card_is_rejected_mended_approved_and_changed_again(inbox):
    ann, root = Sender(inbox.address), inbox.root

    def standing(verdict):
        card = eventually(lambda: (card := ann.card())["verdict"] == verdict and card)
        return card["reason"], card["is_live"]

    def send(**values):
        assert ann.send(LAMP | values).json["card"]["verdict"] == "waiting"
        eventually(lambda: stored(root).pending.cards)

    send()
    review.reject(root, "viewers/lamp-ann", reason="Too cheap")
    assert standing("rejected") == ("Too cheap", False)
    assert ann.send(LAMP).json["card"]["verdict"] == "rejected"
    send(cost="5", name="Brass Lamp")
    review.approve(root, "viewers/lamp-ann")
    assert standing("approved") == ("", True)
    send(cost="1")
    assert standing("waiting") == ("", True)
    assert stored(root).live.cards["lamp-ann"]["cost"] == "5"
    review.reject(root, "viewers/lamp-ann", reason="No")
    assert standing("rejected") == ("No", True)
    (root / "packs/viewers/cards.yaml").write_bytes(b"")
    assert standing("removed") == ("", False)
    assert ann.send(LAMP).status == 410


def test_neither_a_viewer_nor_an_import_replaces_a_card_by_its_name_and_author(inbox, tmp_path):
    sheet = tmp_path / "form.csv"
    Sender(inbox.address).send(LAMP)
    sheet.write_text(
        "name,author,type,cost,id\nLamp,ann,goods,3,\nLamp,ann,goods,4,lamp-ann\n", encoding="utf-8"
    )
    import_pack(inbox.root, sheet, "viewers", review=True)
    Sender(inbox.address).send(LAMP | {"cost": "5"})
    cards = eventually(lambda: len(cards := stored(inbox.root).pending.cards) == 4 and cards)
    assert sorted(card["cost"] for card in cards.values()) == ["2", "3", "4", "5"]


def test_a_card_is_acknowledged_while_an_import_has_the_pack_and_kept_once(inbox):
    ann = Sender(inbox.address)
    with locked_pack(inbox.root, "viewers"):
        assert [ann.send(LAMP).status for _ in range(2)] == [200, 200]
    assert list(eventually(lambda: stored(inbox.root).pending.cards)) == ["lamp-ann"]


def test_a_pause_refuses_new_cards_but_not_a_retry_or_a_look(inbox):
    ann, bob = Sender(inbox.address), Sender(inbox.address)
    ann.send(LAMP)
    inbox.queue.folder.pause(True)
    assert [bob.send(LAMP).status, bob.preview(LAMP).status, ann.send(LAMP | {"cost": "3"}).status] == [
        423
    ] * 3
    assert [ann.send(LAMP).status, ann.preview(LAMP).status] == [200, 200]
    assert bob.ask("GET", "/card").json["paused"]


def test_a_full_queue_takes_only_changes_of_waiting_cards(inbox, monkeypatch):
    monkeypatch.setattr(inbox, "most_waiting", 1)
    ann = Sender(inbox.address)
    ann.send(LAMP)
    refused = Sender(inbox.address).send(LAMP)
    assert (refused.status, refused.text[:18]) == (429, "The queue is full.")
    assert ann.send(LAMP | {"cost": "3"}).status == 200


def test_one_browser_may_send_ten_cards_at_once(inbox):
    senders = [Sender(inbox.address, X_Browser="eager") for _ in range(11)]
    *taken, refused = (sender.send(LAMP) for sender in senders)
    assert [answer.status for answer in taken] == [200] * 10
    assert (refused.status, refused.headers["Retry-After"]) == (429, "60")
    assert refused.text == "You have sent a lot of cards. Wait a minute, and send it again."


@pytest.mark.parametrize("header", ["X_Browser", "X_Forwarded_For"])
def test_one_who_floods_it_locks_nobody_else_out(inbox, header):
    def send(who):
        return Sender(inbox.address, **{header: who}).ask("POST", "/picture", b"x").status

    assert 429 in (send("203.0.113.7") for _ in range(200))
    assert send("203.0.113.8") == 422


def test_a_picture_keeps_only_its_pixels_and_a_card_no_contact_details(inbox):
    ann, exif = Sender(inbox.address), Image.Exif()
    exif[0x013B], exif[0x0112] = "Ann Private", 6
    name = ann.upload(picture("red", (2400, 600), exif=exif, comment=b"Ann Private") + b"Ann Private")
    ann.send(
        LAMP | {"art": name, "author": "ann private@example.com", "reverse": {"text": "private@example.com"}}
    )
    eventually(lambda: stored(inbox.root).pending.cards)
    with locked_pack(inbox.root, "viewers"):
        files = [
            path.read_bytes()
            for path in (inbox.root / "packs").rglob("*.*")
            if path.suffix[1:] in "jpg json yaml"
        ]
    assert len(files) >= 4
    assert not [data for data in files if b"private" in data.lower() or ann.secret.encode() in data]
    with Image.open(inbox.root / "packs/viewers" / name) as image:
        assert image.size == (300, 1200)


def test_what_is_no_picture_or_too_large_is_refused(inbox):
    ann = Sender(inbox.address)
    huge = picture(0, (5000, 4000), "PNG")
    answers = [ann.ask("POST", "/picture", it) for it in (b"<svg/>", picture("red")[:-150], huge)]
    assert [answer.text for answer in answers] == [
        "That is not a picture. Choose a JPEG, PNG, WebP or GIF.",
        "That picture is damaged. Choose another.",
        "That picture has more than 16 million pixels.",
    ]
    large = Sender(inbox.address, Content_Length=str(limits.PICTURE_BYTES + 1))
    assert large.ask("POST", "/picture").status == 413
    assert ann.send(LAMP | {"text": "x" * 601}).text == "The card's text may have at most 600 characters."


def test_a_field_draws_no_picture_but_its_authors_own(inbox):
    ann, bob = Sender(inbox.address), Sender(inbox.address)
    anns = ann.upload(picture("red"))
    assert colors(ann.preview(PERSON | {"portrait": anns, "guild": "smiths"})) == {"red", "blue"}
    ann.send(PERSON | {"portrait": anns})
    bob.send(PERSON | {"text": anns})
    eventually(lambda: len(stored(inbox.root).pending.cards) == 2)
    names = [
        anns,
        anns[4:-4],
        f"../viewers/{anns}",
        f"../packs/viewers/{anns}",
        "unreleased",
        "art/unreleased.png",
    ]
    for name in [*names, "unrelease", f"{inbox.address}kit/icon.svg"]:
        for key in ("portrait", "guild", "image"):
            answer = bob.preview(PERSON | {key: name})
            assert (colors(answer), [key for key, _ in problems(answer)]) == (set(), [key])
            assert "did you mean" not in answer.text
    answer = bob.preview(PERSON | {"reverse": {"portrait": anns, "guild": "unreleased"}}, face=1)
    assert colors(answer) == set()


@pytest.mark.parametrize(
    "more",
    [
        {"type": "rule"},
        {"type": ["goods"]},
        {"id": "x"},
        {"back": "x"},
        {"effects": []},
        {"copies": "9"},
        {"cost": 2},
        {"name": ["a"]},
        {"traits": [[]]},
        {"reverse": "art: x"},
        {"reverse": {"type": "rule"}},
    ],
)
def test_only_the_forms_own_questions_can_be_answered(inbox, more):
    assert Sender(inbox.address).send(LAMP | more).status == 400


def test_it_fetches_no_link(inbox):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        link = f"http://127.0.0.1:{listener.getsockname()[1]}/a.png"
        for card in (
            LAMP | {"art": link},
            LAMP | {"image": link},
            PERSON | {"portrait": link},
            PERSON | {"guild": link},
        ):
            assert Sender(inbox.address).preview(card).json["problems"]
            assert Sender(inbox.address).send(card).status == 422
        assert select.select([listener], [], [], 0)[0] == []


def test_it_serves_nothing_else(inbox):
    ann = Sender(inbox.address)
    name = ann.upload(picture("red"))
    ann.send(LAMP | {"art": name})
    for path in (
        "/game.yaml",
        "/../game.yaml",
        "/packs/viewers/pending.yaml",
        f"/{name}",
        "/state",
        "/server.py",
    ):
        assert ann.ask("GET", path).status == 404
    assert Sender(inbox.address).card() is None
    assert Sender(inbox.address, secret="lamp-ann").ask("GET", "/card").status == 400
    assert b"Lamp" not in request(inbox.address, "/form").body


def test_it_follows_edits_of_the_game_and_outlasts_a_broken_one(inbox):
    file, ann = inbox.root / "game.yaml", Sender(inbox.address)
    sound = file.read_bytes()
    try:
        file.write_bytes(sound + b"\ncard_types: [")
        eventually(lambda: inbox.problems)
        assert ann.preview(LAMP).json["problems"] == []
        version = inbox.version
        file.write_bytes(sound.replace(b"{max: 9}", b"{max: 1}\n  second_face: false"))
        eventually(lambda: inbox.version != version)
        assert problems(ann.preview(LAMP)) == {("cost", "cost is 2, but may be at most 1")}
        assert ann.preview(LAMP | {"reverse": {}}).status == 400
    finally:
        version = inbox.version
        file.write_bytes(sound)
        eventually(lambda: inbox.version != version)
