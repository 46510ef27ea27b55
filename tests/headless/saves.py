"""Tiny saves, written inline."""

import pytest

from tts_export.headless import ScriptError
from tts_export.tts.objects import transform

SEATS = {"Red": (-15, -20, 0), "White": (15, -20, 0), "Green": (-15, 20, 180)}


def thing(name, guid, x=0, z=0, y=1.0, up=True, scale=1, **keys):
    pose = transform(x, y, z, rot_y=180, rot_z=0 if up else 180, scale=scale)
    return {"Name": name, "GUID": guid, "Transform": pose, **keys}


def card(name, x=0, z=0, up=False, **keys):
    return thing("Card", name, x, z, 0.965, up, **{"CardID": 1, "Nickname": name, "Hands": True, **keys})


def deck(names, x=0, z=0, up=False, guid="deck", **keys):
    cards = [card(name, Memo=f"memo {name}") for name in names]
    height = 0.96 + len(cards) / 200
    return thing("Deck", guid, x, z, height, up, DeckIDs=[1] * len(cards), ContainedObjects=cards, **keys)


def zone(x=0, z=0, guid="zone", **keys):
    return thing("ScriptingTrigger", guid, x, z, 3, scale=(2, 5.1, 3), Locked=True, **keys)


def save(*objects, lua="", xml=""):
    """A table with three seats. In Lua, `get` finds an object by its GUID, which for a card is its name."""
    hands = [
        {
            "Name": "HandTrigger",
            "GUID": colour,
            "FogColor": colour,
            "Locked": True,
            "Transform": transform(x, 4.81, z, rot_y=turn, scale=(11.77, 9.17, 4.87)),
        }
        for colour, (x, z, turn) in SEATS.items()
    ]
    script = "get = getObjectFromGUID " + lua
    return {"Table": "Table_RPG", "LuaScript": script, "XmlUI": xml, "ObjectStates": [*objects, *hands]}


def names(pile):
    return "".join(entry.name for entry in pile.contents) or pile.name


def piles(table):
    return sorted(names(each) for each in table.objects if each.type in ("Card", "Deck"))


def failure(table, lua):
    """The message of the error that some Lua raises, without its place."""
    with pytest.raises(ScriptError) as raised:
        table.evaluate(lua)
    return str(raised.value).removeprefix("evaluate:1: ")
