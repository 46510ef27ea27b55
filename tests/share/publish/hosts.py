"""A small game, and a web server on loopback for its images."""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.build.games import GAME, cards, flat_game

# Two sheets and a back, and one picture each in a component, a piece's mould and the decal tool.
TABLE = GAME.replace("  main: {cards: all, back: back.png}\n", "") + (
    "  main: {cards: {id: [card-0, card-1]}, back: back.png}\n"
    "  side: {cards: {id: card-2}, back: back.png}\n"
    "components:\n"
    "  field: {kind: board, size: [4, 2], spaces: {columns: 2, rows: 1}}\n"
    "  pawn: {kind: token, board: field}\n"
    "  star: {kind: decal, text: Yes}\n"
    "turn:\n  - {phase: Play, actions: {draw: {from: main}}}\n"
)


def game_files(hosting=""):
    return flat_game(3) | {"game.yaml": TABLE + hosting, "cards/cards.yaml": cards(range(3))}


def urls(path):
    """Every address in a file, in its scripts too, apart from the overlay's, which has no port yet."""
    text = json.dumps(json.loads(path.read_text(encoding="utf-8")))
    return set(re.findall(r"(?:https?|file):/+[^\"\\]+", text)) - {"http://127.0.0.1:"}


def name(url):
    return url.replace("\\", "/").rpartition("/")[2]


@contextmanager
def serving(read):
    """Give the address of a server at which `read(path)` gives a file's bytes, or None."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = read(self.path.lstrip("/"))
            self.send_response(404 if body is None else 200)
            self.end_headers()
            self.wfile.write(body or b"")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def check_site_follows(game, run, listing, *options):
    """Once the site is at the host, only changes are sent. Gives the names of the pages that it ends with."""

    def publish():
        return json.loads(run("publish", game, "--site", "--json", *options).stdout)["site"]

    assert publish()["sent"] == []
    (game / "cards/cards.yaml").write_text(cards(range(3)) + "- {name: Passing}\n", encoding="utf-8")
    setup = (game / "game.yaml").read_text(encoding="utf-8")
    (game / "game.yaml").write_text(setup.replace("id: card-2", "id: [card-2, passing]"), encoding="utf-8")
    assert "cards/passing.html" in publish()["sent"]
    (game / "cards/cards.yaml").write_text(cards(range(3)), encoding="utf-8")
    (game / "game.yaml").write_text(setup, encoding="utf-8")
    last = publish()
    assert (last["sent"].count("cards/card-0.html"), last["removed"].count("cards/passing.html")) == (0, 1)
    pages = {name(path) for path in listing() if path.endswith(".html")}
    assert pages - {"mine.html"} == {
        "index.html",
        "rules.html",
        "notes.html",
        *map("card-{}.html".format, range(3)),
    }
    return pages
