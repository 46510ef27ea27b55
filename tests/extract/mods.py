"""Small mods, as TTS and other tools write them."""

import io
import json
import struct

from PIL import Image

COLORS = [(220, 30, 30), (30, 160, 30), (30, 30, 220), (230, 220, 30), (30, 200, 200), (120, 60, 10)]
WHITE = (255, 255, 255)


def sheet(face="https://example.com/f.png", back="https://example.com/b.png", **keys):
    return {"FaceURL": face, "BackURL": back, "NumWidth": 3, "NumHeight": 2, **keys}


def card(number, name="", own=None, **keys):
    sheets = {"CustomDeck": {str(number // 100): own}} if own else {}
    return {"Name": "Card", "CardID": number, "Nickname": name, **sheets, **keys}


def deck(name, cards, *sheets, **keys):
    return {
        "Name": "Deck",
        "Nickname": name,
        "DeckIDs": [each["CardID"] for each in cards],
        "CustomDeck": {str(key): each for key, each in enumerate(sheets or [sheet()], 1)},
        "ContainedObjects": cards,
        **keys,
    }


def save(*things, **keys):
    return json.dumps({"SaveName": "Old Mod", "ObjectStates": things, **keys}).encode()


def picture(colors=COLORS, columns=3, cell=(63, 88)):
    """A sheet of plain cells, each with a white mark at its top left."""
    image = Image.new("RGB", (cell[0] * columns, cell[1] * (len(colors) // columns)))
    for index, color in enumerate(colors):
        left, top = index % columns * cell[0], index // columns * cell[1]
        image.paste(color, (left, top, left + cell[0], top + cell[1]))
        image.paste(WHITE, (left, top, left + 20, top + 20))
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def bson(values):
    body = b""
    for key, value in values.items() if isinstance(values, dict) else enumerate(values):
        match value:
            case None:
                kind, data = 0x0A, b""
            case bool():
                kind, data = 0x08, bytes([value])
            case int():
                kind, data = 0x12, struct.pack("<q", value)
            case float():
                kind, data = 0x01, struct.pack("<d", value)
            case str():
                kind, data = 0x02, struct.pack("<i", len(value.encode()) + 1) + value.encode() + b"\0"
            case bytes():
                kind, data = 0x05, struct.pack("<ib", len(value), 0) + value
            case _:
                kind, data = 0x03 if isinstance(value, dict) else 0x04, bson(value)
        body += bytes([kind]) + str(key).encode() + b"\0" + data
    return struct.pack("<i", len(body) + 5) + body + b"\0"
