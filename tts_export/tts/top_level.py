"""The top level of a save, and of a Saved Object."""

import orjson

from tts_export.model.game import Game
from tts_export.tts.bbcode import defuse
from tts_export.tts.objects import Json


def _colour(red: float, green: float, blue: float) -> Json:
    return {"r": red, "g": green, "b": blue}


def saved_object(objects: list[Json]) -> Json:
    return {
        "SaveName": "",
        "Date": "",
        "VersionNumber": "",
        "GameMode": "",
        "GameType": "",
        "GameComplexity": "",
        "Tags": [],
        "Gravity": 0.5,
        "PlayArea": 0.5,
        "Table": "",
        "Sky": "",
        "Note": "",
        "TabStates": {},
        "LuaScript": "",
        "LuaScriptState": "",
        "XmlUI": "",
        "ObjectStates": objects,
    }


def whole_save(game: Game, objects: list[Json], keys: Json) -> Json:
    """A v13 save, which `keys` add to. It has no date, so that the same game gives the same bytes."""
    grey = _colour(0.5, 0.5, 0.5)
    save = saved_object([]) | {
        "SaveName": defuse(game.name),
        "VersionNumber": "v13.3",
        "GameMode": defuse(game.name),
        "GameType": "Game",
        "PlayerCounts": [game.min_players, game.max_players],
        "Sky": "Sky_Museum",
        "Grid": {
            "Type": 0,
            "Lines": False,
            "Color": _colour(0.0, 0.0, 0.0),
            "Opacity": 0.75,
            "ThickLines": False,
            "Snapping": False,
            "Offset": False,
            "BothSnapping": False,
            "xSize": 2.0,
            "ySize": 2.0,
            "PosOffset": {"x": 0.0, "y": 1.0, "z": 0.0},
        },
        "Lighting": {
            "LightIntensity": 0.54,
            "LightColor": _colour(1.0, 0.9804, 0.8902),
            "AmbientIntensity": 1.3,
            "AmbientType": 0,
            "AmbientSkyColor": grey,
            "AmbientEquatorColor": grey,
            "AmbientGroundColor": grey,
            "ReflectionIntensity": 1.0,
            "LutIndex": 0,
            "LutContribution": 1.0,
        },
        "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
        "ComponentTags": {"labels": []},
        "Turns": {
            "Enable": False,
            "Type": 0,
            "TurnOrder": [],
            "Reverse": False,
            "SkipEmpty": False,
            "DisableInteractions": False,
            "PassTurns": True,
        },
        "DecalPallet": [],
        **keys,
    }
    # The objects come last, as in TTS's own saves.
    del save["ObjectStates"]
    return save | {"ObjectStates": objects}


def save_bytes(save: Json) -> bytes:
    return orjson.dumps(save, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
