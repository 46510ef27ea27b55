"""A game as its files were at one moment: the rules that are played, and all that a page shows of it."""

import hmac
import json
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path

from tts_export.build.compiled import CompiledGame
from tts_export.play.engine import Engine
from tts_export.play.record import Json, Record, keep, kept, name_for
from tts_export.play.setting import Setting, in_memory
from tts_export.web.play.scenery import Draw, Scenery


class Looks:
    """What a page shows of a game, in one language."""

    def __init__(self, described: Json, seats: Sequence[str]) -> None:
        self._described, self._seats = described, seats
        self.name: str = described["table"]["name"]
        self.cards: dict[str, Json] = described["cards"]

    def table(self, players: int) -> Json:
        """The smallest table that seats so many, without the places of its spare seats."""
        layouts, playing = self._described["layouts"], {None, *self._seats[:players]}
        layout = next((each for each in layouts if len(each["seats"]) >= players), layouts[-1])
        return {
            **self._described["table"],
            **{
                part: [each for each in layout[part] if each["seat"] in playing]
                for part in ("seats", "mats", "components")
            },
            "spots": {key: spot for key, spot in layout["spots"].items() if spot["seat"] in playing},
        }

    def back(self, secret: str) -> str | None:
        """The back of a hidden card, from its home and its id."""
        home, _, card = secret.partition(" ")
        own: str | None = self._described["backs"].get(f"{home.partition('@')[0]} {card}")
        return own or self.cards.get(card, {}).get("back")


class Edition:
    """One that comes from a record has no `drawings`."""

    def __init__(self, setting: Setting, looks: str, drawings: Mapping[str, Draw]) -> None:
        self.setting, self.drawings = setting, drawings
        self._looks = looks
        self.id = name_for(setting.script), name_for(looks)
        described = json.loads(looks)
        self.seats: list[str] = described["seats"]
        self.min_players: int = described["min_players"]
        self.max_players: int = described["max_players"]
        self.options: dict[str, Json] = {each["name"]: each for each in described["table"]["options"]}
        # Each picture's key by its address, and each rule's file and line by its path.
        self.pictures: dict[str, str] = described["pictures"]
        self.places: dict[str, str] = described["places"]
        others = described.get("languages", {})
        # Those besides its first, for which "" stands.
        self.languages: list[str] = [*others]
        self._in = {code: Looks(each, self.seats) for code, each in {"": described, **others}.items()}

    @cached_property
    def engine(self) -> Engine:
        """For the room's thread alone."""
        return Engine(self.setting.script)

    def language_for(self, wanted: str) -> str:
        return wanted if wanted in self._in else ""

    def looks(self, language: str = "") -> Looks:
        return self._in[self.language_for(language)]

    def keep(self, folder: Path) -> None:
        keep(folder, self.setting.script)
        keep(folder, self._looks)


def new_edition(plans: Sequence[CompiledGame], secret: str) -> Edition:
    """There is a plan for each language.

    Nobody can work out a picture's address without the `secret`, which must change with the files."""
    pictures, described = {}, {}
    drawings: dict[str, Draw] = {}

    def address(language: str, key: str) -> str:
        key = f"{language} {key}"
        name = hmac.digest(secret.encode(), key.encode(errors="replace"), "sha256")[:12].hex()
        pictures[name] = key
        return f"pictures/{name}"

    for each in plans:
        language = each.game.words.language
        scenery = Scenery(each, partial(address, language))
        described[language] = scenery.describe()
        drawings |= {f"{language} {key}": draw for key, draw in scenery.drawings.items()}
    plan = plans[0]
    setting = in_memory(plan, [each.game.words for each in plans[1:]])
    looks = described.pop(plan.game.words.language) | {
        "languages": described,
        "seats": setting.seats,
        "min_players": plan.game.min_players,
        "max_players": plan.game.max_players,
        "pictures": pictures,
        "places": {
            path: str(at) for path, at in (plan.rules.names.places if plan.rules.names else {}).items()
        },
    }
    return Edition(setting, json.dumps(looks), drawings)


def edition_of(record: Record, *known: Edition | None) -> Edition:
    """One of `known` if it is the same. Raises InputError if what was kept for the record has gone."""
    rules, looks = wanted = record.header["rules"], record.header["looks"]
    if same := next((each for each in known if each and each.id == wanted), None):
        return same
    text = kept(record, looks)
    return Edition(Setting(tuple(json.loads(text)["seats"]), kept(record, rules), ""), text, {})
