"""A language with no Latin letters, so that any which a player is shown were left untranslated."""

import re
import string
from dataclasses import replace

from tts_export.build.translate import translate
from tts_export.source.po_file import po_text, read_po
from tts_export.support.problems import Problems

MADE_UP = "qaa"
_SMALL = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(string.ascii_letters, _SMALL + _SMALL.upper())
_BBCODE = re.compile(r"\[(/?(b|i|sub|sup)|[0-9a-f]{6}|-)\]")


def made_up(english):
    pieces = re.split(r"(\{[^{}]*\})", english)
    return "".join(piece if at % 2 else piece.translate(_LETTERS) for at, piece in enumerate(pieces))


def write_translation(root, language, forms_of):
    """Run `translate`, and fill in each entry for which `forms_of` gives something."""
    translate(root, language, all_words=True)
    path = root / "translations" / f"{language}.po"
    file = read_po(path, path.name, Problems())
    entries = tuple(replace(entry, forms=forms_of(entry) or entry.forms) for entry in file.entries)
    path.write_text(po_text(replace(file, entries=entries)), encoding="utf-8")


def write_made_up(root):
    write_translation(root, MADE_UP, lambda it: tuple(map(made_up, filter(None, (it.source, it.plural)))))


def english_in(texts):
    return sorted({text for text in texts if re.search("[A-Za-z]", _BBCODE.sub("", text))})
