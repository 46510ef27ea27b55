"""Read and write gettext's PO files, and keep all that a translator put into one.

Babel parses and quotes. Its catalogue is left aside, since that drops repeated entries and unknown headers,
and takes "50% more" for a format string.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tts_export.source.text_file import decode, read_bytes
from tts_export.support.problems import Place, Problems

if TYPE_CHECKING:
    from babel.messages.catalog import Message

_STRING = r'"(?:[^"\\]|\\.)*"'
_LINE = re.compile(rf"(?:(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s*)?({_STRING})")
_PREVIOUS = re.compile(rf"msgid((?:\s*{_STRING})+)")
_PREVIOUS_MARK = "\0"  # No file that has been read has one.
_MOST_FORMS = 10
_WIDTH = 79
_ORDER = "this entry needs one msgid, and then its msgstr"
_PLURAL_ORDER = "numbered forms need a msgid_plural, and then go msgstr[0], msgstr[1] and so on, once each"


@dataclass(frozen=True, slots=True)
class Entry:
    """`forms` has one translation, or one for each plural form. `previous` is what a fuzzy one translated."""

    context: str
    source: str
    forms: tuple[str, ...] = ("",)
    plural: str = ""
    is_fuzzy: bool = False
    previous: str = ""
    is_obsolete: bool = False
    comments: tuple[str, ...] = ()  # The translator's own.
    notes: tuple[str, ...] = ()  # Ours, for the translator.
    references: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    line: int = 0  # Of its msgid.
    flags_line: int = 0
    form_lines: tuple[int, ...] = ()

    @property
    def key(self) -> tuple[str, str]:
        return self.context, self.source


@dataclass(frozen=True, slots=True)
class PoFile:
    entries: tuple[Entry, ...] = ()
    headers: dict[str, str] = field(default_factory=dict)
    comments: tuple[str, ...] = ()


class _Collector:
    """What babel's parser needs of a catalogue."""

    num_plurals = _MOST_FORMS

    def __init__(self) -> None:
        self.messages: list[Message] = []

    def __setitem__(self, key: object, message: "Message") -> None:
        self.messages.append(message)


def read_po(path: Path, name: str, problems: Problems) -> PoFile | None:
    """None if the file has an error, since writing it again could then lose something."""
    from babel.messages.pofile import PoFileError, PoFileParser

    data, found = read_bytes(path, name, problems), Problems()
    # Poedit leaves a break that was pasted from a word processor as it is, between the quotes.
    text = None if data is None else decode(data, name, problems, soft_break=r"\\n")
    if text is None:
        return None
    typed = [line.strip() for line in text.split("\n")]
    lines = list(_checked(typed, name, found))
    collector: Any = _Collector()
    if not found.has_errors:
        try:
            PoFileParser(collector, abort_invalid=True).parse(lines)
        except PoFileError as error:
            found.error(Place(name, error.lineno + 1), _ORDER)
    problems.extend(found)
    if found.has_errors:
        return None
    entries = [_entry(message, typed) for message in collector.messages]
    header = next((entry for entry in entries if entry.key == ("", "")), Entry("", ""))
    pairs = (line.partition(":") for line in header.forms[0].split("\n"))
    headers = {key.strip(): value.strip() for key, colon, value in pairs if colon}
    # A comment belongs to the entry below it, so those at the very end join the header's.
    ending = [*takewhile(lambda line: not line.startswith(("msg", " ")), reversed(lines))][::-1]
    notes = (line[1:].strip() for line in ending if line[:2] not in ("", "#,") and _PREVIOUS_MARK not in line)
    comments = (*header.comments, *notes)
    return PoFile(tuple(entry for entry in entries if entry is not header), headers, comments)


def _checked(lines: list[str], name: str, problems: Problems) -> Iterator[str]:
    """The lines in one form, with the obsolete ones as any others. Babel lets a missing quote pass."""
    last = ""
    for number, typed in enumerate(lines, 1):
        line = re.sub(r"^#~\|", "#|", typed).removeprefix("#~").strip()
        if line.startswith("#|"):
            yield f"# {_PREVIOUS_MARK}{line[2:]}"
        elif line.startswith("#") or not line:
            yield "" if line.startswith(("#:", "#.")) else re.sub("^#-", "# -", line)
        elif match := _LINE.fullmatch(line):
            keyword = match[1] or ""
            if not _may_follow(keyword, last):
                problems.error(Place(name, number), _PLURAL_ORDER if "[" in keyword else _ORDER)
            last = keyword or last
            yield f"{keyword} {match[2]}"
        elif line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            problems.error(
                Place(name, number), "a merge left two versions here; keep one, and remove the marks"
            )
        else:
            remedy = 'put text between two quotes, as in msgstr "Text", and write a quote within it as \\"'
            problems.error(Place(name, number), f"this line can't be read; {remedy}")
            last = "?"


