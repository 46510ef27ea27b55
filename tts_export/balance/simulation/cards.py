"""Each card's line of the balance report."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from tts_export.balance.simulation.estimates import Estimate, games_needed
from tts_export.balance.simulation.sample import COUNTS, CardSample, Sample

# `games_needed` is for an effect of this size.
WORTH_FINDING = 0.05


@dataclass(frozen=True)
class CardReport:
    """docs/reference/balance-method.md describes the fields."""

    id: str
    name: str
    rank: int | None
    way: str | None
    effect: Estimate | None
    games_needed: int | None
    offered: Estimate
    taken: Estimate
    played: Estimate
    times: dict[str, int]
    takers_win: Estimate | None
    text: str


def card_reports(sample: Sample, cards: Mapping[str, Mapping[str, Any]]) -> list[CardReport]:
    """The ranked cards, best first, and then the rest in the game's order. `cards` are as compiled."""
    samples = {id: sample.card(id) for id in cards}
    compared = sum(card.measured(card.way() or "") for card in samples.values())
    reports = [_report(id, cards[id], card, sample.played, compared) for id, card in samples.items()]
    clear = [(report, report.effect) for report in reports if report.effect and report.effect.excludes(0)]
    clear.sort(key=lambda pair: -pair[1].low)
    ranked = {
        report.id: replace(report, rank=1 + sum(other.low > effect.high for _, other in clear))
        for report, effect in clear
    }
    in_order = sorted(ranked.values(), key=lambda report: report.rank or 0)
    return [*in_order, *(report for report in reports if report.id not in ranked)]


def _report(id: str, facts: Mapping[str, Any], card: CardSample, games: int, compared: int) -> CardReport:
    way = card.way()
    return CardReport(
        id=id,
        name=facts["name"],
        rank=None,
        way=way,
        effect=card.effects[way].mean(compared) if way and card.measured(way) else None,
        games_needed=_games_needed(card, way, games, compared) if way else None,
        offered=card.players["offered"].share(),
        taken=card.players["taken"].share(),
        played=card.players["played"].share(),
        times={count: card.times[count] for count in COUNTS},
        takers_win=card.takers_win.share() if card.takers_win.games else None,
        text=_text(facts),
    )


def _games_needed(card: CardSample, way: str, games: int, compared: int) -> int:
    effect = card.effects[way]
    # Until it is measured, take wins to vary as much as they can.
    error = effect.error if card.measured(way) else 0.5 / effect.weight**0.5
    return max(
        games_needed(games, error, WORTH_FINDING, compared), int(card.games_until_measured(way, games))
    )


def _text(facts: Mapping[str, Any]) -> str:
    """What becomes of a card's text: "played", "not played", or with `remind: []` "left to the rules"."""
    faces = [face for face in (facts, facts.get("reverse")) if face and "remind" in face]
    if any(face["remind"] for face in faces):
        return "not played"
    return "left to the rules" if faces else "played"
