"""What the site says of each card, and the data that its search reads."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from unicodedata import normalize

from tts_export.model.card import Card, Field, Value, faces, show
from tts_export.model.game import Game, Keyword
from tts_export.model.glossary import explained
from tts_export.model.markup import keywords_in
from tts_export.render.rich_text import RichText
from tts_export.web.site.names import author_key, card_page, public_id
from tts_export.web.site.pictures import Picture


class Author(NamedTuple):
    name: str
    cards: list[Card]


class Catalogue:
    def __init__(self, game: Game, pictures: Mapping[str, Picture]) -> None:
        self.game, self.pictures, self.words = game, pictures, RichText(game)
        self.decks: dict[str, list[tuple[str, int]]] = {id: [] for id in game.cards}
        for deck in game.decks.values():
            for card in deck.cards:
                self.decks[card.id].append((deck.label, 0 if deck.endless else card.copies))
        authors: dict[str, Author] = {}
        for card in game.cards.values():
            if key := author_key(card.author):
                authors.setdefault(key, Author(card.author, [])).cards.append(card)
        self.authors = dict(sorted(authors.items(), key=lambda item: normalize("NFKD", item[0])))

    def fields(self, face: Card) -> list[tuple[Field, list[str]]]:
        """Those that players are shown, each with its items or its one value."""
        shown = (each for each in self.game.card_types[face.type].fields.values() if each.show != "never")
        values = ((each, face.fields.get(each.name, "")) for each in shown)
        return [
            (field, self._printed(face, field.name, value))
            for field, value in values
            if value not in ("", ()) and value is not False
        ]

    def tags(self, face: Card) -> list[str]:
        return self._printed(face, "tags", face.tags)

    def _printed(self, face: Card, key: str, value: Value) -> list[str]:
        shown = face.shown.get(key)
        if isinstance(value, tuple):  # A translation has them joined.
            return shown.split(", ") if shown and face.original else [*map(show, value)]
        return [shown or (self.game.words.text(show(value)) if isinstance(value, bool) else show(value))]

    def keywords(self, *sides: Card) -> list[Keyword]:
        """Those of these faces, whether or not they say what they do."""
        known = self.game.keywords
        names = (
            name
            for face in sides
            for name in (
                *(each.name for each in explained(face, known)),
                *keywords_in(face.text, known, face.name),
            )
        )
        return [*{known[name].name: known[name] for name in names}.values()]

    def text(self, face: Card) -> str:
        return self.words.plain(self.words.spans(face.text, face.name, True))

    def summary(self, card: Card) -> str:
        """For the preview of a link."""

        def of_face(face: Card) -> str:
            facts = [f"{field.label} {self._plain(values)}" for field, values in self.fields(face)]
            heading = " · ".join([self.game.card_types[face.type].label, *facts])
            return "\n".join(
                filter(None, (heading, self.text(face) or self.words.plain(self.words.spans(face.flavor))))
            )

        return "\n\n".join(map(of_face, faces(card)))

    def _plain(self, values: Iterable[str]) -> str:
        return ", ".join(self.words.plain(self.words.spans(value)) for value in values)

    def search_data(self) -> dict[str, Any]:
        """As static/types.js describes it."""
        types = self.game.card_types.values()
        labels = {
            f".{name}": each.label
            for kind in types
            for name, each in kind.fields.items()
            if each.show != "never"
        }
        return {"labels": labels, "cards": [*map(self._searchable, self.game.cards.values())]}

    def _searchable(self, card: Card) -> dict[str, Any]:
        game, sides = self.game, faces(card)
        traits = {
            "type": [game.card_types[face.type].label for face in sides],
            "deck": [label for label, _ in self.decks[card.id]],
            "keyword": [keyword.name for keyword in self.keywords(*sides)],
            "tag": [tag for face in sides for tag in self.tags(face)],
            "pack": [game.packs[card.pack].label] if card.pack else [],
            "author": [author.name] if (author := self.authors.get(author_key(card.author))) else [],
        }
        for field, values in (each for face in sides for each in self.fields(face)):
            traits.setdefault(f".{field.name}", []).extend(self._plain([value]) for value in values)
        prose = (
            part
            for face in sides
            for part in (self.text(face), self.words.plain(self.words.spans(face.flavor)))
        )
        return {
            "id": public_id(card.id),
            "page": card_page(card.id),
            "faces": [{"name": face.name, "picture": self._picture(face)} for face in sides],
            "text": "\n".join(filter(None, prose)),
            "traits": {key: [*dict.fromkeys(values)] for key, values in traits.items() if values},
        }

    def _picture(self, face: Card) -> tuple[str, int, int, int] | None:
        picture = self.pictures.get(face.id)
        return (picture.file.path, picture.width, picture.height, picture.shape) if picture else None