def _may_follow(keyword: str, last: str) -> bool:
    """`last` is "?" after a line that could not be read."""
    if last == "?" or not keyword:
        return bool(last)
    if "[" in keyword:
        return last == "msgid_plural" or ("[" in last and last < keyword)
    after = {
        "msgctxt": ("", "msgstr"),
        "msgid": ("", "msgctxt", "msgstr"),
        "msgid_plural": ("msgid",),
        "msgstr": ("msgid", "msgid_plural"),
    }
    return last.partition("[")[0] in after[keyword]


def _entry(message: "Message", lines: list[str]) -> Entry:
    from babel.messages.pofile import unescape

    source, *plural = (message.id,) if isinstance(message.id, str) else message.id
    typed = (message.string,) if isinstance(message.string, str) else message.string or ("",)
    forms = [form if form.strip() else "" for form in typed]
    while forms[1:] and not forms[-1]:
        forms.pop()
    comments = message.user_comments
    previous = _PREVIOUS.search(" ".join(each[1:] for each in comments if each.startswith(_PREVIOUS_MARK)))
    line = message.lineno or 1
    return Entry(
        message.context or "",
        source,
        tuple(forms),
        "".join(plural),
        message.fuzzy,
        "".join(map(unescape, re.findall(_STRING, previous[1]))) if previous else "",
        lines[line - 1].startswith("#~"),
        tuple(each for each in comments if not each.startswith(_PREVIOUS_MARK)),
        flags=tuple(sorted(each for each in message.flags if each != "fuzzy" and "python" not in each)),
        line=line,
        flags_line=next((at for at, text in _above(lines, line) if text.startswith("#,")), 0),
        form_lines=tuple(at for at, text in _below(lines, line) if text.startswith("msgstr")),
    )


def _above(lines: list[str], msgid: int) -> Iterator[tuple[int, str]]:
    """An entry's lines from its msgid upwards, each with its number."""
    numbered = ((at, lines[at - 1]) for at in range(msgid - 1, 0, -1))
    return takewhile(lambda it: not it[1].lstrip("#~ ").startswith("msgstr"), numbered)


def _below(lines: list[str], msgid: int) -> Iterator[tuple[int, str]]:
    numbered = ((at, lines[at - 1]) for at in range(msgid + 1, len(lines) + 1))
    return takewhile(lambda it: not it[1].startswith(("#~", "msgctxt", "msgid ", 'msgid"')), numbered)


def po_text(file: PoFile) -> str:
    header = "".join(f"{key}: {value}\n" for key, value in file.headers.items())
    entries = (Entry("", "", (header,), comments=file.comments), *file.entries)
    return "\n".join("".join(f"{line}\n" for line in _lines(entry)) for entry in entries)


def _lines(entry: Entry) -> Iterator[str]:
    yield from _comments("#", entry.comments)
    if entry.is_obsolete:
        entry = replace(entry, notes=(), references=())
    yield from _comments("#.", entry.notes)
    yield from _comments("#:", entry.references)
    if flags := ("fuzzy",) * entry.is_fuzzy + entry.flags:
        yield f"#, {', '.join(flags)}"
    if entry.previous:
        yield from _keyword("#~| " if entry.is_obsolete else "#| ", "msgid", entry.previous)
    prefix = "#~ " if entry.is_obsolete else ""
    if entry.context:
        yield from _keyword(prefix, "msgctxt", entry.context)
    yield from _keyword(prefix, "msgid", entry.source)
    if entry.plural:
        yield from _keyword(prefix, "msgid_plural", entry.plural)
    for number, form in enumerate(entry.forms):
        yield from _keyword(prefix, f"msgstr[{number}]" if entry.plural else "msgstr", form)


def _comments(mark: str, comments: Iterable[str]) -> Iterator[str]:
    return (f"{mark} {line}".rstrip() for comment in comments for line in comment.split("\n"))


def _keyword(prefix: str, keyword: str, text: str) -> Iterator[str]:
    from babel.messages.pofile import normalize

    return (prefix + line for line in f"{keyword} {normalize(text, width=_WIDTH)}".split("\n"))
