"""How much a stranger's files may ask of us. docs/reference/limits.md lists these."""

from tts_export.source.node import Node

MB = 2**20
CARDS = 50_000  # In one import.
FILES = 100_000  # In one folder or zip.
FOLDER_DEPTH = 20
ZIP_DEPTH = 3
FILE_BYTES = 50 * MB
SVG_BYTES = 5 * MB
DOWNLOAD_BYTES = 1000 * MB  # A source's, which may be a zip full of art.
# A zip, with the zips in it, may unpack to this much and so many times its own size.
UNPACKED_BYTES, UNPACKED_RATIO = 200 * MB, 10
PIXELS = 64_000_000
COLUMNS = 500
CARD_CHARACTERS = 10_000
CARD_DEPTH = 30
NAME_CHARACTERS = 200
COPIES = 100  # Unless the game sets its own limit.


def too_many() -> str:
    return f"this makes more than {CARDS:,} cards; import them in parts"


def is_small(card: Node) -> bool:
    """Measured without spelling out its aliases, which can stand for a great deal."""
    left, waiting = CARD_CHARACTERS, [(card, 0)]
    while waiting:
        (value, _), depth = waiting.pop()
        left -= 1 + len(value or "") + (sum(map(len, value)) if isinstance(value, dict) else 0)
        if left < 0 or depth > CARD_DEPTH:
            return False
        if isinstance(value, dict | list):
            waiting += [(item, depth + 1) for item in (value.values() if isinstance(value, dict) else value)]
    return True
