"""What a translation has lost of its original: icons, values, numbers and keywords."""

from collections import Counter
from collections.abc import Iterator

from tts_export.model import markup
from tts_export.model.card import faces
from tts_export.model.game import Game
from tts_export.model.quotes import BRACES
from tts_export.support.problems import Problems
from tts_export.translation.cards import by_own_name
from tts_export.translation.message import Message, Wording
from tts_export.translation.numbers import numbers_in

# In these a number decides nothing, and may well be spelled out.
_FREE = ("name", "flavor", "description", "page")
# In these, braces are filled in from a list of values that the original has.
_FILLED_IN = ("text", "message", "template")


def _braces(text: str) -> Counter[str]:
    return Counter(found[0] for found in BRACES.finditer(text))


def unknown_value(message: Message, forms: tuple[str, ...]) -> str:
    """Why a translation can't be shown at all, or ""."""
    known = _braces(message.source + message.plural).keys() | ({"{count}"} if message.plural else set())
    strays = [each for form in forms for each in _braces(form) if each not in known]
    if message.context not in _FILLED_IN:
        return ""
    if strays:
        return f"has {strays[0]}, which the original has not, so it is not used; keep braces as they are"
    if any(map(_has_lone_brace, forms)) and not _has_lone_brace(message.source):
        return "has a brace that stands alone, so it is not used; keep braces as they are"
    return ""


def _has_lone_brace(text: str) -> bool:
    return not {"{", "}"}.isdisjoint(BRACES.sub("", text))


def losses(message: Message, wording: Wording) -> Iterator[str]:
    source, text = message.plural or message.source, " ".join(wording.forms)
    if lost := _braces(source) - _braces(text):
        yield f"has lost {', '.join(lost)}; put that back"
    if message.context.rpartition(" ")[2] not in _FREE:
        old, new = (Counter(number.digits for number in numbers_in(each)) for each in (source, text))
        # A translation may say "a card" for "1 card", or say a repeated number once, but not put in another.
        is_changed = bool(old - new and (new.keys() - old.keys() or (new - old and not message.plural)))
        gone = (old - new).keys() if is_changed else old.keys() - new.keys() - {"1"}
        if missing := [it.typed for it in numbers_in(source) if it.digits in gone]:
            yield f"has lost the number {missing[0]}; write it in digits, so that a rebalance carries over"


def warn_of_lost_keywords(original: Game, shown: Game, problems: Problems) -> None:
    translated = by_own_name(shown.keywords)
    for face in (face for card in shown.cards.values() for face in faces(card) if translated):
        if not face.original or face.text == face.original.text:
            continue
        # By their translated names, since two keywords may have the same one.
        found = {shown.keywords[it].name for it in markup.keywords_in(face.text, shown.keywords, face.name)}
        for name in markup.keywords_in(face.original.text, original.keywords, face.original.name):
            if (word := translated[name].name) not in found:
                remedy = (
                    f'write "{word}", or add its form here to the keyword\'s translation, as "{word} | FORM"'
                )
                message = f"the {shown.translated_to} translation has lost the keyword {name}; {remedy}"
                problems.warning(face.place_of("text"), message, face.original.name)
