"""The designer's words in a game's rules: labels, prompts and messages."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from tts_export.model.names import label as label_of
from tts_export.rules.compiled import Rules
from tts_export.rules.notation import TERMS
from tts_export.rules.program import Code, CompiledStep, Program, all_actions, walk
from tts_export.rules.scope import DeclaredNames
from tts_export.support.problems import Place
from tts_export.translation.message import Message

_GAME_FILE = Place("game.yaml")
_BRACES = " Keep what is in braces."
_SHOWN_KEYS = ("prompt", "text", "refusal", "requires", "for")
_AN_ID = re.compile("[a-z0-9_-]+")
_SHOWN_IN_LUA = ("label", "prompt", "refusal", "group", "help")
_LUA_ESCAPES = {"n": "\n", "t": "\t"}


def rule_messages(rules: Rules) -> Iterator[Message]:
    for zone in rules.zones.values():
        yield Message("label", zone.label, "A place for cards, as the mats name it.", zone.place, zone.name)
    if not (rules.program and rules.names):
        return
    yield from _labels(rules.program)
    yield from _actions(rules.program)
    for text, (key, place) in rules.names.shown_texts.items():
        if key not in _SHOWN_KEYS and _AN_ID.fullmatch(text):
            continue  # A step of the game's Lua takes texts of any kind.
        role = {"prompt": "A question to a player.", "text": "Said to the players, or noted on a card."}
        note = role.get(key, "Why something happens, or is not allowed.") + _BRACES * ("{" in text)
        yield Message("text", text, note, place)
    for name, steps in rules.program["blocks"].items():
        place = rules.names.places.get(name, _GAME_FILE)
        for step in steps:
            yield from (Message("text", each, "An answer to a question.", place) for each in _answers(step))
            for text in _put_into_words(list(step["args"].values())):
                yield Message("text", text, "Put into a longer text.", place)
    yield from _in_notebook(rules.program, rules.names, " ".join(rules.summary.values()))
    for file, script in rules.scripts.items():
        yield from _in_lua(script, file)


def _in_notebook(program: Program, names: DeclaredNames, notebook: str) -> Iterator[Message]:
    """The names that have no label, and that the notebook shows all the same."""
    definitions = (*names.formulas.values(), *names.named_steps.values())
    declared = (
        *(*names.variables, *names.constants, *names.tables, *names.formulas, *names.named_steps),
        *(*sorted(names.own_events), *names.queries),
        *(parameter for each in definitions for parameter in each.parameters),
        *(step["into"] for steps in program["blocks"].values() for step in steps if "into" in step),
    )
    fields = {name for kind in names.game.card_types.values() for name in kind.fields}
    for name in dict.fromkeys(declared):
        is_worded = names.labels.get(name) or name in fields or (name in TERMS and name not in names.labels)
        either = "|".join(map(re.escape, (label_of(name), name.replace("_", " "))))
        if not is_worded and re.search(rf"\b({either})\b", notebook, re.IGNORECASE):
            note = f'The name "{name}" in the rules, which only the notebook shows.'
            yield Message("label", label_of(name), note, _GAME_FILE, name)


def _labels(program: Program) -> Iterator[Message]:
    def label(text: str, note: str) -> Message:
        return Message("label", text, note, _GAME_FILE, text)

    yield label(program["round_name"], "What the table calls a round.")
    yield from (label(phase["name"], "A phase of the game.") for phase in program["phases"])
    yield from (label(each["name"], "A part of a round that repeats.") for each in program["repeats"])
    for counter in program["counters"]:
        yield label(counter["label"], "The heading of a counter.")
        note = f'The counter {counter["label"]} after a number, as in "3 {counter["many"]}".'
        yield Message("counter", counter["one"], note, _GAME_FILE, counter["name"], plural=counter["many"])
    for variable in program["variables"]:
        yield label(variable.get("label", ""), "Something that the panel keeps track of.")
        yield from (label(each, f"A value of {variable['name']}.") for each in variable.get("choices", ()))
    for option in program["options"]:
        about = f'the option "{option["label"]}"'
        yield label(option["label"], "An option in the lobby.")
        yield from (label(each, f"A choice for {about}.") for each in option.get("choices", ()))
        yield Message("text", option.get("help", ""), f"The tooltip of {about}.", _GAME_FILE)
    for tool in program["by_hand"]["tools"]:
        yield from (
            label(each["label"], f'What the tool "{tool["label"]}" asks for.') for each in tool["ask"]
        )
        for text in (text for each in tool["ask"] for text in _literals(each.get("from"))):
            yield label(text, f'An answer for the tool "{tool["label"]}".')


def _actions(program: Program) -> Iterator[Message]:
    actions: list[Mapping[str, Any]] = [*all_actions(program["phases"]), *program["responses"]]
    for action in (*actions, *program["by_hand"]["tools"]):
        note = 'A button. A card\'s name may follow it, as in "Buy Lantern".'
        yield Message("action", action["label"], note, _GAME_FILE, action["name"])
        yield Message("label", action.get("group", ""), "A heading over some buttons.", _GAME_FILE)


def _answers(step: CompiledStep) -> Iterator[str]:
    if step["op"] == "choose":
        yield from _literals(step["args"].get("from"))
    elif step["op"] in ("choose_option", "vote") and isinstance(quoted := step["args"].get("options"), list):
        options = quoted[1] if isinstance(quoted[1], list) else []
        yield from (str(option[0] if isinstance(option, list) else option) for option in options)


def _put_into_words(code: list[Code]) -> Iterator[str]:
    """The texts in braces, as in `{"wins" if ahead else "loses"}`."""
    for operation in walk(code):
        if operation[:1] == ["words"]:
            yield from (text for shown in operation[2::2] for text in _literals(shown))


def _literals(code: Code | None) -> Iterator[str]:
    """The texts that an expression is seen to give."""
    match code:
        case str():
            yield code
        case ["items" | "list", *values] | ["if", _, *values]:
            yield from (text for value in values for text in _literals(value))
        case ["where" | "without" | "take", values, *_]:
            yield from _literals(values)


def _in_lua(script: str, file: str) -> Iterator[Message]:
    """Only whole texts. One that is joined with `..` can't be looked up."""
    from tts_export.rules.lua_tree import Node, called, kind
    from tts_export.rules.lua_tree import walk as walk_lua

    def text(node: Node) -> str:
        if kind(node) != "String":
            return ""
        return str(node.raw if node.is_long else re.sub(r"\\(\D)", _unescaped, node.raw))

    for node in (visit.node for visit in walk_lua(script)):
        place = Place(file, node.line)
        if kind(node) == "Call" and called(node) == "message" and node.args[1:]:
            fields = getattr(node.args[1], "fields", ())
            forms = {getattr(each.key, "id", ""): text(each.value) for each in fields}
            note = f"A message to the players.{_BRACES}"
            if forms.get("one") and forms.get("other"):
                yield Message("message", forms["one"], note, place, plural=forms["other"])
            else:
                yield Message("text", text(node.args[1]) or forms.get("other", ""), note, place)
        elif kind(node) == "Call" and called(node) == "say" and node.args:
            yield Message("text", text(node.args[0]), "Said to the players.", place)
        elif kind(node) == "Field" and (key := getattr(node.key, "id", "")) in _SHOWN_IN_LUA:
            yield Message("text", text(node.value), f"A {key} in the game's Lua.", place)


def _unescaped(escape: re.Match[str]) -> str:
    return _LUA_ESCAPES.get(escape[1], escape[1])
