"""Rules that are well formed, but can never do anything, or not what they seem to."""

from collections.abc import Iterator

from tts_export.rules.events import EVENTS, ZONE_EVENTS
from tts_export.rules.names import section
from tts_export.rules.program import Code, Program, all_actions, walk
from tts_export.rules.scope import Scope
from tts_export.rules.secrets import Blocks, operations_of
from tts_export.rules.shapes import items
from tts_export.support.problems import Place

# These come before their first phase has begun.
_BEFORE_THE_PHASE = ("turn_start", "any_turn_start", "round_start")


def warn_of_unscripted_effects(scope: Scope) -> None:
    card = next(
        (card for card in scope.names.game.cards.values() if card.effects and card.effects.value), None
    )
    if card:
        message = 'effects do nothing until game.yaml has a "turn" in which cards are played'
        scope.problems.warning(card.place_of("effects"), message, card.name)


def warn_of_idle_rules(program: Program, has_lua: bool, scope: Scope) -> None:
    if scope.problems.has_errors:
        return  # A rule that is missing for a mistake would make others look idle.
    for ending, node in zip(program["endings"], items(section("end", scope)), strict=True):
        if not ending.keys() & {"winner", "steps"}:
            message = 'nobody wins; add a "winner", such as {most: score}, players or nothing'
            scope.problems.warning(node.place, message, "end")
    possible = {action["kind"] for action in (*all_actions(program["phases"]), *program["responses"])}
    possible |= {step["op"] for block in program["blocks"].values() for step in block}
    possible |= {"draw"} if "deal" in possible else set()
    in_play = any(zone.get("in_play") for zone in program["zones"])
    warned: set[str] = set()
    for card in scope.names.game.cards.values():
        if "modifiers" in program["cards"][card.id] and not in_play:
            message = 'while_in_play never applies: no zone has "in_play: true"'
            scope.problems.warning(card.place_of("effects"), message, card.name)
        for event in program["cards"][card.id].get("effects", {}).keys() - warned:
            if reason := _never(event, possible, in_play, has_lua):
                warned.add(event)
                scope.problems.warning(
                    card.place_of("effects"), f"on_{event} never runs: {reason}", card.name
                )


def _never(event: str, possible: set[str], in_play: bool, has_lua: bool) -> str:
    if (
        event.startswith("any_")
        or (event in ZONE_EVENTS and not has_lua)
        or (event in EVENTS and "card" not in EVENTS[event])
    ):
        return "" if in_play else 'no zone has "in_play: true"'
    if event in EVENTS and event not in possible and not has_lua:
        return f'no action or step is of the kind "{event}"'
    return ""


def warn_of_early_phases(program: Program, scope: Scope) -> None:
    rules = [] if scope.problems.has_errors else list(_before_the_phase(program, scope))
    if not rules:
        return
    blocks = Blocks(program)
    for place, subject, moment, block, condition in rules:
        operations = (each for step in blocks.within(block) for each in operations_of(step))
        if any(each == ["phase"] for each in (*walk(condition), *operations)):
            better = moment.replace("turn", "phase").replace("round", "phase")
            message = (
                f'at {moment}, "phase" is still the previous phase; use {better} to test for the new one'
            )
            scope.problems.warning(place, message, subject)


def _before_the_phase(program: Program, scope: Scope) -> Iterator[tuple[Place, str, str, str, Code]]:
    """Each such trigger and effect: its place, its subject, its moment as typed, its steps and its `when`."""
    for trigger, node in zip(program["triggers"], items(section("triggers", scope)), strict=True):
        if trigger["on"] in _BEFORE_THE_PHASE:
            yield node.place, "triggers", trigger["on"], trigger["steps"], trigger.get("when", True)
    for card in scope.names.game.cards.values():
        front = program["cards"][card.id]
        for face, compiled in ((card, front), (card.reverse, front.get("reverse"))):
            for event, block in compiled.get("effects", {}).items() if compiled else ():
                if face and event in _BEFORE_THE_PHASE:
                    yield face.place_of("effects"), face.name, f"on_{event}", block, True
