"""Texts and addresses with a version for each language, of which TTS shows each player their own."""

from collections.abc import Iterable, Mapping, Sequence

from tts_export.model.card import Card, faces
from tts_export.model.game import Game
from tts_export.tts.cards import Descriptions

# As published mods write them. Any other language goes by its first two letters.
_CODES = {"pt_BR": "pt-br", "zh_TW": "zh-tw", "zh_HK": "zh-tw", "zh_Hant": "zh-tw", "zh": "zh-cn"}


def tts_code(language: str) -> str:
    """ "" for a language that has no code of two letters."""
    parts = language.split("_")
    known = _CODES.get("_".join(parts[:2])) or _CODES.get(parts[0])
    return known or (parts[0] if len(parts[0]) == 2 else "")


def in_versions(by_language: Mapping[str, str]) -> str:
    """`{en}One{fr}Un`, or only the text if it is the same in all."""
    if len(set(by_language.values())) == 1:
        return next(iter(by_language.values()))
    return "".join(f"{{{tts_code(language)}}}{text}" for language, text in by_language.items())


class DescriptionsInVersions(Descriptions):
    """`games` are one game in each of its languages, its own first."""

    def __init__(self, games: Sequence[Game]) -> None:
        self._versions = {game.words.language: (game, Descriptions(game)) for game in games}
        self._names: dict[str, str] = {}

    def add(self, cards: Iterable[Card]) -> None:
        ids = [*dict.fromkeys(card.id for card in cards if card.id not in self)]
        names: dict[str, dict[str, str]] = {}
        for language, (game, descriptions) in self._versions.items():
            descriptions.add(game.cards[id] for id in ids)
            for face in (face for id in ids for face in faces(game.cards[id])):
                names.setdefault(face.id, {})[language] = descriptions.name(face)
        for id, by_language in names.items():
            self._names[id] = in_versions(by_language)
            self[id] = in_versions({language: each[id] for language, (_, each) in self._versions.items()})

    def name(self, face: Card) -> str:
        return self._names[face.id]
