"""Expressions about a card as it is printed, for templates, decks, text and stats.

They are compiled like any rule's, and run by the engine's own evaluator, through lua/check/printed.lua.
"""

import re
import threading
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from tts_export.model.card import Card, Value
from tts_export.model.game import Game
from tts_export.model.names import IN_NAME
from tts_export.rules.definitions import declare_definitions
from tts_export.rules.expression import compile_expression
from tts_export.rules.kinds import KINDS, convert
from tts_export.rules.names import declare_names
from tts_export.rules.program import Code, CompiledCard, FieldValue, walk
from tts_export.rules.scope import DeclaredNames, Scope
from tts_export.rules.syntax import ExpressionError
from tts_export.source.node import entries
from tts_export.support import resources
from tts_export.support.lua_tables import to_lua
from tts_export.support.problems import Place, Problems

# The operations that read nothing of a game in play.
OPERATIONS = frozenset(
    """
    + - * // % < <= > >= == != and or not if in min max abs number field about var with
    list items range count first take from position append join without reversed
    where some each sorted most least sum distinct group sets sums runs
    """.split()  # noqa: SIM905
)
_SHOWN = ("number", "stat", "text", "boolean", "numbers", "texts", "any")
# Where an operation has the name that was typed.
_NAMED_AT = dict.fromkeys(("counter", "zone", "variable", "option", "var"), 1) | {"where_is": 2}
_TROUBLES = {"trouble.zero": "divides by zero, which gives 0", "trouble.long_list": "has too long a list"}
_MENTIONS_CARD = re.compile(r"(?<![\w.])(?:card|it)\.[^\W\d]|\(\s*card\s*[,)]")
_LOCK = threading.Lock()  # The preview draws on several threads, and the evaluator counts its work.


def printed_facts(card: Card, order: int) -> CompiledCard:
    fields: dict[str, FieldValue] = {
        name: list(v) if isinstance(v, tuple) else v for name, v in card.fields.items()
    }
    facts: CompiledCard = {"name": card.name, "type": card.type, "order": order, "fields": fields}
    return {**facts, "tags": list(card.tags)} if card.tags else facts


def load_check(module: str) -> tuple[Any, Any]:
    """A new Lua runtime, and the function that a module of lua/check gives there."""
    from lupa.lua52 import LuaRuntime  # Starting Lua is slow, and few games need it.

    def source_of(name: str) -> str:
        return (resources.LUA / f"{name.replace('.', '/')}.lua").read_text(encoding="utf-8")

    lua = LuaRuntime(register_eval=False, register_builtins=False)
    return lua, lua.execute(source_of(f"check.{module}"), source_of)


@cache
def _evaluator() -> tuple[Any, Any]:
    return load_check("printed")


@dataclass(frozen=True)
class PrintedExpression:
    source: str
    code: Code

    @cached_property
    def _in_lua(self) -> Any:
        return to_lua(_evaluator()[0], self.code)

    def of(self, card: Card | None, place: Place, problems: Problems) -> Value:
        """A back or a piece has no card, and its fields are 0 or empty."""
        with _LOCK:
            facts = card is not None and {**printed_facts(card, 0), "id": card.id.partition("~")[0]}
            lua, evaluate = _evaluator()
            in_lua = to_lua(lua, facts)
            found, trouble = evaluate(self._in_lua, lua.table(card=in_lua, it=in_lua))
            if found is not None and not isinstance(found, str | int | float):
                found = tuple(found[index] for index in range(1, len(found) + 1))
        if trouble:
            problems.warning(place, f'"{self.source}" {_TROUBLES[trouble]}', card.name if card else "")
        value: Value = "" if found is None else found
        return value


class _EveryWord(set[str]):
    def __contains__(self, word: object) -> bool:
        return True


class PrintedExpressions:
    """`card` and `it` are both the card. Constants and formulas work, but nothing that changes in play."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._compiled: dict[tuple[str, bool], PrintedExpression] = {}
        headings = (name for key in ("constants", "formulas") for name in entries(game.sections.get(key)))
        self._defined = {heading.partition("(")[0].strip() for heading in headings}

    @cached_property
    def _scope(self) -> Scope:
        # The rules report what is wrong with their own declarations.
        scope = Scope(DeclaredNames(self._game), Problems())
        declare_definitions(declare_names(scope), scope)
        if not self._game.cards:  # A worker has none, so no ids or tags; the words were checked before.
            scope.names.words = _EveryWord()
        # With a player in reach, `coins` gets as far as the message that it is not known yet.
        return scope.knowing({"card": "card", "it": "card", "player": "player"})

    def is_meant(self, text: str) -> bool:
        if text in self._game.icons or re.match(r"\s*[\w-]+\s*:", text):  # An icon, or an SVG's style.
            return False
        words = (
            [text] if re.fullmatch(f"(?:{IN_NAME}|-)+", text) else re.findall(rf"(?<![\w.]){IN_NAME}+", text)
        )
        return bool(_MENTIONS_CARD.search(text)) or not self._defined.isdisjoint(words)

    def compile(self, source: str, is_condition: bool = False) -> PrintedExpression | str:
        """The expression, or else what is wrong with it."""
        if (source, is_condition) not in self._compiled:
            try:
                self._compiled[source, is_condition] = PrintedExpression(
                    source, self._code(source, is_condition)
                )
            except ExpressionError as error:
                return str(error)
        return self._compiled[source, is_condition]

    def used(self) -> frozenset[str]:
        return frozenset(self._scope.names.used if self._compiled else ())

    def _code(self, source: str, is_condition: bool) -> Code:
        value = compile_expression(source, self._scope)
        if in_play := [it for it in walk(value.code) if it[0] not in OPERATIONS or it == ["var", "player"]]:
            named = (it[_NAMED_AT[str(it[0])]] for it in in_play if it[0] in _NAMED_AT)
            remedy = "use the card's fields, constants, and formulas of those"
            name = next(named, "text(...)" if in_play[0][0] == "words" else in_play[0][0])
            raise ExpressionError(f'"{name}" is known only during play; {remedy}')
        if is_condition:
            return ["not", ["not", convert(value, "boolean")]]
        if value.kind not in _SHOWN:
            raise ExpressionError(f"{KINDS[value.kind]} cannot be printed; write a field, such as card.name")
        return value.code
