"""What the gallery's server gives, as a game's files change."""

import io
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from PIL import Image

from tests.build.games import GAME, cards, cards_in, contents, flat_game, near, opened, picture, sheet_of
from tts_export import InputError, build_game, check_game
from tts_export.build.jobs import CardRenderer
from tts_export.web.preview import gallery as gallery_module
from tts_export.web.preview.gallery import Gallery
from tts_export.web.preview.server import serving


def faces(state):
    return {card["id"]: card["faces"][0].get("image") for card in state["cards"]}


def problems(state):
    return [(each["place"], each["severity"], each["cards"]) for each in state["problems"]]


def pixels(running, path):
    return Image.open(io.BytesIO(running.get(path).body))


@pytest.mark.slow
def test_faces_backs_and_the_table_have_the_pixels_of_the_build(preview, tmp_path):
    game = """
        format: 1
        name: Same
        players: 1
        card_types: {card: {fields: {cost: integer}}}
        decks:
          open: {cards: {cost: {max: 4}}, face: up}
          shut: {cards: {cost: 5}}
    """
    listed = "".join(f"- {{name: Card {n}, cost: {n}, text: Gain **{n}**.}}\n" for n in range(6))
    running = preview({"game.yaml": game, "cards/all.yaml": listed})
    before = contents(running.root)
    shown = {card["faces"][0]["name"]: card for card in running.next_state()["cards"]}
    table = running.get("/table.png").body
    assert contents(running.root) == before

    built = build_game(running.root, tmp_path / "out")
    assert table == built.table_picture.read_bytes()
    assert len(cards_in(built.save)) == 6
    for card in cards_in(built.save):
        sheet, ours = sheet_of(card), shown[card["Nickname"]]
        row, column = divmod(card["CardID"] % 100, sheet["NumWidth"])
        with opened(sheet["FaceURL"]) as image, opened(sheet["BackURL"]) as back:
            width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
            cell = image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
            assert pixels(running, f"/pictures/{ours['faces'][0]['image']}").tobytes() == cell.tobytes()
            assert pixels(running, f"/pictures/{ours['back']['image']}").tobytes() == back.tobytes()


def test_a_save_gives_new_pictures_to_just_the_cards_that_it_reaches(preview):
    running = preview(flat_game(3))
    seen = [faces(running.next_state())]

    def changed_by(name, content):
        running.save(name, content)
        seen.append(faces(running.next_state()))
        return [card for card in seen[-1] if seen[-1][card] != seen[-2][card]]

    assert changed_by("cards/cards.yaml", "# Moved down.\n" + cards(range(3))) == []
    assert changed_by("cards/cards.yaml", cards(range(3)).replace("art/1", "art/4")) == ["card-1"]
    assert changed_by("art/2.png", picture("red")) == ["card-2"]
    assert near(pixels(running, f"/pictures/{seen[-1]['card-2']}").getpixel((50, 50)), (255, 0, 0))
    template = "format: 1\nsize: poker\nlayers:\n  ground: {fill: blue}\n"
    assert changed_by("templates/flat.yaml", template) == ["card-0", "card-1", "card-2"]


NUMBERED = {
    "game.yaml": "format: 1\nplayers: 1\ncard_types: {card: {template: own, fields: {cost: integer}}}\n"
    "decks: {main: {cards: all}}\n",
    "templates/own.yaml": "format: 1\nsize: [30, 30]\n"
    'layers: {text: {text: "{text} {number}/{set_size}", inset: 5}}\n',
    "cards/a.yaml": "- {name: Ant, cost: 1, text: Small}\n- {name: Bee, cost: 2}\n",
    "cards/b.csv": "name,cost,text\nCat,3,Sly\nDog,4,Loud\n",
}


