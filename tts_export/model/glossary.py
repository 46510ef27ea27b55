"""Which of a game's keywords a card has, of those that say what they do."""

from collections.abc import Mapping

from tts_export.model import markup
from tts_export.model.card import Card
from tts_export.model.game import Keyword


def explained(card: Card, keywords: Mapping[str, Keyword]) -> list[Keyword]:
    """Those that its fields list, such as its statuses, and then those in its text."""
    if card.original:  # A card has the same keywords in every language.
        return explained(card.original, {keyword.original: keyword for keyword in keywords.values()})
    with_help = {name: keyword for name, keyword in keywords.items() if keyword.help}
    if not with_help:
        return []
    items = [item for value in card.fields.values() if isinstance(value, tuple) for item in value]
    listable = with_help.items() if items else ()
    spellings = {word.casefold(): name for name, each in listable for word in (*each.also, name)}
    listed = [
        name
        for item in map(str, items)
        for name in (
            [spellings[item.casefold()]]
            if item.casefold() in spellings
            else markup.keywords_in(item, keywords, "")  # As in "Armor 2".
        )
    ]
    names = dict.fromkeys([*listed, *markup.keywords_in(card.text, keywords, card.name)])
    return [with_help[name] for name in names if name in with_help]
