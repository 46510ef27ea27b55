"""All that the engine and the table say is in the one catalogue, and all that is there is said."""

import re

import pytest
from lupa.lua52 import LuaRuntime

from tts_export.rules.lua_tree import kind, literal, walk
from tts_export.rules.lua_values import Values
from tts_export.support import resources

pytestmark = pytest.mark.xdist_group("catalogue")

CATALOGUE = resources.LUA / "engine/words/english.lua"
# A push reports to the command line, and not to players.
FILES = [
    *(path for path in sorted((resources.LUA / "engine").rglob("*.lua")) if path != CATALOGUE),
    *sorted((resources.LUA / "table").glob("*.lua")),
    # A highlight is all markup.
    *(path for path in sorted((resources.LUA / "table/controls").glob("*.lua")) if path.stem != "highlights"),
    *sorted(resources.LUA.glob("**/overlay/*.lua")),
    *sorted((resources.LUA / "support").glob("*.lua")),
]
# Their texts are for whoever wrote a game's Lua wrongly.
ERRORS = {"error", "assert", "require_that", "guard.require_that"}
ENGLISH = re.compile(r"[A-Za-z']+[,.:;]? | [A-Za-z]|[a-z][.?!]$|^[A-Z][A-Za-z]+$")
NOT_FOR_PLAYERS = {
    *("Admin", "Bag", "Card", "Deck", "Game", "Grey", "Host", "Infinite"),  # TTS's names, and the panel's.
    *("tts-export card 1", "tts-export state ", "^tts%-export state ([0-9]+)"),  # Stored formats.
    *("b ", "i ", " x "),  # Markup, and a deck list's sign.
    *("^%([^:]+: line (%d+), col[^)]+%): ?", '^%[string "[^"]*"%]:(%d+): '),  # Positions in Lua's errors.
    *("game.", "deck.", "named."),  # How some messages' codes start.
    "a query or a list of offers cannot change the game; do this in a step",
    'the board has no space "',
}


def dotted(node):
    if kind(node) == "Index" and node.dotted:
        return f"{dotted(node.value)}.{node.idx.id}"
    return getattr(node, "id", "")


def codes_of(node, values):
    """Each code that an expression can give: a text, a choice of texts, or an entry of a table of them."""
    node = values.origin(node)
    match kind(node):
        case "String":
            return [literal(node)]
        case "AndLoOp":
            return codes_of(node.right, values)
        case "OrLoOp":
            return codes_of(node.left, values) + codes_of(node.right, values)
        case "Index":
            return [literal(field.value) for field in values.origin(node.value).fields]
    raise AssertionError(f"line {values.visit(node).line}: write the code out")


def uses_in(visits):
    values = Values(visits)
    for visit in visits:
        if kind(visit.node) == "Call" and dotted(visit.node.func) in ("messages.new", "engine.message"):
            code, *given = visit.node.args
            names = {field.key.id for table in given for field in values.origin(table).fields}
            yield from ((each, names) for each in codes_of(code, values))


def english_in(visits):
    for visit in visits:
        text = literal(visit.node) if kind(visit.node) == "String" else ""
        if ENGLISH.search(text) and text not in NOT_FOR_PLAYERS:
            outer = visit
            while outer and not (kind(outer.node) == "Call" and dotted(outer.node.func) in ERRORS):
                outer = outer.parent
            if not outer:
                yield text


@pytest.fixture(scope="module")
def sources():
    return {
        path.relative_to(resources.LUA).as_posix(): list(walk(path.read_text(encoding="utf-8")))
        for path in FILES
    }


@pytest.fixture(scope="module")
def catalogue():
    """The names of each message's values."""
    names = {}
    for code, wording in LuaRuntime().execute(CATALOGUE.read_text(encoding="utf-8")).items():
        forms = wording if isinstance(wording, str) else f"{{count}}{wording['one']}{wording['other']}"
        names[code] = set(re.findall(r"\{(\w+),?\}", forms))
    return names


def test_each_message_is_given_exactly_its_values(sources, catalogue):
    uses = [(file, *use) for file, visits in sources.items() for use in uses_in(visits)]
    assert [(file, code, names) for file, code, names in uses if catalogue.get(code) != names] == []


def test_each_message_is_used(sources, catalogue):
    assert catalogue.keys() - {code for visits in sources.values() for code, _ in uses_in(visits)} == set()


def test_no_code_is_listed_twice_or_could_be_a_games(catalogue):
    listed = re.findall(r'^  \["(.+?)"\] =', CATALOGUE.read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(listed) == sorted(code for code in catalogue if not code.startswith("game."))


def test_no_english_is_left_in_the_code(sources):
    assert [(file, text) for file, visits in sources.items() for text in english_in(visits)] == []


@pytest.mark.parametrize("words", ['"Time is up."', 'seat .. " wins"', '"Pass"', '"Rules: " .. mode'])
def test_english_would_be_found(words):
    assert list(english_in(list(walk(f"log.say({words})"))))
