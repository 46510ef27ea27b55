"""The object that tries, in real TTS, what the headless table assumes."""

import io

from PIL import Image, ImageDraw, ImageFont

from tts_export.script.lua_literal import literal
from tts_export.support import resources
from tts_export.tts.components import custom_image, custom_tile
from tts_export.tts.objects import Guids, Json, base_object, transform

_LOADER = """\
local modules, loaded = {}, {}
local function require(name)
  loaded[name] = loaded[name] or modules[name]()
  return loaded[name]
end
"""
_DESCRIPTION = (
    "Put this on an empty table, take a seat and click the button. "
    "It prints where this version of Tabletop Simulator differs from what tts-export expects."
)
_PICTURE_DESCRIPTION = (
    "This tile's picture is a local file with a space and an accent in its name. "
    "If the tile is blank, Tabletop Simulator won't load a build's local pictures either."
)


def selftest_picture() -> bytes:
    image = Image.new("RGB", (512, 512), "#1d7a46")
    font = ImageFont.load_default(88)
    ImageDraw.Draw(image).text((256, 256), "Local\npictures\nload", "white", font, "mm", align="center")
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def picture_tile(picture: str) -> Json:
    """No script can tell whether a picture has loaded, so this shows it."""
    return base_object(
        "Custom_Tile",
        Guids().take("selftest picture"),
        transform(4.5, 1.5, -5, rot_y=180, scale=(1.5, 1, 1.5)),
        description=_PICTURE_DESCRIPTION,
        CustomImage=custom_image(picture, CustomTile=custom_tile("square", 0.1)),
    )


def selftest_object(picture: str) -> Json:
    """A block with a button that runs lua/selftest. `picture` is the address of `selftest_picture`."""
    paths = sorted((resources.LUA / "selftest").glob("*.lua"))
    sources = {path.stem: path.read_text(encoding="utf-8") for path in paths}
    main = sources.pop("main")
    sources["picture"] = f"return {literal(picture)}\n"
    modules = "".join(f"modules.{name} = function()\n{source}end\n" for name, source in sources.items())
    return base_object(
        "BlockSquare",
        Guids().take("selftest"),
        transform(0, 1.5, -5, rot_y=180, scale=(4, 0.5, 2)),
        nickname="tts-export self-test",
        description=_DESCRIPTION,
        ColorDiffuse={"r": 0.13, "g": 0.35, "b": 0.55},
        LuaScript=_LOADER + modules + main,
    )