def test_after_each_edit_it_shows_what_a_fresh_start_would(preview):
    running = preview(NUMBERED)
    running.next_state()
    files = dict(NUMBERED)
    for name, old, new in (
        ("cards/a.yaml", "Small", "Tiny"),
        ("cards/b.csv", "Sly", "Shy"),
        ("cards/a.yaml", "- {name: Bee", "\n- {name: Bug}\n- {name: Bee"),
        ("cards/b.csv", "Dog,4", "Dog,four"),
        ("game.yaml", "cost: integer", "cost: string"),
        ("templates/own.yaml", "inset: 5", "inset: 6"),
    ):
        files[name] = files[name].replace(old, new)
        running.save(name, files[name])
        fresh = preview({})
        assert seen(running) == seen(fresh), new


def seen(running):
    state = running.next_state()
    for card in state["cards"]:
        card["back"] = None
        card["faces"][0]["image"] = running.get(f"/pictures/{card['faces'][0]['image']}").body
    return state["cards"], state["problems"]


def test_the_page_is_sent_only_the_cards_that_have_changed(preview):
    running = preview(NUMBERED)
    version = running.next_state()["version"]
    running.save("cards/b.csv", NUMBERED["cards/b.csv"].replace("Sly", "Shy"))
    whole = running.next_state()["cards"]
    assert json.loads(running.get(f"/changes?after={version}").body)["cards"] == [
        "ant",
        "bee",
        whole[2],
        "dog",
    ]
    assert json.loads(running.get("/changes?after=other-1").body)["cards"] == whole


def test_a_face_is_drawn_only_when_it_is_asked_for_and_only_once(preview, monkeypatch):
    drawn, do = [], CardRenderer.do

    def noting(renderer, job):
        drawn.extend([job.subject.id] if job.size and hasattr(job.subject, "id") else [])
        return do(renderer, job)

    monkeypatch.setattr(CardRenderer, "do", noting)
    running = preview(flat_game(3))
    name = faces(running.next_state())["card-1"]
    assert running.get(f"/pictures/{name}").body == running.get(f"/pictures/{name}").body
    assert drawn == ["card-1"]


def test_art_at_an_address_is_fetched_when_shown_and_a_dead_link_stays_on_its_card(preview):
    asked = []

    class Gone(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Gone) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        listed = f"- {{name: Far, art: 'http://127.0.0.1:{server.server_port}/far.png'}}\n"
        running = preview(flat_game(1) | {"cards/cards.yaml": listed})
        state = running.next_state()
        assert (asked, state["problems"]) == ([], [])
        running.get(f"/pictures/{faces(state)['far']}")
        assert problems(running.next_state()) == [("cards/cards.yaml:1", "error", ["far"])]
        running.save("cards/cards.yaml", "# Moved down.\n" + listed)
        assert problems(running.next_state()) == [("cards/cards.yaml:2", "error", ["far"])]
        assert asked == ["/far.png"]
        server.shutdown()


def test_the_problems_are_those_of_check_each_on_its_card_and_follow_their_lines(preview):
    listed = (
        "- {name: Twin, id: first, art: art/0.png}\n"
        "- {name: Twin, id: second, art: art/0.png, colour: red}\n"
        "- {name: Bare, art: art/none.png}\n"
    )
    running = preview(flat_game(1) | {"cards/cards.yaml": listed, "cards/notes.doc": "?"})
    assert problems(running.next_state()) == [
        ("cards/cards.yaml:2", "error", ["second"]),
        ("cards/cards.yaml:3", "error", ["bare"]),
        ("cards/notes.doc", "warning", []),
    ]
    running.save("cards/cards.yaml", "# One more line.\n" + listed)
    state = running.next_state()
    assert [each["message"] for each in state["problems"]] == [
        p.message for p in check_game(running.root).problems
    ]
    assert [place for place, *_ in problems(state)[:2]] == ["cards/cards.yaml:3", "cards/cards.yaml:4"]
    running.save("art/none.png", picture("red"))
    assert [ids for *_, ids in problems(running.next_state())] == [["second"], []]


