"""One of our own words or sentences, as a PO file has it."""

import re
from typing import NamedTuple

from tts_export.words import plurals

CONTEXT = "tts-export"
Key = tuple[str, str]  # msgctxt and msgid.
Forms = tuple[str, ...]

_VALUE = re.compile(r"\{(\w+)(?:,|:\w+)?\}")
_WITH_STYLE = re.compile(r"\{\w+[,:]\w*\}")
# In a step's wording, a part that is said only if its value was given.
_OPTIONAL = re.compile(r"\[[^][{]*\{(\w+)[^][]*\]")
# A counter's name, in the form that suits the number.
_ALIKE = {"singular": "plural"}


class OwnEntry(NamedTuple):
    context: str
    msgid: str
    plural: str = ""
    comment: str = ""


class Translation(NamedTuple):
    forms: Forms
    rule: str

    def form(self, count: int) -> str:
        return self.forms[min(plurals.form(self.rule, count), len(self.forms) - 1)]


def context_of(code: str) -> str:
    return f"{CONTEXT}:{code}" if code else CONTEXT


def page_context(page: str) -> str:
    """Each web page has words of its own. `page` is its command."""
    return context_of(f"page.{page}")


def is_own(context: str | None) -> bool:
    return (context or "").partition(":")[0] == CONTEXT


def _values(wording: str) -> set[str]:
    return {_ALIKE.get(name, name) for name in _VALUE.findall(wording)}


def fault(entry: OwnEntry, forms: Forms) -> str:
    """What is wrong with a translation, if anything. A plural's form may say its number in words."""
    known = _values(entry.msgid + entry.plural) | ({"count"} if entry.plural else set())
    for form in forms:
        if not form:
            return "a form is empty; fill in each"
        if re.search("[{}]", _VALUE.sub("", form)):
            return "a brace stands alone; write each value as it is in the English"
        if unknown := _values(form) - known:
            return f"there is no value {{{min(unknown)}}}; write each value as it is in the English"
        if styled := {*_WITH_STYLE.findall(form)} - {*_WITH_STYLE.findall(entry.msgid + entry.plural)}:
            return f"there is no value {min(styled)}; write each value as it is in the English"
        if bare := {*_OPTIONAL.findall(entry.msgid)} & _values(_OPTIONAL.sub("", form)):
            return f"{{{min(bare)}}} is not always there; keep it and its words within [ ]"
        if lost := known - _values(form) - ({"count"} if entry.plural else set()):
            return f"it has lost {{{min(lost)}}}; put that back"
    return ""
