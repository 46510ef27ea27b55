"""What every object in a save has: a GUID, a transform and the common keys."""

from hashlib import blake2b
from typing import Any

Json = dict[str, Any]
Vector = tuple[float, float, float]


class Guids:
    """Hands out GUIDs that are unique in one save, and the same from one build to the next."""

    def __init__(self, game: str = "") -> None:
        self._game = game
        self._taken: set[str] = set()

    def take(self, key: str) -> str:
        """A new GUID for the thing that `key` names. Asking twice gives two GUIDs."""
        digest = blake2b(f"{self._game}/{key}".encode(), digest_size=16).digest()
        while (guid := digest[:3].hex()) in self._taken:
            digest = blake2b(digest, digest_size=16).digest()
        self._taken.add(guid)
        return guid


def transform(
    x: float = 0,
    y: float = 0,
    z: float = 0,
    *,
    rot_x: float = 0,
    rot_y: float = 0,
    rot_z: float = 0,
    scale: float | Vector = 1,
) -> Json:
    """A position, a rotation in degrees and a scale, which is one number or (x, y, z)."""
    scales = scale if isinstance(scale, tuple) else (scale, scale, scale)
    values = (x, y, z, rot_x % 360, rot_y % 360, rot_z % 360, *scales)
    keys = (part + axis for part in ("pos", "rot", "scale") for axis in "XYZ")
    # Adding zero turns -0.0 into 0.0.
    return {key: round(value, 4) + 0.0 for key, value in zip(keys, values, strict=True)}


def base_object(
    name: str,
    guid: str,
    transform: Json,
    *,
    nickname: str = "",
    description: str = "",
    locked: bool = False,
    **keys: Any,
) -> Json:
    """An object of the TTS type `name`; `keys` add to the common keys or replace them.

    `nickname` and `description` are BBCode, so a user's text must come through `bbcode.defuse`.
    """
    return {
        "GUID": guid,
        "Name": name,
        "Transform": transform,
        "Nickname": nickname,
        "Description": description,
        "GMNotes": "",
        "AltLookAngle": {"x": 0.0, "y": 0.0, "z": 0.0},
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "LayoutGroupSortIndex": 0,
        "Value": 0,
        "Locked": locked,
        "Grid": True,
        "Snap": True,
        "IgnoreFoW": False,
        "MeasureMovement": False,
        "DragSelectable": True,
        "Autoraise": True,
        "Sticky": True,
        "Tooltip": True,
        "GridProjection": False,
        "HideWhenFaceDown": False,
        "Hands": False,
        "LuaScript": "",
        "LuaScriptState": "",
        "XmlUI": "",
        **keys,
    }
