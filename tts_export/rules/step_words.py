"""Lists of steps in English, for the notebook.

In a step's wording, `{key}` is that key's value, `{key:cards}` a number of cards, and `{key:each}` one
item of a list. A part in square brackets is said only if its key was given.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from tts_export.rules.blocks import Steps
from tts_export.rules.english import English, listed
from tts_export.rules.notation import TERM, describer
from tts_export.rules.scope import Scope
from tts_export.rules.shapes import CONDITION, Formula, Key, OneOf, Pairs, Shape, Words, entries, items
from tts_export.rules.step import Written
from tts_export.rules.steps.keys import VOCABULARY, Quoted
from tts_export.source.node import Node
from tts_export.support.problems import Place

INDENT = "    "
# The code under which each step's wording is translated.
STEP = "step"


def block_lines(name: str | None, scope: Scope, you: str = "you") -> Iterator[str]:
    for written in scope.written.get(name or "", []):
        if not _only_reports(written):
            yield from _step_lines(written, you)


def _only_reports(written: Written) -> bool:
    """A pause, or a line that tells how things stand, is no rule. Fixed words may be one, so they stay."""
    is_say = written.step is VOCABULARY["say"] and isinstance(written.args.get("text"), list)
    return is_say or written.step is VOCABULARY["pause"]


def indented(lines: Iterator[str] | list[str]) -> list[str]:
    return [INDENT + line for line in lines]


def sentence(words: str, end: str = ".") -> str:
    words = re.sub(r",(?=,|$)", "", words)
    is_closed = end == "." and words.endswith(('."', '?"', '!"', "."))
    return words[:1].upper() + words[1:] + ("" if is_closed else end)


def source_of(node: Node) -> str:
    if isinstance(node.value, list):
        return f"[{', '.join(map(source_of, node.value))}]"
    return str(node.value or '""').strip()


def _name_words(name: str, shape: Shape, english: English) -> str:
    if english.language.changes_nothing:
        return name.replace("_", " ")
    return english.language.coded(TERM, name) if isinstance(shape, OneOf) else english.label(name)


def _value_words(key: Key, node: Node, english: English, form: str = "") -> str:
    shape = key.shape.inner if isinstance(key.shape, Quoted) else key.shape
    english, source = replace(english, scope=english.scope.knowing(key.knows)), source_of(node)
    if isinstance(shape, Words):
        return english.words(source)
    if not isinstance(shape, Formula):
        names = [_name_words(source_of(item), shape, english) for item in items(node)]
        return listed(names, "or", english.language)
    if shape == CONDITION:
        return english.holds(source)
    words = {"cards": english.cards, "each": english.each}.get(form, english)(source)
    return "them" if words == "they" else words


def _step_lines(written: Written, you: str) -> Iterator[str]:
    step, given, _, scope = written
    english, keys, words = describer(scope, you), step.record.keys, scope.names.game.words

    def filled(match: re.Match[str]) -> str:
        key, _, form = match[1].partition(":")
        node = given.get(key) or Node(keys[key].default, Place(""))
        # A step that is read once for each player, as `deal` is, speaks of them.
        return _value_words(
            keys[key], node, replace(english, you="they") if keys[key].knows else english, form
        )

    wording = words.coded(STEP, step.wording)
    wording = re.sub(r"\[([^\[{]*\{([^}:]+)[^\]]*)\]", lambda match: match[1] * (match[2] in given), wording)
    said = re.sub(r"\{([^{}]+)\}", filled, wording)
    said = re.sub(r"^(add|put|make|give|bring) you ", r"\1 yourself ", said)
    said = re.sub(r"^add minus (.+) to ", r"take \1 from ", said)
    if "as" in given and "{as}" not in wording:
        name = _name_words(source_of(given["as"]), keys["as"].shape, english)
        said = words("{step}, and call the result the {name}", step=said, name=name)
    if "when" in given:
        said = words("if {condition}, {step}", condition=english.holds(source_of(given["when"])), step=said)
    is_about_others = "player" in scope.each or "players" in keys
    inner = list(_inner_lines(written, "they" if is_about_others else you))
    if inner or step not in (VOCABULARY["if"], VOCABULARY["for_each"]):
        yield sentence(said, ":" if inner else ".")
        yield from inner


def _inner_lines(written: Written, you: str) -> Iterator[str]:
    step, given, args, scope = written
    words = scope.names.game.words
    for name, key in step.keys.items():
        if isinstance(key.shape, Steps) and name in args:
            lines = indented(block_lines(str(args[name]), scope, you))
            has_else = name == "then" and "else" in args and any(block_lines(str(args["else"]), scope))
            yield from [words("Otherwise:")] if name == "else" and lines else []
            yield from lines or indented([words("Nothing happens.")] * has_else)
        elif isinstance(key.shape, Quoted) and isinstance(key.shape.inner, Pairs) and name in given:
            for label in entries(given[name], name, scope):
                lines = indented(block_lines(scope.inside(name).inside(label).path, scope, you))
                yield from indented([words.text(label) + (":" if lines else "."), *lines])
