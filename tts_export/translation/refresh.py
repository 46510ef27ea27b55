"""Bring a language's PO file up to date with its game. Nothing that a translator wrote is dropped."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tts_export.model.game import Game
from tts_export.source.po_file import Entry, PoFile
from tts_export.translation.api import Matched
from tts_export.translation.matching import Match
from tts_export.translation.message import Key
from tts_export.words import plurals
from tts_export.words.own import is_own
from tts_export.words.shipped import own_entries, shipped

_EARLIER = "Earlier translation: "


def refreshed(matched: Matched, game: Game, all_words: bool) -> PoFile:
    """With `all_words`, it lists even those of our own words that the language already has."""
    headers = _headers(matched, game)
    found = re.search(r"nplurals\s*=\s*([1-9])", headers["Plural-Forms"])
    live = {match.message.key: _entry(match) for match in matched.matches}
    live |= {entry.key: entry for entry in _our_entries(matched, all_words)}
    # These live on in the entry of a text that has changed. A column's words replace theirs.
    moved = {
        match.origin for match in matched.matches if not match.message.column or match.state != "translated"
    }
    obsolete: dict[Key, Entry] = {}
    for entry in matched.file.entries:
        if entry in moved or not (any(entry.forms) or entry.comments):
            continue
        # A file may have only one entry for a text.
        if holder := next((each for each in (live, obsolete) if entry.key in each), None):
            holder[entry.key] = _with_earlier(holder[entry.key], entry)
        else:
            obsolete[entry.key] = replace(entry, is_obsolete=True)
    count = int(found[1]) if found else 2
    labels = tuple(_form_label(index, matched.words.rule) for index in range(count))
    entries = (_with_forms(entry, labels) for entry in (*live.values(), *obsolete.values()))
    return PoFile(tuple(entries), headers, matched.file.comments)


def _entry(match: Match) -> Entry:
    message, notes = match.message, [match.message.note]
    if message.default and not any(match.entry.forms):
        notes.append(f'Left blank, it is "{message.default}".')
    if message.column:
        notes.append(f"This is a copy. Translate it in {message.column.place.file}, where it has a column.")
    # Weblate parts references at spaces. A line's number would change with every edit of the game.
    reference = message.place.file.replace(" ", "%20")
    return replace(match.entry, notes=tuple(notes), references=(reference,))


def _our_entries(matched: Matched, all_words: bool) -> Iterator[Entry]:
    words = matched.words
    given = {
        entry.key: entry
        for entry in sorted(matched.file.entries, key=lambda it: (any(it.forms), not it.is_obsolete))
        if is_own(entry.context)
    }
    for key, ours in own_entries().items():
        usual = shipped(words.language).get(key)
        if key in given or all_words or not (usual or words.is_english):
            notes = ["One of tts-export's own texts.", ours.comment]
            notes.append(f'Left blank, it is "{usual.forms[-1]}".' if usual else "")
            entry = given.get(key, Entry(*key))
            yield replace(entry, plural=ours.plural, notes=tuple(filter(None, notes)), is_obsolete=False)


def _with_earlier(entry: Entry, earlier: Entry) -> Entry:
    text = " | ".join(earlier.forms)
    kept = [_EARLIER + " ".join(text.split())] if any(earlier.forms) and earlier.forms != entry.forms else []
    return replace(entry, comments=tuple(dict.fromkeys((*entry.comments, *earlier.comments, *kept))))


def _form_label(index: int, rule: str) -> str:
    numbers = plurals.numbers_of(rule, index)
    return (
        f"msgstr[{index}] is for {numbers}."
        if numbers
        else f"msgstr[{index}] is not used, and may stay blank."
    )


def _with_forms(entry: Entry, labels: tuple[str, ...]) -> Entry:
    """`labels` has a note for each of the language's plural forms."""
    wanted, notes = (len(labels), entry.notes + labels) if entry.plural else (1, entry.notes)
    fitted = replace(entry, forms=(*entry.forms, *[""] * wanted)[:wanted], notes=notes)
    return _with_earlier(fitted, entry) if any(entry.forms[wanted:]) else fitted


def _headers(matched: Matched, game: Game) -> dict[str, str]:
    """No date is written, so that a file changes only when its game does."""
    language = matched.words.language
    usual = {
        "Project-Id-Version": game.name,
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": plurals.usual_header(language),
    }
    fixed = {"Content-Type": "text/plain; charset=UTF-8", "X-Source-Language": game.language}
    given = {key: value for key, value in matched.file.headers.items() if value or key not in usual}
    return usual | given | fixed
