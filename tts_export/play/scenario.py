"""Run a scenario: arrange, act, expect."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from tts_export.headless import ScriptError
from tts_export.play.driver import Driver, PlayError
from tts_export.play.scenario_file import Event, Scenario
from tts_export.play.setting import Setting, dice_seed
from tts_export.rules.kinds import Typed
from tts_export.rules.program import zone_named
from tts_export.source.scalars import boolean
from tts_export.support.problems import Problem
from tts_export.support.processes import ProcessPool


class Verdict(NamedTuple):
    """`problem` is None if the scenario passed. `log` is what was said up to a failure."""

    scenario: Scenario
    problem: Problem | None
    log: list[str]


def scenario_pool(at_table: bool) -> ProcessPool:
    return ProcessPool("playing scenarios", preload=__name__, slow=at_table)


def run_scenario(setting: Setting, scenario: Scenario) -> Verdict:
    place, match = scenario.place, None
    try:
        match = setting.open(
            scenario.players, scenario.seed, dice_seed(scenario.seed) if scenario.recorded else None
        )
        if scenario.recorded:
            match.hold_still()
        if scenario.before:
            match.probe("stop_before", scenario.before)
        match.start(scenario.options)
        run = _Run(match)
        for event in scenario.events:
            place = event.place
            getattr(run, event.kind)(event)
    except (PlayError, ScriptError) as error:
        log = [said.words for said in match.said] if match else []
        return Verdict(scenario, Problem(place, setting.explain(error), scenario.name), log)
    return Verdict(scenario, None, [])


def _listed(values: Iterable[object]) -> str:
    return f"[{', '.join(str(value) or 'empty' for value in values)}]"


def _same_words(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


class _Run:
    """Each kind of event has a method, which raises PlayError if the game does otherwise."""

    def __init__(self, match: Driver) -> None:
        self._match = match
        self._first_line = len(match.said)

    def arrange(self, event: Event) -> None:
        self._match.arrange(event.detail)
        if complaint := self._match.probe("complaint"):
            raise PlayError(f"this cannot be arranged: {complaint}")

    def dice(self, event: Event) -> None:
        self._match.probe("load_dice", event.detail)

    def host(self, event: Event) -> None:
        self._match.host(event.detail)

    def command(self, event: Event) -> None:
        self._match.command(event.detail)

    def wait(self, event: Event) -> None:
        self._match.wait(event.detail)

    def reload(self, event: Event) -> None:
        self._match.reload()

    def move(self, event: Event) -> None:
        seat, words = event.subject, event.detail
        if words == "undo":
            if event.wanted:
                _check_refusal(event, self._match.probe("undo_refusal", seat))
            self._match.undo(seat)
            return
        buttons = self._match.probe("buttons", seat)
        index = find_button(buttons, words)
        if index is None:
            raise PlayError(f'{seat} has no button for "{words}"{_remedy(buttons, words)}')
        _check_refusal(event, buttons[index]["refusal"])
        self._match.press(seat, index, words.partition(" ")[2] if buttons[index]["typed"] else "")

    def drag(self, event: Event) -> None:
        seat, (id, onto) = event.subject, event.detail
        card = self._reach_for(id, seat)["card"]
        to = onto if onto in self._match.seats else self._reach_for(onto, seat, card)["at"]
        self._gesture(event._replace(detail=f"drag {id} onto {onto}"), self._match.drag, card, to)

    def flip(self, event: Event) -> None:
        if not (card := self._match.probe("first_in", event.detail, event.subject)):
            raise PlayError(f"there is no card to flip in {event.detail}")
        self._gesture(event._replace(detail=f"flip {event.detail}"), self._match.flip, card)

    def _reach_for(self, id: str, seat: str, *dragged: str) -> Any:
        copy = self._match.probe("reach_for", id, seat, *dragged)
        if not copy:
            raise PlayError(f"no {id} is within reach; arrange one in a hand, a row or on top of a pile")
        return copy

    def _gesture(self, event: Event, make: Callable[..., None], *arguments: str) -> None:
        """It was refused if its player was told something, and the log says nothing."""
        heard = len(self._match.said)
        make(event.subject, *arguments)
        said = self._match.said[heard:]
        is_refused = all(each.seat == event.subject for each in said)
        _check_refusal(event, " ".join(each.words for each in said) if is_refused else "")

    def _compare(self, event: Event, found: list[Any], wanted: list[Any], single: bool = False) -> None:
        if found != wanted:
            shown = [
                ", ".join(values) or "nothing" if single else _listed(values) for values in (found, wanted)
            ]
            raise PlayError(f"{event.subject} is {shown[0]}, but should be {shown[1]}")

    def value(self, event: Event) -> None:
        typed: Typed = event.detail
        value = self._match.probe("slots" if typed.kind == "zone" else "value", typed.code)
        wanted = [word for word in event.wanted if word != "nothing"]
        if typed.kind == "boolean":
            found = [str(bool(value)).lower()]
        else:
            found = [
                str(item) for item in (value if isinstance(value, list) else [value]) if item is not False
            ]
        if typed.kind in ("zone", "cards", "card"):
            found = [card.partition("~")[0] for card in found]
        if typed.kind == "zone":
            found, wanted = _trimmed(found), _trimmed(wanted)
            if zone_named(typed.code) == "hand":
                found, wanted = sorted(found), sorted(wanted)
        self._compare(event, found, wanted, single=not isinstance(value, list))

    def winners(self, event: Event) -> None:
        status = self._match.status()
        if status.stage != "over":
            raise PlayError("the game should be over, but is not")
        self._compare(event, sorted(status.winners), sorted(event.wanted))

    def over(self, event: Event) -> None:
        found = str(self._match.status().stage == "over").lower()
        self._compare(event, [found], event.wanted, single=True)

    def choices(self, event: Event) -> None:
        awaited = self._match.status().awaited
        buttons = self._match.probe("buttons", awaited[0]) if awaited else []
        answers = [button for button in buttons if button["action"] == "choose"]
        found = [b["label"] if b["label"] in event.wanted else b["card"] or b["label"] for b in answers]
        self._compare(event, sorted(found), sorted(event.wanted))

    def _logged(self, words: str) -> bool:
        return any(words in said.words for said in self._match.said[self._first_line :] if not said.seat)

    def log(self, event: Event) -> None:
        for words in event.wanted:
            if not self._logged(words):
                raise PlayError(f'the log should say "{words}", but does not')

    def not_in_log(self, event: Event) -> None:
        for words in filter(self._logged, event.wanted):
            raise PlayError(f'the log says "{words}", but should not')


def _remedy(buttons: list[Mapping[str, str]], words: str) -> str:
    """For a move that names no button. It may be a button and then its target, as in "raise 5"."""
    parts = words.split()
    for size in range(len(parts) - 1, 0, -1):
        move, target = " ".join(parts[:size]), " ".join(parts[size:])
        index = find_button(buttons, move)
        if index is not None and buttons[index]["has_target"]:
            return f'; write "{move}", and then "choose {target}" as a move of its own'
    return ", only " + _listed(f'"{button["label"]}"' for button in buttons if not button["is_hidden"])


def _check_refusal(event: Event, refusal: str) -> None:
    wanted = event.wanted if event.wanted and boolean(event.wanted) is not False else ""
    if refusal and not wanted:
        raise PlayError(f'"{event.detail}" was refused: {refusal}')
    if wanted and not (refusal and (wanted in refusal or boolean(wanted))):
        found = f'was refused with "{refusal}"' if refusal else "was allowed"
        raise PlayError(f'"{event.detail}" {found}, but should be refused with "{wanted}"')


def _trimmed(slots: list[str]) -> list[str]:
    return slots[: max((index + 1 for index, card in enumerate(slots) if card), default=0)]


def find_button(buttons: list[Mapping[str, str]], words: str) -> int | None:
    """By its action and its card's id, as in "buy jade-dragon", or else by its label."""
    action, _, rest = words.partition(" ")
    tests: tuple[Callable[[Mapping[str, str]], object], ...] = (
        lambda b: b["action"] == action and b["card"] == rest and not b["typed"],
        lambda b: _same_words(b["label"], words) or (b["action"] == action and _same_words(b["label"], rest)),
        # "choose 9" types a number, though a button for 90 has it in its label.
        lambda b: action == "choose" and b["typed"] and rest.lstrip("-").isdecimal(),
        lambda b: b["action"] == action and rest and rest.casefold() in b["label"].casefold(),
        lambda b: action == "choose" and b["typed"],
    )
    return next((index for test in tests for index, button in enumerate(buttons) if test(button)), None)
