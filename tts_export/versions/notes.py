"""Patch notes: one outline, written for a terminal, a chat or the Workshop."""

import difflib
import re
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any, NamedTuple

from tts_export.model.markup import Span
from tts_export.render.rich_text import plain
from tts_export.tts.bbcode import defuse, styled
from tts_export.versions.changes import CardChange, Change, Diff, Wording, wording

NOTHING = "No changes."
_UNLISTED = ("name", "flavor", "art", "image", "back", "face", "effects", "author", "decks")
_MARKDOWN = re.compile(r"[\\`*_~|<>\[\]#&$]|^[-+]|(?<=\d)[.)](?= )")
_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")
_ARROW = Span(" → ")

Words = tuple[Span, ...]


class PatchNote(NamedTuple):
    """`old_id` and `new_id` say which cards to show."""

    title: str
    changes: tuple[Change, ...]
    verdict: str = ""
    old_id: str = ""
    new_id: str = ""


def outline(diff: Diff) -> dict[str, list[PatchNote]]:
    """Each card once, under its heading."""
    new_ids, old_ids = {each.id for each in diff.renamed}, {each.old_id for each in diff.renamed}

    def facts(card: CardChange) -> tuple[Change, ...]:
        listed = (each for each in card.changes if each.field.removeprefix("reverse.") not in _UNLISTED)
        values = ((each, shown(each.new)) for each in listed)
        return tuple(Change(each.field, each.label, note=wording(plain(new), new)) for each, new in values)

    sections = {
        "Changed": [
            PatchNote(c.name, c.changes, c.verdict, c.id, c.id) for c in diff.changed if c.id not in new_ids
        ],
        "Renamed": [
            PatchNote(f"{c.old_name} → {c.name}", c.changes, c.verdict, c.old_id, c.id) for c in diff.renamed
        ],
        "Added": [PatchNote(c.name, facts(c), new_id=c.id) for c in diff.added if c.id not in new_ids],
        "Removed": [PatchNote(c.name, (), old_id=c.id) for c in diff.removed if c.id not in old_ids],
        "Rules": [PatchNote("", diff.rules)] if diff.rules else [],
    }
    return {heading: entries for heading, entries in sections.items() if entries}


def shown(value: Any, inner: bool = False) -> Words:
    """A value on one line."""
    if isinstance(value, dict):
        items = [(Span(f"{key}: "), *shown(item, True)) for key, item in value.items() if item is not None]
        words = _joined(items, ", ")
        return (Span("("), *words, Span(")")) if inner else words or (Span("(empty)"),)
    if isinstance(value, list):
        return _joined(map(shown, value), "; " if any(isinstance(each, dict) for each in value) else ", ")
    if isinstance(value, bool):
        value = "yes" if value else "no"
    elif isinstance(value, float):
        value = str(value).removesuffix(".0")
    text = "(none)" if value is None else str(value).strip()
    spans = value.spans if isinstance(value, Wording) else (Span(text),)
    return tuple(span._replace(text=_LINE_BREAK.sub(" / ", span.text)) for span in spans)


def _joined(parts: Iterable[Words], between: str) -> Words:
    return tuple(span for part in parts for span in (Span(between), *part))[1:]


def marked_words(change: Change) -> list[tuple[str, Words]]:
    """Runs of words, each after its tag: "del", "ins" or none."""
    if change.note:
        return [("", shown(change.note))]
    old, new = shown(change.old), shown(change.new)
    before, after = _split(old), _split(new)
    matcher = difflib.SequenceMatcher(None, before, after, autojunk=False)
    if len(after) < 6 or matcher.ratio() < 0.6:
        return [("del", old), ("", (_ARROW,)), ("ins", new)]
    runs = []
    for kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        removed, added = before[old_start:old_end], after[new_start:new_end]
        runs += [("", added)] if kind == "equal" else [("del", removed), ("ins", added)]
    return [(tag, words) for tag, words in runs if words]


def _split(words: Words) -> Words:
    """An icon or a keyword stays whole."""
    return tuple(
        span._replace(text=piece)
        for span in words
        for piece in ([span.text] if span.icon or span.keyword else re.findall(r"\s+|\w+|.", span.text))
    )


def _line(change: Change, verdict: str, write: Callable[[Words], str]) -> str:
    words = shown(change.note)
    if not change.note:
        old, new = shown(change.old), shown(change.new)
        if write(old) == write(new):  # Only the markup has changed, and this form shows none.
            old, new = shown(str(change.old)), shown(str(change.new))
        words = (*old, _ARROW, *new)
    own = f" ({change.verdict})" if change.verdict and verdict == "mixed" else ""
    return write(_merged((Span(f"{change.label}: "), *words, Span(own))))


def _merged(words: Words) -> Words:
    """Neighbours of one style are escaped together, since a tag could be made of their parts."""
    spans = (Span(plain([span]), span.bold or bool(span.keyword), span.italic) for span in words)
    runs = groupby(spans, lambda span: (span.bold, span.italic))
    return tuple(Span("".join(span.text for span in run), *style) for style, run in runs)


def _written(diff: Diff, forms: tuple[str, str, str, str], write: Callable[[Words], str]) -> Iterable[str]:
    """`forms` are those of a heading, a card, a card's change and a rule's."""
    heading, card, detail, rule = forms
    sections = outline(diff)
    for name, entries in sections.items():
        yield from ("", heading.format(name))
        for entry in entries:
            if entry.title:
                title = card.format(write((Span(entry.title),)))
                yield title + (f" ({entry.verdict})" if entry.verdict else "")
            for change in entry.changes:
                yield (detail if entry.title else rule).format(_line(change, entry.verdict, write))
    if not sections:
        yield from ("", NOTHING)


def text_lines(diff: Diff) -> Iterable[str]:
    return _written(diff, ("{}", "  {}", "    {}", "  {}"), plain)


def as_text(diff: Diff) -> str:
    lines = [f"{diff.name}: what has changed", *text_lines(diff)]
    if diff.sheets:
        lines += ["", "Sheets to upload again", *(f"  images/{sheet.name}-*.jpg" for sheet in diff.sheets)]
    return "\n".join(lines)


def _in_markdown(text: str) -> str:
    # No escape keeps a chat from calling @everyone, but a space of no width does.
    return _MARKDOWN.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def _styled_markdown(words: Words) -> str:
    def marked(span: Span) -> str:
        text, stars = _in_markdown(span.text), "*" * (2 * span.bold + span.italic)
        # Stars that touch a space on their inner side are printed.
        return text.replace(text.strip(), f"{stars}{text.strip()}{stars}", 1) if text.strip() else text

    return "".join(map(marked, words))


def as_markdown(diff: Diff) -> str:
    lines = _written(diff, ("## {}", "- **{}**", "  - {}", "- {}"), _styled_markdown)
    return "\n".join([f"# {_in_markdown(diff.name)}: patch notes", *lines])


def as_bbcode(diff: Diff) -> str:
    lines = _written(diff, ("[h2]{}[/h2]", "[b]{}[/b]", "• {}", "• {}"), styled)
    return "\n".join([f"[h1]{defuse(diff.name)}: patch notes[/h1]", *lines])
