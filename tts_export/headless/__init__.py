"""A Tabletop Simulator that runs without Tabletop Simulator. See docs/reference/headless.md."""

from tts_export.headless.errors import NotModelledError, RefusedError, ScriptError
from tts_export.headless.player import Dialog, Player
from tts_export.headless.table import Message, Table
from tts_export.headless.thing import Entry, Thing
from tts_export.headless.ui import Element, Ui

__all__ = [
    "Dialog",
    "Element",
    "Entry",
    "Message",
    "NotModelledError",
    "Player",
    "RefusedError",
    "ScriptError",
    "Table",
    "Thing",
    "Ui",
]
