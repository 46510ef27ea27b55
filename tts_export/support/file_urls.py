"""The addresses of local files, as TTS writes them and as saves have them."""

import os
import re
from collections.abc import Callable
from pathlib import Path, PurePath
from urllib.parse import unquote

_WINDOWS = re.compile(r"file:///([A-Za-z]:|\\\\)")


def file_url(path: PurePath) -> str:
    """The path as it is, after `file:///`. TTS decodes no percent-escapes, so it gets none."""
    try:
        # A save is in UTF-8, whatever the locale has made of the name's bytes.
        return "file:///" + os.fsencode(path).decode()
    except UnicodeError:
        return "file:///" + str(path).encode(errors="replace").decode()


def url_below(folder: str, path: str) -> str:
    """The address of a path with forward slashes, in a folder that is local or on the web."""
    separator = "\\" if _WINDOWS.match(folder) else "/"
    return folder.removesuffix(separator) + separator + path.replace("/", separator)


def spellings(path: str) -> list[str]:
    """What the path in an address may mean here: first what TTS takes it for, then with escapes decoded."""
    meanings = (path, unquote(path, errors="surrogateescape"))
    return list(dict.fromkeys(each for meaning in meanings for each in (_in_this_locale(meaning), meaning)))


def _in_this_locale(path: str) -> str:
    try:
        return os.fsdecode(path.encode(errors="surrogateescape"))
    except UnicodeError:
        return path


def named_path(url: str, exists: Callable[[str], bool] = os.path.isfile) -> str | None:
    """The path, with forward slashes, behind any local form. It never names another computer."""
    url = url.removeprefix("{verifycache}")
    if not re.match(r"file:|[A-Za-z]:[\\/]", url):
        return None
    typed = (each.replace("\\", "/").lstrip("/") for each in spellings(url.removeprefix("file:")))
    paths = [path if re.match("[A-Za-z]:", path) else f"/{path}" for path in typed]
    return next(filter(exists, paths), paths[-1])


def local_file(url: str) -> Path | None:
    """The file behind any local form, or None for an address on the web."""
    path = named_path(url)
    return None if path is None else Path(path)
