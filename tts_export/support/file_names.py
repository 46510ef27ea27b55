"""What Windows refuses in a file's name, and how long a path may be there."""

import os
import re
import sys
from functools import cache

ON_WINDOWS = sys.platform == "win32"
_LONGEST_NAME = 255
_LONGEST_PATH = 259
# A device's name stays one with any ending, and with spaces before the dot.
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DROPPED_END = re.compile(r"[. ]\Z")


def is_device(name: str) -> bool:
    """Windows takes such a name, in any folder, for the console, a port or the like."""
    return _DEVICE.match(name) is not None


def windows_fault(name: str) -> str | None:
    """Why no file or folder can have this name on Windows, or None if one can."""
    if device := _DEVICE.match(name):
        return f'Windows keeps the name "{device[1]}" for a device'
    if found := _FORBIDDEN.search(name):
        return f"Windows allows no {found[0] if found[0] >= ' ' else 'control character'} in a name"
    if _DROPPED_END.search(name):
        return "Windows allows no dot or space at the end of a name"
    return None


def fault_here(name: str) -> str | None:
    """The same, for the system that we are on."""
    if len(name if ON_WINDOWS else name.encode(errors="replace")) > _LONGEST_NAME:
        return "a name in this path is too long"
    return windows_fault(name) if ON_WINDOWS else None


def safe_name(name: str) -> str:
    """The name, with an underscore for whatever Windows would refuse in it."""
    name = _DROPPED_END.sub("_", _FORBIDDEN.sub("_", name))
    return f"_{name}" if is_device(name) else name


def is_too_long(path: str | os.PathLike[str]) -> bool:
    """Whether Windows, as it is set up here, takes the file for missing whether or not it is there."""
    return ON_WINDOWS and len(os.path.abspath(path)) > _LONGEST_PATH and not _has_long_paths()  # noqa: PTH100


@cache
def _has_long_paths() -> bool:
    """They are off until someone turns them on, as Python's installer offers to."""
    if sys.platform == "win32":
        import ctypes

        if ask := getattr(ctypes.windll.ntdll, "RtlAreLongPathsEnabled", None):
            ask.restype = ctypes.c_ubyte
            return bool(ask())
    return False
