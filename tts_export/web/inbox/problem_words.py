"""What is wrong with a viewer's card, in the page's language.

The checks are an import's own, and speak English. So each message is found here by its wording.
"""

import re

from tts_export.web.kit.words import PageWords, Sentence

# Of two that fit a message, the first is taken. A remedy after it that is not listed is left out.
KNOWN = (
    Sentence("{field} is {value}, but must be a whole number, ?, X or ∞"),
    Sentence("{field} is {value}, but must be a whole number"),
    Sentence("{field} is {value}, but must be a number"),
    Sentence("{field} is {value}, but must be at least {limit}"),
    Sentence("{field} is {value}, but must be at most {limit}"),
    Sentence("{field} is {value}, but may be at most {limit}"),
    Sentence("{field} is {value}, but must be more than {limit}"),
    Sentence("{field} is {value}, but must be less than {limit}"),
    Sentence("{field} is {value}, but must be a multiple of {limit}"),
    Sentence("{field} is {value}, which could mean {one} or {other}; write the one you mean"),
    Sentence("{field} is {value}, which is not in the form that this game asks for"),
    Sentence("{field} has {size} characters, but must have at least {limit}"),
    Sentence("{field} has {size} characters, but must have at most {limit}"),
    Sentence("{field} has {size} items, but must have at least {limit}"),
    Sentence("{field} has {size} items, but must have at most {limit}"),
    Sentence("{field} has {value} twice; remove one"),
    Sentence('{field} has "{word}", which this game does not allow; reword it'),
    Sentence("{field} has a ** with no partner, so it prints as typed; write bold as **this**"),
    Sentence("{field} had contact details, which were removed"),
    Sentence("{field} doesn't fit on the card; shorten it"),
    Sentence("{field} picks one of the game's pictures; use one of: {choices}"),
    Sentence("{field} picks one of the game's pictures; add your own"),
    Sentence("{quote} prints as typed"),
    Sentence("{picture} is not the shape of the card ({size}), so it gets margins"),
    Sentence('unknown icon "{name}"; did you mean "{near}"?'),
    Sentence('unknown icon "{name}"'),
    Sentence("no font has {letters}"),
    Sentence("its {number} badges don't fit"),
    Sentence("cards by this author are not being accepted"),
    Sentence("no deck of this game takes this card; check its type and tags"),
    Sentence("This picture is not here any more; choose it again."),
)
_OTHER = Sentence("The game's check says: {message}")


def _pattern(wording: str) -> re.Pattern[str]:
    pattern = re.escape(wording).replace(r"\{field\}", r"(?:an item of )?\S+")
    pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+?)", pattern)
    return re.compile(re.sub("(character|item)s,", r"\1s?,", pattern) + "([;:] .*)?", re.DOTALL)


_PATTERNS = [(known, _pattern(known)) for known in KNOWN]


def reworded(message: str, words: PageWords) -> str:
    """A translation has {field} where the page is to put the field's label."""
    for known, pattern in _PATTERNS:
        if found := pattern.fullmatch(message):
            return message if words(known) == known else words(known, **found.groupdict())
    return message if words(_OTHER) == _OTHER else words(_OTHER, message=message)
