"""The list, kept in an output folder, of the files there that builds wrote and so may remove."""

import re
from contextlib import suppress
from pathlib import Path

import orjson

MANIFEST = ".tts-export.json"
# What a site's files are listed under. It is no game's slug, so a game can be renamed and keep its site.
SITE = "(site)"
_VERSION = 1
# Only a name that a build could have written is believed, whatever the file says.
_OURS = re.compile(r"((images|objects)/)?[a-z0-9_][a-z0-9_-]*\.[a-z0-9]+|(cards|authors)/[a-z0-9_-]+\.html")

# For each game that is built into the folder, by its slug: pairs of a path and a digest.
Manifest = dict[str, set[tuple[str, str]]]


def read_manifest(folder: Path) -> Manifest:
    try:
        return parse_manifest((folder / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return {}


def parse_manifest(content: bytes) -> Manifest:
    with suppress(ValueError, TypeError, LookupError, AttributeError):
        stored = orjson.loads(content)
        if stored["version"] == _VERSION:
            return {
                slug: {(path, str(digest)) for path, digest in files if _OURS.fullmatch(path)}
                for slug, files in stored["games"].items()
            }
    return {}


def manifest_bytes(manifest: Manifest) -> bytes:
    games = {slug: sorted(files) for slug, files in sorted(manifest.items())}
    return orjson.dumps({"version": _VERSION, "games": games}, option=orjson.OPT_APPEND_NEWLINE)