@pytest.mark.parametrize(
    ("name", "typed", "stale"),
    [
        ("cards/cards.yaml", cards(range(2)) + "- {name: Ca", [True, True, False]),
        ("cards/cards.yaml", cards([0]) + "- {name: Card 1, type: ca}\n", [False, True, False]),
        ("cards/cards.yaml", cards([0]) + "- {nmae: Card 1}\n", [False, True, False]),
        ("cards/cards.yaml", cards([0]) + "- {name: Card One, type: ca}\n", [False, True, False]),
        ("cards/cards.yaml", cards([0]) + "- Card 1\n", [False, True, False]),
        ("cards/cards.yaml", cards([0, 0]), [False, True, False]),
        ("game.yaml", GAME + "zones: {disc", [True, True, True]),
        ("game.yaml", "", [True, True, True]),
    ],
    ids=["list", "type", "nameless", "renamed", "no-keys", "same-id", "game", "empty"],
)
def test_a_half_typed_file_keeps_its_cards_until_it_is_mended(preview, name, typed, stale):
    files = flat_game(2) | {"cards/more.yaml": cards([2])}
    running = preview(files)
    running.next_state()
    running.save(name, typed)
    state = running.next_state()
    assert [(card["id"], card["stale"]) for card in state["cards"]] == [
        (f"card-{n}", stale[n]) for n in range(3)
    ]
    assert state["problems"][0]["place"].startswith(name)
    assert state["tableIsStale"]
    assert [running.get(f"/pictures/{image}").status for image in faces(state).values()] == [200] * 3
    running.save(name, files[name])
    state = running.next_state()
    assert ([card["stale"] for card in state["cards"]], state["problems"]) == ([False] * 3, [])


def test_a_pack_that_cannot_be_read_keeps_its_cards(preview):
    running = preview(flat_game(1) | {"packs/fans/cards.yaml": "- {name: Imp}\n"})
    running.next_state()
    running.save("packs/fans/pack.yaml", "format: 99\n")
    assert [card["stale"] for card in running.next_state()["cards"]] == [False, True]


def test_a_card_that_is_deleted_goes_even_while_its_file_has_an_error(preview):
    running = preview(flat_game(2))
    running.next_state()
    running.save("cards/cards.yaml", "- {name: Card 0, art: art/0.png, colour: red}\n")
    assert [*faces(running.next_state())] == ["card-0"]


def test_it_starts_on_a_broken_game_and_outlives_a_failure_of_its_own(preview, monkeypatch):
    running = preview(flat_game(1) | {"game.yaml": "name: ["})
    assert running.next_state()["cards"] == []
    assert running.get("/table.png").status == 404
    with monkeypatch.context() as patch:
        patch.setattr(gallery_module, "plan_mod", lambda *_, **__: 1 / 0)
        running.save("game.yaml", GAME)
        assert running.next_state()["problems"][0]["message"] == (
            "tts-export failed on the game as it is now (ZeroDivisionError('division by zero')); "
            "save again, or report this as a bug"
        )
    running.save("game.yaml", GAME + "\n")
    assert [*faces(running.next_state())] == ["card-0"]


def test_it_answers_only_to_its_own_name_and_serves_no_file_of_the_game(preview):
    running = preview(flat_game(1))
    for host, status in (
        (f"localhost:{running.port}", 200),
        (f"other.test:{running.port}", 403),
        ("localhost", 403),
    ):
        assert [running.get(path, Host=host).status for path in ("/", "/state")] == [status] * 2
    assert running.get("/state", Sec_Fetch_Site="cross-site").status == 403
    for path in ("/game.yaml", "/art/0.png", "/pictures/../art/0.png", "/../server.py", "/pictures/"):
        assert running.get(path).status == 404
    assert running.get("/state", "POST").status == 403
    assert running.get("/").getheader("Content-Security-Policy").startswith("default-src 'self';")


def test_a_port_in_use_is_explained_but_the_usual_one_gives_way(preview, monkeypatch):
    running = preview(flat_game(1))
    second = Gallery(running.root, print)
    with pytest.raises(InputError) as raised, serving(second, running.port):
        pass
    remedy = "choose another with --port, or leave that out"
    assert str(raised.value) == f"127.0.0.1:{running.port}: this port is in use; {remedy}"
    monkeypatch.setattr("tts_export.web.preview.server.USUAL_PORT", running.port)
    with serving(second) as address:
        assert address.startswith("http://127.0.0.1:")
        assert address != running.address
