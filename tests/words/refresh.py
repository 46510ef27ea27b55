"""Find all of our own words, and bring the shipped PO files into step with them.

    python run.py python -m tests.words.refresh

A translation is kept while its English is the same. New words are left blank, which a test then reports.
"""

import ast
import io
import re
from collections.abc import Iterator, Mapping

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tests.words.in_pages import in_pages
from tts_export.rules.functions import FUNCTIONS
from tts_export.rules.notation import TERM, TERMS
from tts_export.rules.shapes import OneOf
from tts_export.rules.step_words import STEP
from tts_export.rules.steps import VOCABULARY
from tts_export.script.bundle import module_source
from tts_export.script.words import STAY_IN_ENGLISH, engine_entries
from tts_export.words import labels
from tts_export.words.own import CONTEXT, Forms, Key, OwnEntry, context_of
from tts_export.words.shipped import FOLDER, PLURAL_FORMS, read

PACKAGE = FOLDER.parents[1]
HEADER = """\
# The words of tts-export itself. These translations are model-made, and no native speaker has checked them.
# Keep each {value} as it is. A game can replace any of them in its own translations folder.
#"""
FOR_PLAYERS = ("build", "layout", "render", "rules", "tts")
# What a call is made on, for its literal text to be our own words.
SPEAKER = re.compile(r"later|words|(.*\.)?game\.words|self\._words|\w+\.language")


def in_engine() -> Iterator[OwnEntry]:
    """Each has the comment that stands above its part of the catalogue."""
    comment = ""
    for line in module_source("engine.words.english").splitlines():
        if line.startswith("  -- "):
            comment = line.removeprefix("  -- ")
        elif (found := re.match(r'  \["(.+?)"\]', line)) and found[1] not in STAY_IN_ENGLISH:
            yield engine_entries()[found[1]]._replace(comment=comment)


def in_python() -> Iterator[OwnEntry]:
    for path in sorted(PACKAGE.rglob("*.py"), key=lambda path: path.parts):
        source = path.read_text(encoding="utf-8")
        if (
            re.search(r"\b(later|_?words|language)[.(]", source)
            and path.relative_to(PACKAGE).parts[0] in FOR_PLAYERS
        ):
            tree = ast.parse(source)
            comment = (ast.get_docstring(tree) or "").partition("\n")[0]
            calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
            for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
                if entry := _entry_in(call):
                    yield entry._replace(comment=comment)


def _entry_in(call: ast.Call) -> OwnEntry | None:
    called = ast.unparse(call.func)
    speaker, _, method = called.rpartition(".")
    texts = [
        each.value for each in call.args[:2] if isinstance(each, ast.Constant) and isinstance(each.value, str)
    ]
    if SPEAKER.fullmatch(called) and texts:
        return OwnEntry(CONTEXT, texts[0])
    if SPEAKER.fullmatch(speaker) and texts[1:] and method in ("count", "coded"):
        return OwnEntry(CONTEXT, *texts) if method == "count" else OwnEntry(context_of(texts[0]), texts[1])
    return None


def in_tables() -> Iterator[OwnEntry]:
    shapes = (key.shape for step in VOCABULARY.values() for key in step.keys.values())
    inner = (getattr(shape, "inner", shape) for shape in shapes)
    choices = [choice for shape in inner if isinstance(shape, OneOf) for choice in shape.choices]
    for code, texts, comment in (
        (labels.SEAT, labels.SEATS, "A player, by the colour of their seat."),
        (
            labels.LABEL,
            [*labels.DEFAULT_LABELS, *labels.DEFAULT_SENTENCES],
            "What a game gets if it gives no words.",
        ),
        (labels.ACTION, labels.DEFAULT_ACTIONS, "A button, if the game gives no label."),
        (
            STEP,
            [step.wording for step in VOCABULARY.values()],
            "A step, in the notebook. What is in [ ] may be left out.",
        ),
        (TERM, [*TERMS, *FUNCTIONS, *choices], "A word in a formula, in the notebook."),
    ):
        yield from (OwnEntry(context_of(code), text, comment=comment) for text in texts)


SOURCES = (in_engine, in_tables, in_python, in_pages)


def all_entries() -> dict[Key, OwnEntry]:
    entries: dict[Key, OwnEntry] = {}
    for entry in (entry for source in SOURCES for entry in source()):
        entries.setdefault(entry[:2], entry)
    return entries


def po_file(language: str, entries: Mapping[Key, OwnEntry], known: Mapping[Key, Forms]) -> str:
    catalog = Catalog(language, fuzzy=False)
    catalog.mime_headers = [("Plural-Forms", PLURAL_FORMS[language])]
    for key, entry in entries.items():
        forms = known.get(key, ("", ""))
        ids, strings = ((entry.msgid, entry.plural), forms) if entry.plural else (entry.msgid, forms[0])
        catalog.add(ids, strings, context=entry.context, auto_comments=[entry.comment]).flags.clear()
    write_po(body := io.BytesIO(), catalog, width=110, omit_header=True)
    fields = {
        "Project-Id-Version": "tts-export",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": PLURAL_FORMS[language],
    }
    header = [HEADER, 'msgid ""', 'msgstr ""', *(f'"{name}: {value}\\n"' for name, value in fields.items())]
    return "\n".join([*header, "", body.getvalue().decode().rstrip(), ""])


def refresh() -> None:
    entries = all_entries()
    for language in PLURAL_FORMS:
        known = {entry[:2]: forms for entry, forms in read(language)}
        text = po_file(language, entries, known)
        (FOLDER / f"{language}.po").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    refresh()
