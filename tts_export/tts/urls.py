"""The addresses from which TTS loads a build's images."""

from pathlib import PurePath
from urllib.parse import quote, urlsplit

import orjson

from tts_export.support.file_urls import file_url
from tts_export.support.problems import Place, Problems

# The last stands for a byte of a name that is not text.
_RISKY = "#%+?"


def warn_of_risky_folder(folder: PurePath, remedy: str, problems: Problems) -> None:
    """TTS may take some characters of a local picture's path as those of a web address."""
    if found := [f'"{each}"' for each in _RISKY if each in file_url(folder)]:
        message = f"TTS may fail to load pictures from a path with {' or '.join(found)} in it"
        problems.warning(Place(str(folder)), f"{message}; {remedy}")


def in_json(url: str) -> bytes:
    """An address as it stands in a save's file, where each backslash is doubled."""
    return orjson.dumps(url)[1:-1]


def web_url(address: str) -> str:
    """Tidy the address at which an output folder will be served. Raises ValueError if it can't be one."""
    address = address.strip()
    if "?" in address or "#" in address:  # It is not repeated, since a token may follow.
        raise ValueError('the address must be that of a folder, with no "?" or "#" in it')
    parts = urlsplit(address)
    if "@" in parts.netloc:
        raise ValueError(
            "the address has a name or password in it, which every player would get; take it out"
        )
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f'"{address}" must be a web address, such as https://example.com/my-game')
    return f"{parts.scheme}://{parts.netloc}{quote(parts.path, safe='/%:@~+,=')}".rstrip("/")
