"""The games that people finished in `play`, as sets of games to show beside the bots'."""

from collections.abc import Iterator
from contextlib import suppress

from tts_export.balance.simulation.report import BalanceReport, balance_report
from tts_export.balance.simulation.sample import Sample
from tts_export.build.compiled import CompiledGame
from tts_export.play import bot_game
from tts_export.play.record import FOLDER, Record, name_for, read_record, record_paths
from tts_export.play.simulate import Outcome, Trial
from tts_export.support.problems import InputError


def recorded_reports(plan: CompiledGame, trial: Trial) -> dict[str, BalanceReport]:
    """By the name of each set that has any games for the trial's seats."""
    seats, rules = trial.setting.seats[: trial.players], name_for(trial.setting.script)
    sets: dict[str, list[Record]] = {"People": [], "People, earlier rules": []}
    for record in _finished(plan):
        if record.status["players"] == list(seats):
            sets["People" if record.header["rules"] == rules else "People, earlier rules"].append(record)
    reports = {}
    for name, records in (each for each in sets.items() if each[1]):
        sample = Sample(seats, len(records))
        for record in records:
            sample.add(_outcome(record))
        sample.close()
        reports[f"{name} ({len(records)})"] = balance_report(sample, plan)
    return reports


def _finished(plan: CompiledGame) -> Iterator[Record]:
    for path in record_paths(plan.game.root / FOLDER):
        with suppress(InputError):  # `play` reports a damaged one.
            record = read_record(path)
            has_people = any(command.get("seated") for command in record.commands)
            if has_people and record.status["stage"] == "over":
                yield record


def _outcome(record: Record) -> Outcome:
    # After an undo, a round can start twice.
    counters = {
        (entry["status"]["stage"] == "over", entry["status"]["round"]): entry.get("counters", [])
        for entry in record.entries
        if "status" in entry
    }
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
