"""The balance report for a terminal."""

import statistics
import textwrap
from collections.abc import Iterator, Mapping, Sequence

from rich.cells import cell_len, set_cell_size

from tts_export.balance.simulation.cards import WORTH_FINDING, CardReport
from tts_export.balance.simulation.comparison import Difference
from tts_export.balance.simulation.estimates import FEWEST_GAMES, Estimate
from tts_export.balance.simulation.report import BalanceReport, Comparison
from tts_export.support.problems import count

_WIDTH = 100
_MOST_ROWS = 60
_MOST_NAMED = 12
_WIDEST_NAME = 26
_HEADINGS = ("Rank", "Card", "Offered", "Taken", "Played", "Takers win", "Effect", "If")
_LEGEND = (
    "Offered, Taken and Played are shares of players. Effect is the change in win rate, in points, when",
    "chance has a player take, draw or play the card. Its intervals allow for the number of cards.",
)
_MEASURES = {
    "finished": "Games that finish",
    "rounds": "Rounds",
    "moves": "Moves",
    "wins": "{}'s wins",
    "taken": "Players who take {}",
    "played": "Players who play {}",
    "effect": "The effect of {}",
}


def report_lines(report: BalanceReport, all_cards: bool = False) -> Iterator[str]:
    endless = report.games - report.finished - report.errors
    yield (
        f"Played {count(report.games, 'game')}: {report.finished:,} finished, "
        f"{endless:,} did not end, {count(report.errors, 'error')}."
    )
    if report.finished:
        wins = ", ".join(f"{seat} {count:,}" for seat, count in report.wins_by_seat.items())
        wins += f", nobody {report.without_winner:,}" if report.without_winner else ""
        yield f"Wins: {wins}. A game ends in round {report.mean_rounds:.1f} on average."
        if report.finished >= FEWEST_GAMES:
            yield from _overview(report)
        yield from _bots(report)
        yield from _cards(report, all_cards)
    if report.against:
        yield from comparison_lines(report.against, {card.id: card.name for card in report.cards})


def finding_lines(report: BalanceReport) -> Iterator[str]:
    if report.finished < FEWEST_GAMES and not report.varied:
        return
    yield ""
    yield "To act on:" if report.findings else "Nothing to act on stands out beyond chance."
    for finding in report.findings:
        yield from textwrap.wrap(f"- {finding.title}. {finding.detail}", _WIDTH, subsequent_indent="  ")


def _share(share: Estimate | None) -> str:
    return f"{share.value:.0%} ({100 * share.low:.0f}-{100 * share.high:.0f})" if share else "-"


def _signed(change: Estimate | None, scale: int = 100) -> str:
    if change is None:
        return "-"
    return f"{scale * change.value:+.1f} ({scale * change.low:+.1f} to {scale * change.high:+.1f})"


def _overview(report: BalanceReport) -> Iterator[str]:
    yield ""
    yield f"With {count(report.players, 'player')}; 95% intervals are in brackets."
    yield f"Seats: {', '.join(f'{seat.seat} {_share(seat.wins)}' for seat in report.seats)}."
    edges = [f"{seat.seat} is {seat.edge}" for seat in report.seats if seat.edge]
    if report.players > 1:
        yield (
            f"Beyond chance, {' and '.join(edges)}." if edges else "No seat is ahead or behind beyond chance."
        )
    if (rounds := report.rounds) and (moves := report.moves) and report.rounds_range:
        shortest, longest = report.rounds_range
        yield (
            f"Length: {rounds.value:.1f} rounds ({rounds.low:.1f}-{rounds.high:.1f}) "
            f"and {moves.value:.0f} moves ({moves.low:.0f}-{moves.high:.0f}). "
            f"The shortest game ended in round {shortest}, and the longest in round {longest}."
        )


def _bots(report: BalanceReport) -> Iterator[str]:
    for bot in report.bots if len(report.bots) > 1 else ():
        yield f"The {bot.bot} bot, in {bot.seats} of {report.players} seats, wins {_share(bot.wins)}."


