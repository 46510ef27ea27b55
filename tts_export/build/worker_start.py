"""What a process that draws cards loads as it starts, while the game is still being read."""

import resvg_py  # noqa: F401

import tts_export.build.jobs  # noqa: F401
from tts_export.render.art.builtin_icons import outlines

outlines()
