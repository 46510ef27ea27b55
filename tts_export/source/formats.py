"""The version that a file gives for its own format."""

from tts_export.source.node import Node, entries
from tts_export.source.scalars import whole_number
from tts_export.support.problems import Problems


def is_readable(node: Node, what: str, newest: int, problems: Problems) -> bool:
    """Refuse a later format before its keys are checked, as they would all look like mistakes."""
    typed, place = entries(node).get("format", Node(None, node.place))
    if isinstance(typed, str) and (whole_number(typed) or 0) > newest:
        message = f"this {what} is in format {typed}, but this tts-export reads format {newest}"
        problems.error(place, f"{message}; update tts-export")
        return False
    return True
