"""Save a moment of a recorded game as a scenario: the moves up to it, and how the table then stood."""

import json
import re
from collections.abc import Iterator
from itertools import count

from tts_export.build.compiled import CompiledGame
from tts_export.build.names import file_stem
from tts_export.play.driver import Driver, PlayError
from tts_export.play.live import HOST
from tts_export.play.record import Entry, Json, Record
from tts_export.play.replay import step_ends
from tts_export.play.scenario import find_button, run_scenario
from tts_export.play.scenario_file import read_scenarios
from tts_export.play.setting import Setting, dice_seed, in_memory, option_steps
from tts_export.support.files import write_file
from tts_export.support.problems import Place, Problems
from tts_export.support.scratch import scratch_folder

_PLAIN = re.compile(r"[A-Za-z0-9(][\w ./()-]*(?<! )", re.ASCII)
_LONGEST_WAIT = 3600
_CHANGED = "The rules have changed since this game, and its moves no longer fit them."


def save_moment(plan: CompiledGame, record: Record, step: int, name: str) -> str:
    """Gives the new file's path in the game's folder. Raises PlayError unless the scenario passes."""
    setting, name = in_memory(plan), name or f"Game {record.number}, step {step}"
    text = scenario_text(plan, setting, record, step, name).encode()
    with scratch_folder() as scratch:
        (scratch / "moment.yaml").write_bytes(text)
        problems = Problems()
        scenarios = read_scenarios(plan, problems, [("the scenario", scratch / "moment.yaml")])
    problems.raise_errors()
    if problem := run_scenario(setting, scenarios[0]).problem:
        raise PlayError(f"This moment can't be made a scenario: {problem.message}")
    folder, stem = plan.game.root / "scenarios", file_stem(name)
    paths = (folder / (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml") for number in count(1))
    path = next(each for each in paths if not each.exists() or each.read_bytes() == text)
    folder.mkdir(exist_ok=True)
    write_file(path, text)
    return f"scenarios/{path.name}"


def scenario_text(plan: CompiledGame, setting: Setting, record: Record, step: int, name: str) -> str:
    """The moves are made under the rules as they are now. Raises PlayError if they don't fit those."""
    players, seed, ends = record.status["players"], record.header["seed"], step_ends(record)
    if not players or players != list(setting.seats[: len(players)]):
        raise PlayError(_CHANGED if players else "This game has not started.")
    options = _options(plan, record)
    match = setting.open(len(players), seed, dice_seed(seed))
    match.start(option_steps(plan, options, Place("game.yaml")))
    acts = [*_acts(match, _entries(record, ends[min(step, len(ends) - 1)]))]
    lines = [f"name: {_yaml(name)}", "recorded: true", f"players: {len(players)}", f"seed: {seed}"]
    for key, items in (
        ("options", [f"{key}: {_yaml(value)}" for key, value in options.items()]),
        ("act", acts),
        ("expect", [*_expectations(match)]),
    ):
        lines += [f"{key}:", *(f"  {item}" for item in items)] if items else []
    return "- " + "\n  ".join(lines) + "\n"


def _yaml(text: str) -> str:
    if _PLAIN.fullmatch(text) and text.lower() != "null":
        return text
    return json.dumps(text, ensure_ascii=not text.isprintable())


def _options(plan: CompiledGame, record: Record) -> dict[str, str]:
    lobby = [entry["command"] for entry in record.entries[: record.start] if "command" in entry]
    options = {each["option"]: each["value"] for each in lobby if each["name"] == "option"}
    givers = {each["target"]: each["on"] and each["by"] for each in lobby if each["name"] == "bot"}
    for name, entry in record.decks().items():
        (seat, deck), which = name.split("."), entry["command"]["key"].partition(":")[2]
        lists = [*plan.game.decks[deck].lists] if deck in plan.game.decks else []
        chosen = lists[int(which) - 1 :][:1] if which.isdecimal() else [entry["command"]["typed"]]
        if seat in record.status["players"] and any(chosen):
            options[name] = typed = chosen[0] if chosen[0] in lists else chosen[0] + "\n"
            for bot in (bot for bot, giver in givers.items() if giver == seat and not lists):
                options.setdefault(f"{bot}.{deck}", typed)
    return {name: json.dumps(value) if isinstance(value, int) else value for name, value in options.items()}


def _entries(record: Record, end: int) -> list[Entry]:
    """Which seats are bots' matters only to Undo, since they agree to it without being asked."""
    played = [entry for entry in record.entries[:end] if "command" in entry]
    has_undo = any(entry["command"]["name"] == "undo" for entry in played)
    lobby = sum("command" in entry for entry in record.entries[: record.start])
    return [
        entry
        for index, entry in enumerate(played)
        if (
            has_undo
            if entry["command"]["name"] == "bot"
            else index >= lobby or entry["command"]["name"] == "mode"
        )
    ]


def _acts(match: Driver, entries: list[Entry]) -> Iterator[str]:
    """It makes each move as it goes."""
    seconds = 0
    for entry in entries:
        # At a table, the host has a seat.
        command = entry["command"] | {
            key: match.seats[0] for key in ("by", "seat") if entry["command"].get(key) == HOST
        }
        if seconds and (command["name"] != "tick" or seconds == _LONGEST_WAIT):
            yield f"- wait: {seconds}"
            seconds = 0
        if command["name"] == "tick":
            seconds += 1
        else:
            yield from _button(match, command) or [f"- command: {_quoted(command)}"]
        if match.command(command) is False and command["name"] == "offer" and "refusal" not in entry:
            raise PlayError(_CHANGED)
    if seconds:
        yield f"- wait: {seconds}"


def _quoted(command: Json) -> str:
    return "'" + json.dumps(command).replace("'", "''") + "'"


def _button(match: Driver, command: Json) -> list[str]:
    """The act that presses a button, if there are words which name just that one."""
    if command["name"] != "offer":
        return []
    seat, typed = command["seat"], command["typed"]
    key = f"{command['stamp']}:{command['key']}" if "stamp" in command else command["key"]
    keys = [offer["key"] for offer in match.read("view", seat, ["offers"])["offers"]]
    if key not in keys:
        return []
    buttons = match.probe("buttons", seat)
    action, card, label = (buttons[keys.index(key)][part] for part in ("action", "card", "label"))
    is_typed = buttons[keys.index(key)]["typed"]
    for words in (
        [f"choose {typed}"] if is_typed else [f"{action} {card}".strip(), f"{action} {label}", label]
    ):
        is_safe = words == words.strip() != "undo" and not re.search(r"\bP\d", words)
        if is_safe and find_button(buttons, words) == keys.index(key) and (card or words != "choose"):
            refused = ["  refused: true"] if buttons[keys.index(key)]["refusal"] else []
            return [f"- {seat}: {_yaml(words)}", *refused]
    return []


def _expectations(match: Driver) -> Iterator[str]:
    views = {seat: match.read("view", seat, ["status", "counters", "zones"]) for seat in (None, *match.seats)}
    view = views[None]
    yield f"winners: [{', '.join(view['winners'])}]" if view["over"] else "over: false"
    for counter in (each for each in view["counters"] if "value" in each):
        yield f"{_named(counter)}: {counter['value']}"
    for index, public in enumerate(view["zones"]):
        zone = views[public.get("seat")]["zones"][index]
        cards = {card["at"]: card.get("id") for card in zone["cards"]}
        has_piles = zone["kind"] == "row" and len(cards) < zone["count"]
        if zone["kind"] == "pile" or has_piles or "under" in zone or None in cards.values():
            yield f"count({_named(zone)}): {zone['count']}"
        else:
            slots = [cards.get(f"{zone['key']}#{slot + 1}", "empty") for slot in range(zone.get("slots", 0))]
            while slots[-1:] == ["empty"]:
                slots.pop()
            ids = slots if zone["kind"] == "row" else [card["id"] for card in zone["cards"]]
            yield f"{_named(zone)}: [{', '.join(map(_yaml, ids))}]"


def _named(owned: Json) -> str:
    return f"{owned['seat']}.{owned['name']}" if "seat" in owned else str(owned["name"])
