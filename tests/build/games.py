"""Tiny games whose cards are flat colours, so that a test can tell from the pixels which card is where."""

import io
import json

from PIL import Image

GAME = """\
format: 1
name: Tiny
players: 1
table: {mats: false}
card_types:
  card: {template: flat}
decks:
  main: {cards: all, back: back.png}
"""

FLAT = """\
format: 1
size: poker
layers:
  ground: {image: "{art}"}
"""


def picture(color, size=(63, 88), format="PNG"):
    buffer = io.BytesIO()
    Image.new("RGB", size, color).save(buffer, format)
    return buffer.getvalue()


def color_of(number):
    return 15 + number % 6 * 45, 15 + number // 6 % 6 * 45, 15 + number // 36 % 6 * 45


def cards(numbers):
    return "".join(f"- {{name: Card {number}, art: art/{number}.png}}\n" for number in numbers)


def flat_game(count, **more):
    art = {f"art/{number}.png": picture(color_of(number)) for number in range(count + 3)}
    files = {"game.yaml": GAME, "templates/flat.yaml": FLAT, "back.png": picture("navy")}
    return {**files, **art, "cards/cards.yaml": cards(range(count)), **more}


def piles(path):
    save = json.loads(path.read_text(encoding="utf-8"))
    return [thing for thing in save["ObjectStates"] if thing["Name"] in ("Deck", "Card")]


def cards_in(path):
    return [card for pile in piles(path) for card in pile.get("ContainedObjects", [pile])]


def card_ids(path):
    return {card["Nickname"]: card["CardID"] for card in cards_in(path)}


def sheet_of(card):
    return card["CustomDeck"][str(card["CardID"] // 100)]


def opened(url):
    """As TTS does, take the path as it stands."""
    assert url.startswith("file:///")
    return Image.open(url.removeprefix("file:///"))


def shown(card, side="FaceURL"):
    """The colour in the middle of the cell that TTS would show."""
    sheet = sheet_of(card)
    columns, rows = (sheet["NumWidth"], sheet["NumHeight"]) if side == "FaceURL" else (1, 1)
    row, column = divmod(card["CardID"] % 100 % (columns * rows), columns)
    with opened(sheet[side]) as image:
        image.draft("RGB", (1, 1))
        return image.getpixel(((column + 0.5) * image.width / columns, (row + 0.5) * image.height / rows))


def near(color, other):
    return max(abs(a - b) for a, b in zip(color, other, strict=True)) <= 4


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
