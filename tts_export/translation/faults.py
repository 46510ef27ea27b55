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


def unknown_value(message: Message, wording: Wording) -> str:
    """Why a translation can't be shown at all, or ""."""
    known = _braces(message.source + message.plural).keys() | ({"{count}"} if message.plural else set())
    strays = [each for form in wording.forms for each in _braces(form) if each not in known]
    if not strays or message.context not in _FILLED_IN:
        return ""
    return f"has {strays[0]}, which the original has not, so it is not used; keep braces as they are"


def losses(message: Message, wording: Wording) -> Iterator[str]:
    source, text = message.plural or message.source, " ".join(wording.forms)
    if lost := _braces(source) - _braces(text):
        yield f"has lost {', '.join(lost)}; put that back"
    if message.context.rpartition(" ")[2] not in _FREE:
        old, new = ([number.digits for number in numbers_in(each)] for each in (source, text))
        # Many languages say "a card" for "1 card".
        spelled_out = {"1"} if set(new) <= set(old) else set()
        if missing := [it.typed for it in numbers_in(source) if it.digits not in {*new, *spelled_out}]:
            yield f"has lost the number {missing[0]}; write it in digits, so that a rebalance carries over"


def warn_of_lost_keywords(original: Game, shown: Game, problems: Problems) -> None:
    translated = by_own_name(shown.keywords)
    for face in (face for card in shown.cards.values() for face in faces(card) if translated):
        if not face.original or face.text == face.original.text:
            continue
        found = {
            shown.keywords[it].original for it in markup.keywords_in(face.text, shown.keywords, face.name)
        }
        for name in markup.keywords_in(face.original.text, original.keywords, face.original.name):
            if name not in found:
                word = translated[name].name
                remedy = (
                    f'write "{word}", or add its form here to the keyword\'s translation, as "{word} | FORM"'
                )
                message = f"the {shown.translated_to} translation has lost the keyword {name}; {remedy}"
                problems.warning(face.place_of("text"), message, face.original.name)
