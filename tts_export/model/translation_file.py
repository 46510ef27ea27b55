"""A game's PO file for one language, and how it rewords our own words."""

from dataclasses import replace
from pathlib import Path

from tts_export.model.languages import file_name, translation_files
from tts_export.source.po_file import Entry, PoFile, read_po
from tts_export.support.problems import Problems
from tts_export.words import Words, plurals
from tts_export.words.own import is_own


def read_translation(root: Path, language: str, problems: Problems) -> PoFile | None:
    """An empty one if there is no file, and None if it has an error."""
    name = file_name(root, language)
    file = read_po(root / name, name, problems) if language in translation_files(root) else PoFile()
    if not file or not any(entry.plural for entry in file.entries):
        return file
    rule = plurals.rule(language, file.headers.get("Plural-Forms", ""))
    return replace(file, entries=tuple(_in_full(it, rule) if it.plural else it for it in file.entries))


def _in_full(entry: Entry, rule: str) -> Entry:
    """With too few forms it gets blank ones, and so is seen to be unfinished.

    A form that no number takes, such as French's for millions, need not be given.
    """
    forms = entry.forms + ("",) * (int(max(rule)) + 1 - len(entry.forms))
    filled = (form or ("" if str(index) in rule else forms[-1]) for index, form in enumerate(forms))
    return replace(entry, forms=tuple(filled))


def own_words(language: str, file: PoFile) -> Words:
    """Our own words in a language, as a game's file rewords them."""
    overrides = {
        entry.key: entry.forms
        for entry in file.entries
        if is_own(entry.context) and any(entry.forms) and not (entry.is_fuzzy or entry.is_obsolete)
    }
    return Words(language, file.headers.get("Plural-Forms", ""), overrides)
