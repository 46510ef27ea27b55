"""A pack as a bag: a pile for each deck that it adds to, whose cards carry their own rules.

So a pack also works on a table that was built before it.
"""

from collections.abc import Mapping

from tts_export.model.copies import number_cards
from tts_export.model.game import Deck
from tts_export.tts.card_definitions import CardDefinition, encode
from tts_export.tts.cards import PileMaker, Position
from tts_export.tts.memo import memo_prefix
from tts_export.tts.objects import Json
from tts_export.tts.table_objects import TableObjects

_DEFINITION_FORMAT = 1


def empty_bags(table_objects: TableObjects) -> dict[str, Json]:
    """The bags that the layout has placed, by pack."""
    keyed = ((key.partition("#")[0], bag) for key, bag in table_objects.components.items())
    return {name.removeprefix("pack:"): bag for name, bag in keyed if name.startswith("pack:")}


def fill_bag(
    bag: Json,
    pack: str,
    decks: Mapping[str, Deck],
    slug: str,
    maker: PileMaker,
    definitions: Mapping[str, CardDefinition],
) -> Json:
    piles = []
    for name, copies in number_cards(decks).items():
        pile = maker.pile(f"{pack}/{name}", decks[name], copies, Position(0, 1, 0, 180))
        for made, (card, _) in zip(pile.get("ContainedObjects") or [pile], copies, strict=True):
            if card.id in definitions:
                notes = f"tts-export card {_DEFINITION_FORMAT}\n{name}\n{encode(definitions[card.id])}"
                for side in (made, *made.get("States", {}).values()):
                    side["GMNotes"] = notes
        piles.append(pile)
    return bag | {"Memo": f"{memo_prefix(slug)}pack:{pack}", "ContainedObjects": piles}
