"""Looking at the links that name files, and telling them from those on the web."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from tts_export.render.art.fetch import is_url
from tts_export.share.links.contents import EMPTY, Contents, read_end, read_start
from tts_export.support.file_urls import spellings
from tts_export.tts.folders import as_we_see, mods_folders

_BARE_SITE = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)+(:\d+)?/", re.IGNORECASE)
_OTHER_SCHEME = re.compile("(?!file:)[a-z][a-z0-9+.-]+:", re.IGNORECASE)
_SHARE = re.compile(r"(file:/*)?\\\\|file://(?!localhost/|[a-z]:)[^/\\]|(file:///)?//", re.IGNORECASE)
_KINDS = ("Images", "Models", "Assetbundles", "PDF", "Audio")


def web_address(url: str) -> str | None:
    """None for a file. Real mods have addresses with no http:// before them."""
    if _BARE_SITE.match(url):
        return f"http://{url}"
    return url if is_url(url) or _OTHER_SCHEME.match(url) else None


def is_on_a_share(url: str) -> bool:
    """Such a file is never opened, since Windows would log in to the computer that a stranger named."""
    return bool(_SHARE.match(url))


def look_at_file(url: str, is_picture: bool, source: Path) -> Contents | None:
    """None if there is no such file. `source` is the save that names it."""
    for path in _paths(url, source):
        with suppress(OSError, ValueError):
            if not path.is_file():
                continue
            if not path.stat().st_size:
                return Contents(EMPTY)
            with path.open("rb") as file:
                contents, rest = read_start(iter(partial(file.read, 2**16), b""), is_picture)
                return read_end(contents, rest) if contents.is_open else contents
    return None


def is_escaped(url: str, source: Path) -> bool:
    """Whether the file that an address names is found only once its percent-escapes are decoded."""
    return "%" in url and not any(map(os.path.isfile, _paths(url.replace("%", "%25"), source)))


def _paths(url: str, source: Path) -> Iterator[Path]:
    """Saves have paths both with escapes and without, and TTS finds a bare name among its downloads."""
    text = re.sub("^file:(//localhost)?", "/", url, flags=re.IGNORECASE)
    for spelling in spellings(text):
        # No path may come to start with two slashes, which would name another computer.
        path = re.sub("^/+(?=/|[A-Za-z]:)", "", spelling.replace("\\", "/"))
        if re.match("/[^?]|[A-Za-z]:/", path):
            yield as_we_see(path, source)
        elif not re.search("[/:]", path):
            yield from (folder / kind / path for folder in mods_folders() for kind in _KINDS)
