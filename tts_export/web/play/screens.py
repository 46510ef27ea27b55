"""What each viewer may see of a game, as JSON text that is made once and sent to any number of tabs."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tts_export.play.live import HOST, LiveGame, Pause
from tts_export.play.record import Json
from tts_export.play.view import complete_view, complete_zone
from tts_export.web.play.edition import Edition

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
# A page needs these, though a `Match` has no use for them.
_ALSO_SHOWN = ("by_hand", "can_end", "card_menu", "mode_label")


@dataclass(frozen=True)
class Screen:
    """All that a tab shows, each part as JSON. A page forgets what it had when the `scope` changes.

    Only the first `lines` of the `log` count, since that list goes on growing.
    """

    scope: object = None
    parts: dict[str, str] = field(default_factory=dict)
    zones: dict[str, str] = field(default_factory=dict)
    cards: dict[str, str] = field(default_factory=dict)
    log: Sequence[str] = ()
    lines: int = 0
    pauses: str = ""


class _Zone(NamedTuple):
    given: Json
    text: str
    ids: list[str]


class Seen(NamedTuple):
    """One viewer's `view` as the engine gave it, and the same for a page."""

    view: Json
    text: str
    zones: dict[str, str]
    ids: set[str]


class Screens:
    """Call `forget` when the game has changed. `errors` gathers those of rules that a view ran."""

    def __init__(self, edition: Edition, game: LiveGame, language: str) -> None:
        self._looks, self._game, self._language = edition.looks(language), game, language
        self._seen: dict[str, Seen] = {}
        self._zones: dict[str, dict[str, _Zone]] = {}
        self._cards: dict[str, str] = {}
        self._tables: dict[int, str] = {}
        self._logs: dict[tuple[str, bool], tuple[int, list[str]]] = {}
        self._options: Json = {}
        self.errors: list[str] = []

    def forget(self, options: Json) -> None:
        self._seen, self._options = {}, options

    def screen(
        self, scope: object, viewer: str, is_host: bool, players: int, pauses: Sequence[Pause]
    ) -> Screen:
        seen, log = self.seen(viewer), self.log(viewer, is_host)
        if players not in self._tables:
            self._tables[players] = encode(self._looks.table(players))
        ids, shown = set(seen.ids), []
        for pause in (each for each in pauses if (viewer, self._language) in each.zones):
            zones = {each["key"]: self._zone(each) for each in pause.zones[viewer, self._language]}
            ids.update(*(zone.ids for zone in zones.values()))
            texts = joined({key: zone.text for key, zone in zones.items()})
            shown.append(joined({"seconds": encode(pause.seconds), "zones": texts}))
        for id in ids - self._cards.keys():
            self._cards[id] = encode(self._looks.cards.get(id))
        return Screen(
            (scope, viewer),
            {"table": self._tables[players], "view": seen.text},
            seen.zones,
            {id: self._cards[id] for id in sorted(ids)},
            log,
            len(log),
            f"[{','.join(shown)}]" if shown else "",
        )

    def seen(self, viewer: str) -> Seen:
        if viewer not in self._seen:
            view, before = self._game.view(viewer, self._language), self._zones.get(viewer, {})
            self.errors += view.pop("errors")
            zones = self._zones[viewer] = {
                each["key"]: known
                if (known := before.get(each["key"])) and known.given == each
                else self._zone(each)
                for each in view["zones"]
            }
            shown = complete_view(view | {"zones": []}) | {key: view.get(key) for key in _ALSO_SHOWN}
            shown |= {"options": self._options, "destinations": view["destinations"] or {}}
            del shown["zones"], shown["log"]
            named = [*view["offers"], view.get("by_hand", {})]
            ids = {each["card"] for each in named if "card" in each}.union(
                *(zone.ids for zone in zones.values())
            )
            self._seen[viewer] = Seen(
                view, encode(shown), {key: zone.text for key, zone in zones.items()}, ids
            )
        return self._seen[viewer]

    def _zone(self, given: Json) -> _Zone:
        zone = complete_zone(given)
        hidden = [card for card in zone["cards"] if "secret" in card]
        backs = [self._looks.back(card.pop("secret")) for card in hidden]
        # The order of a hand would say when each of its cards was drawn.
        for card, back in zip(
            hidden, sorted(backs, key=str) if zone["kind"] == "hand" else backs, strict=True
        ):
            card["back"] = back
        return _Zone(given, encode(zone), [card["id"] for card in zone["cards"] if card["id"]])

    def log(self, viewer: str, is_host: bool) -> list[str]:
        read, log = self._logs.get((viewer, is_host), (0, []))
        log += [
            encode({"text": line.said_in(self._language), "private": bool(line.seat), "loud": line.loud})
            for line in self._game.lines[read:]
            if not line.is_seating and (line.seat in (None, viewer) or (is_host and line.seat == HOST))
        ]
        self._logs[viewer, is_host] = len(self._game.lines), log
        return log


def joined(parts: dict[str, str]) -> str:
    """A JSON object, from the text of each value."""
    return "{" + ",".join([f"{encode(key)}:{text}" for key, text in parts.items()]) + "}"
