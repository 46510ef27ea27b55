"""Replace our panel in a save's XML, and keep what someone added around it."""

from xml.parsers import expat


def with_panel(xml: str, ours: str) -> str | None:
    """Put our panel where the old one is, since the order decides what is drawn on top."""
    if ours in xml.replace("\r\n", "\n"):
        return xml
    pieces = _pieces(xml)
    if pieces is None:
        return None
    is_ours = [not piece.startswith("<!--") and "ttsExport" in piece for piece in pieces]
    at = is_ours.index(True) if any(is_ours) else len(pieces)
    kept = [piece for piece, old in zip(pieces, is_ours, strict=True) if not old]
    return "\n".join([*kept[:at], ours, *kept[at:]])


def _pieces(xml: str) -> list[str] | None:
    """The outermost elements and comments, as they were typed."""
    source = f"<all>{xml}</all>".encode(errors="replace")
    parser = expat.ParserCreate("utf-8")
    starts = [len("<all>")]
    depth = 0

    def mark(*_: object) -> None:
        if depth == 1:
            starts.append(parser.CurrentByteIndex)

    def enter(name: str, attributes: object) -> None:
        nonlocal depth
        mark()
        depth += 1

    def leave(name: str) -> None:
        nonlocal depth
        depth -= 1

    parser.StartElementHandler, parser.EndElementHandler, parser.CommentHandler = enter, leave, mark
    try:
        parser.Parse(source, True)
    except expat.ExpatError:
        return None
    ends = [*starts[1:], -len("</all>")]
    pieces = (source[start:end].decode().strip() for start, end in zip(starts, ends, strict=True))
    return [piece for piece in pieces if piece]
