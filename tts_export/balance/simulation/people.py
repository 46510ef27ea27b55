"""The games that people finished in `play`, as sets of games to show beside the bots'."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from tts_export.balance.simulation.report import BalanceReport, balance_report
from tts_export.balance.simulation.sample import Sample
from tts_export.build.compiled import CompiledGame
from tts_export.play import bot_game
from tts_export.play.record import FOLDER, Record, name_for, read_record, record_paths
from tts_export.play.simulate import Outcome, Trial
from tts_export.support.problems import InputError, count


def recorded_reports(plan: CompiledGame, trial: Trial) -> tuple[dict[str, BalanceReport], list[str]]:
    """Each set that has games for the trial's seats, by name; and a warning if all games had other seats."""
    seats, rules = trial.setting.seats[: trial.players], name_for(trial.setting.script)
    sets: dict[str, list[Record]] = {"People": [], "People, earlier rules": []}
    others: Counter[int] = Counter()
    for record in _finished(plan):
        if (players := record.status["players"]) == list(seats):
            sets["People" if record.header["rules"] == rules else "People, earlier rules"].append(record)
        elif len(players) != len(seats):
            others[len(players)] += 1
    reports = {}
    for name, records in (each for each in sets.items() if each[1]):
        sample = Sample(seats, len(records))
        for record in records:
            sample.add(_outcome(record))
        sample.close()
        reports[f"{name} ({count(len(records), 'game')})"] = balance_report(sample, plan)
    return reports, [
        f"To set people's games beside the bots', add --players {players}."
        for players, _ in others.most_common(0 if reports else 1)
    ]


def _finished(plan: CompiledGame) -> Iterator[Record]:
    for path in record_paths(plan.game.root / FOLDER):
        with suppress(InputError):  # `play` reports a damaged one.
            record = read_record(path)
            has_people = any(command.get("seated") for command in record.commands)
            if has_people and record.status["stage"] == "over":
                yield record


def _outcome(record: Record) -> Outcome:
    counters, before = {}, 0
    for entry in (each for each in record.entries if "status" in each):
        moment = is_over, number = entry["status"]["stage"] == "over", entry["status"]["round"]
        # An undo goes back to the end of a round, and the next then starts again.
        if is_over or number > before:
            counters[moment] = entry.get("counters", [])
        before = number
    status = record.status
    moments = [*((False, number) for number in range(1, status["round"] + 1)), (True, status["round"])]
    samples = [
        bot_game.Sample(moment[1], {(name, seat): value for name, seat, value in counters[moment]})
        for moment in moments
        if moment in counters
    ]
    return Outcome(
        record.header["seed"],
        finished=True,
        winners=tuple(status["winners"]),
        rounds=status["round"],
        moves=record.moves,
        bots=dict.fromkeys(status["players"], "people"),
        samples=tuple(samples),
    )