def _cards(report: BalanceReport, all_cards: bool) -> Iterator[str]:
    if not report.cards:
        return
    if report.finished < FEWEST_GAMES and not all_cards:
        yield f"A report on seats and cards needs at least {FEWEST_GAMES} finished games."
    else:
        yield from _ranking(report.cards, all_cards)
    unplayed = [card for card in report.cards if card.text == "not played"]
    left = [card for card in report.cards if card.text == "left to the rules"]
    for cards, words in (
        (unplayed, "Bots could not play the text of {}, as it has no effects"),
        (left, "Only the game's own rules can play the text of {}"),
    ):
        if cards:
            yield f"{words.format(count(len(cards), 'card'))}: {_names(cards, all_cards)}."
    if unplayed:
        yield 'If the rules already carry out such a text, put "remind: []" on its card type in game.yaml.'


def _names(cards: Sequence[CardReport], every: bool) -> str:
    named = cards if every else cards[:_MOST_NAMED]
    rest = f", and {len(cards) - len(named):,} more (see --all-cards)" if len(named) < len(cards) else ""
    return ", ".join(card.name for card in named) + rest


def _ranking(cards: Sequence[CardReport], every: bool) -> Iterator[str]:
    used = [card for card in cards if any(card.times.values())]
    unranked = [card for card in used if not card.rank]
    shown = used if every or len(used) <= _MOST_ROWS else [card for card in used if card.rank]
    yield ""
    if shown:
        yield from _table([_HEADINGS, *map(_row, shown)])
        yield from _LEGEND
        yield ""
    if unranked:
        hidden = "; --all-cards lists them" if len(shown) < len(used) else ""
        yield f"Not ranked, as the effect may be 0: {count(len(unranked), 'card')}{hidden}."
    if needed := [card.games_needed for card in unranked if card.games_needed]:
        games, points = statistics.median_high(needed), round(100 * WORTH_FINDING)
        yield f"To find an effect of {points} points in the typical one takes about {games:,} games."
    if unused := [card for card in cards if not any(card.times.values())]:
        yield f"Never offered, taken or played: {_names(unused, every)}."


def _row(card: CardReport) -> tuple[str, ...]:
    shares = map(_share, (card.offered, card.taken, card.played, card.takers_win))
    name = " ".join(card.name.split())
    name = name if cell_len(name) <= _WIDEST_NAME else f"{set_cell_size(name, _WIDEST_NAME - 3)}..."
    return (str(card.rank or "-"), name, *shares, _signed(card.effect), (card.effect and card.way) or "")


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(set_cell_size, row, widths)).rstrip()


def comparison_lines(against: Comparison, names: Mapping[str, str]) -> Iterator[str]:
    yield ""
    found, since = [each for each in against.differences if each.significant], f'"{against.revision}"'
    compared = count(len(against.differences), "measure")
    if not against.differences:
        yield f"A comparison with {since} needs at least {FEWEST_GAMES} games."
    elif not found:
        yield f"No significant difference from {since}, in {compared}."
    else:
        yield f"Significant differences from {since}, in {len(found):,} of {compared}:"
        yield from (f"  {_difference(each, names)}" for each in found)
    # Their intervals show how large a change could have been missed.
    if rest := [d for d in against.differences if d.measure in ("rounds", "wins") and not d.significant]:
        yield "Within chance:"
        yield from (f"  {_difference(each, names)}" for each in rest)
    for ids, words in (
        ([names[id] for id in against.added], "New since"),
        (against.removed, "Removed since"),
    ):
        if ids:
            yield f"{words} {since}, and so not compared: {', '.join(ids)}."
    if against.errors:
        yield f"At {since}, {count(against.errors, 'game')} ended in an error."


def _difference(difference: Difference, names: Mapping[str, str]) -> str:
    measure, old, new = difference.measure, difference.old, difference.new
    title = _MEASURES[measure].format(
        difference.subject if measure == "wins" else names.get(difference.subject)
    )
    if measure in ("rounds", "moves"):
        return f"{title}: {old:.1f} -> {new:.1f}, {_signed(difference.change, 1)}"
    values = f"{100 * old:+.1f} -> {100 * new:+.1f}" if measure == "effect" else f"{old:.0%} -> {new:.0%}"
    return f"{title}: {values}, {_signed(difference.change)} points"
