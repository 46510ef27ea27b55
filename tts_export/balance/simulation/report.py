"""The report that `simulate --json` prints, as plain values. See docs/reference/balance-method.md."""

from collections import Counter
from dataclasses import dataclass, field

from tts_export.balance.simulation.cards import CardReport, card_reports
from tts_export.balance.simulation.comparison import Difference
from tts_export.balance.simulation.costs import CostGroup, cost_groups
from tts_export.balance.simulation.course import CounterReport, Lead
from tts_export.balance.simulation.decks import DeckReport
from tts_export.balance.simulation.estimates import Estimate, Ratio
from tts_export.balance.simulation.pairs import Pairs, pair_report
from tts_export.balance.simulation.sample import Sample
from tts_export.balance.simulation.varying import Varied
from tts_export.balance.stats.against_cost import card_costs
from tts_export.build.compiled import CompiledGame
from tts_export.play.setting import program_of

_FEWEST_FOR_A_MEAN = 5


@dataclass(frozen=True)
class Failure:
    """Only the first few keep their `log`."""

    seed: int
    move: int
    error: str
    log: tuple[str, ...]


@dataclass(frozen=True)
class SeatReport:
    """`edge` is "ahead" or "behind" if the seat's wins differ from the mean seat's beyond chance."""

    seat: str
    wins: Estimate
    edge: str | None


@dataclass(frozen=True)
class BotReport:
    bot: str
    seats: int
    wins: Estimate


@dataclass(frozen=True)
class Comparison:
    """`errors` are the old version's. `added` and `removed` are the ids of cards that only one has."""

    revision: str
    seed: int
    errors: int
    added: list[str]
    removed: list[str]
    differences: list[Difference]


@dataclass(frozen=True)
class Finding:
    """Something to act on. `subjects` are the ids of its cards, or its seats, deck or counter."""

    kind: str
    subjects: list[str]
    title: str
    detail: str


@dataclass(frozen=True)
class BalanceReport:
    games: int
    players: int
    finished: int
    errors: int
    wins_by_seat: dict[str, int]
    without_winner: int
    mean_rounds: float
    failures: list[Failure]
    seats: list[SeatReport]
    bots: list[BotReport]
    rounds: Estimate | None
    moves: Estimate | None
    rounds_range: tuple[int, int] | None
    cards: list[CardReport]
    against: Comparison | None = None
    even_share: float = 0
    lengths: dict[str, dict[int, int]] = field(default_factory=dict)
    counters: list[CounterReport] = field(default_factory=list)
    lead: Lead | None = None
    costs: list[CostGroup] = field(default_factory=list)
    decks: list[DeckReport] = field(default_factory=list)
    pairs: Pairs = field(default_factory=lambda: Pairs(0, []))
    varied: Varied | None = None
    findings: list[Finding] = field(default_factory=list)
    page: str | None = None
    warnings: list[str] = field(default_factory=list)


def balance_report(sample: Sample, plan: CompiledGame) -> BalanceReport:
    program, finished, lengths = program_of(plan), sample.rounds.games, _lengths(sample.rounds)
    labels = {counter["name"]: counter["label"] for counter in program["counters"]}
    even = sum(wins.value for wins in sample.seat_wins.values()) / len(sample.seats)
    return BalanceReport(
        games=sample.played,
        players=len(sample.seats),
        finished=finished,
        errors=len(sample.failures),
        wins_by_seat={seat: int(sum(wins.tops)) for seat, wins in sample.seat_wins.items()},
        without_winner=sample.without_winner,
        mean_rounds=round(sample.rounds.value, 2),
        failures=[Failure(game.seed, game.moves, game.error, game.log) for game in sample.failures],
        seats=[
            SeatReport(seat, wins.share(), wins.edge(even, len(sample.seats)))
            for seat, wins in sample.seat_wins.items()
        ],
        bots=[
            BotReport(bot, sample.bot_seats[bot], wins.share())
            for bot, wins in sorted(sample.bot_wins.items())
        ],
        rounds=sample.rounds.mean() if finished >= _FEWEST_FOR_A_MEAN else None,
        moves=sample.moves.mean() if finished >= _FEWEST_FOR_A_MEAN else None,
        rounds_range=(min(lengths), max(lengths)) if lengths else None,
        cards=card_reports(sample, program["cards"]),
        even_share=round(even, 4),
        lengths={"rounds": lengths, "moves": _lengths(sample.moves)},
        counters=sample.course.counters(labels),
        lead=sample.course.lead(labels),
        costs=cost_groups(sample, card_costs(plan.game, plan.rules)),
        decks=sample.decks.reports(),
        pairs=pair_report(sample),
    )


def _lengths(length: Ratio) -> dict[int, int]:
    """How many finished games had each length."""
    games = Counter(int(top) for top, is_over in zip(length.tops, length.bottoms, strict=True) if is_over)
    return dict(sorted(games.items()))
