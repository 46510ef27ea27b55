import pytest

from tts_export.rules.lint import lint_lua
from tts_export.support import resources
from tts_export.support.problems import Problems

BRACKETS = 'after "or" or "and", TTS keeps every result of a call; put it in brackets: a or (f())'
SOMETIMES = "this function does not always return a value, which can fail in TTS; add return nil"
CRASHES = "%f, or a $ that is not last, crashes some versions of TTS; for a dollar sign, write %$"
TIES = "a sort's function must use < or >, not <= or >=, or TTS stops with an error"

FAULTS = {
    "local x": "in TTS a local with no value can hold rubbish; write local x = nil",
    "local a, b = 1": "in TTS a local with no value can hold rubbish; write local b = nil",
    "goto done ::done::": "goto can loop for ever in TTS; use if, break or a function",
    "io.open('a')": "io is not available in TTS",
    "x = os.getenv('a')": "os.getenv is not available in TTS",
    "do local load = 1 end load('')": "load is not available in TTS",
    "f(unpack(t))": "unpack is not part of Lua 5.2; write table.unpack",
    "x = bit32.band(1, 2)": "bit32 gives wrong answers in TTS; use arithmetic",
    "x = math.random(6)": (
        "math.random draws other numbers in TTS, so a game could not be replayed; use the game's dice"
    ),
    "x = math.fmod(5, 3)": "math.fmod gives other answers in TTS; use %",
    "x = select('#', ...)": 'select("#", ...) counts wrongly in TTS; pass a list instead',
    "x = { a or f() }": BRACKETS,
    "return a or s:gsub('a', 'b')": BRACKETS,
    "local function f() return 1, 2 end g(a and f())": BRACKETS,
    "function f() if a then return 1 end end": SOMETIMES,
    "function f() if a then return end return 1 end": SOMETIMES,
    "local function f() end x = type(f())": "f returns nothing, so type fails in TTS; add return nil",
    "i, t[i] = 2, 'x'": "i is both set and used as an index, which TTS gets wrong; use two statements",
    "local a = 1 local function f() a = 2 return 1 end x = a + f()": (
        "f changes a after TTS has read it; call it beforehand"
    ),
    "x = { 1, nil, 3 }": "a list ends at its first nil in TTS; use false instead",
    "x = { __mode = 'k' }": "TTS ignores __mode; clear the entries yourself",
    "table.insert(t, 1, nil)": "inserting nil adds a wrong item in TTS; leave it out",
    "table.sort(t, function(a, b) return a <= b end)": TIES,
    "local function by(a, b) return a >= b end table.sort(t, by)": TIES,
    "x = name < 'M'": "warning: TTS puts text in another order; compare numbers instead",
    "x = #'é'": "text that is not ASCII has another length in TTS; don't measure it",
    r"x = '\195\169'": "an escape above \\127 means another character in TTS; type the character itself",
    "s:find('%f[%w]')": CRASHES,
    "string.match(s, '$5')": CRASHES,
    "s:match('^%s*(.-)%s*$')": (
        "warning: in TTS, .- and .* fail on text over 60 characters; use a class such as [^,]*"
    ),
    "x = 5 % -3": "% with a negative divisor gives other answers in TTS; use a positive one",
    "x = 1 / 0": "dividing by 0 gives other answers in TTS; for infinity, use math.huge",
    "x = 2 ^ 60": "numbers above 2^53 are not exact, and differ in TTS",
    "x = 1e15": "warning: TTS prints numbers this large differently; stay below 1e14",
    "x = 1.5 .. ''": "in TTS, .. writes a fraction with a comma on some computers; use tostring",
    "error({ code = 1 })": "TTS can only throw text; pass error a string",
    "if a != b then end": "this is not valid Lua: 'then' expected near '!'; for \"not equal\", write ~=",
    "x += 1": "this is not valid Lua: syntax error near '+'; write x = x + 1; Lua has no +=",
    "if a then": "this is not valid Lua: 'end' expected at the end of the file",
}


def lint(text, file="rules/extra.lua"):
    problems = Problems()
    lint_lua(text, file, problems)
    return [str(problem) for problem in problems]


@pytest.mark.parametrize("code", FAULTS)
def test_a_fault_is_reported_at_its_line(code):
    assert lint(f"-- A comment.\n{code}") == [f"rules/extra.lua:2: {FAULTS[code]}"]


def in_pairs(body, after=""):
    return f"local n, list = 0, {{}} local best, who = nil, nil for k, v in pairs(t) do {body} end {after}"


def by_order(effect):
    return f"pairs goes in another order in TTS, and this loop {effect}; use ipairs on a list"


TIE = by_order("picks one by that order if several fit or tie")
LISTS = by_order("lists things in that order")
TEXT_ORDER = "TTS puts text in another order; compare numbers instead"
PATTERN = "TTS's patterns misread text that is not ASCII; use string.find(text, word, 1, true)"
FRACTION = "in TTS, .. writes a fraction with other digits, or a comma; use math.floor or tostring"
NIL_ITEM = "an item of this list can be nil, and a list ends at its first nil in TTS; use false instead"
GAP = "this can leave a gap in a list, where # stops counting in TTS; use table.remove"
WARNINGS = {
    in_pairs("if v > best then best, who = v, k end"): TIE,
    in_pairs("if not best or v.hp >= best.hp then best = v end"): TIE,
    in_pairs("local score = f(k) if score > n then n = score state.leader = k end"): TIE,
    in_pairs("if v.ready then who = k break end"): TIE,
    in_pairs("who = who or k"): TIE,
    in_pairs("if v == best then return k end"): by_order("returns the first that fits"),
    in_pairs("who = who .. k"): by_order("joins text in that order"),
    in_pairs("list[#list + 1] = k", "return list"): LISTS,
    in_pairs("n = n + 1 list[n] = k", "return list[1]"): LISTS,
    in_pairs("table.insert(list, { label = k })", "table.sort(other) return list"): LISTS,
    in_pairs("game.say(k)"): by_order("calls game.say for each"),
    "local function hit() game.roll(6) end for k in next, t do hit(k) end": by_order(
        "calls game.roll for each"
    ),
    "who = next(t)": "next gives another key first in TTS; keep the keys in a list",
    "local a, b = 'apple', 'Banana' x = a < b": TEXT_ORDER,
    "table.sort(t, function(a, b) return game.card(a).name < game.card(b).name end)": TEXT_ORDER,
    "for _, player in ipairs(game.players()) do x = player > best end": TEXT_ORDER,
    "local hand = game.cards(z) table.sort(hand, function(a, b) return a < b end)": TEXT_ORDER,
    "for word in game.card(c).name:gmatch('%S+') do f(word) end": PATTERN,
    "local facts = game.card(c) x = string.match(facts.text or '', '[0-9]+')": PATTERN,
    "local s = 'šach' x = s:gsub('a', 'A')": PATTERN,
    "x = game.card(c).name:upper()": (
        "string.upper gives another answer in TTS on text that is not ASCII; use it on ids only"
    ),
    "x = string.sub(game.card(c).name, 1, 3)": (
        "TTS cuts text that is not ASCII in other places; cut only where string.find says"
    ),
    "local name = game.card(c).name x = #name > 10": (
        "text that is not ASCII has another length in TTS; don't measure a name or a card's text"
    ),
    "local n = -3 x = 5 % n": "% with a negative divisor gives other answers in TTS; use a positive one",
    "local n = 0 x = a / n": "this divides by 0, which gives other answers in TTS",
    "x = 'half is ' .. a / b": FRACTION,
    "local share = a / 3 x = share .. ' each'": FRACTION,
    "local n = -0.5 x = math.ceil(n) .. ''": (
        "this number is written as 0 in TTS, but as -0 in scenarios; add 0 to it"
    ),
    "local function f() return nil end x = { 1, f(), 3 }": NIL_ITEM,
    "x = { a and 1 or nil, 2 }": NIL_ITEM,
    "for i = 1, #t do if f(i) then t[i] = nil end end": GAP,
}


@pytest.mark.parametrize("code", WARNINGS)
def test_what_may_give_another_result_in_tts_is_a_warning(code):
    assert lint(f"-- A comment.\n{code}") == [f"rules/extra.lua:2: warning: {WARNINGS[code]}"]


@pytest.mark.parametrize(
    "code",
    [
        in_pairs("n = n + v * 2"),
        in_pairs("n = (n or 0) + 1 totals.all = v + totals.all"),
        in_pairs("best = math.max(best or 0, v)"),
        in_pairs("if not best or v.hp > best then best = v.hp end"),
        in_pairs("if v > best or (v == best and rank[k] < rank[who]) then best, who = v, k end"),
        in_pairs("if k < who then who, best = k, v end"),
        in_pairs("list[k] = v seen[v] = true counts[v] = (counts[v] or 0) + 1"),
        in_pairs("v.hp = v.hp + 1 local own = {} own[#own + 1] = k t[k] = nil"),
        in_pairs("if v > 3 then who = true break end"),
        in_pairs("who = who or v > 3 best = best and f(v)"),
        in_pairs("if v < 0 then return false end"),
        in_pairs("if k == wanted then game.say(v) return v end"),
        in_pairs("list[#list + 1] = k", "table.sort(list) return list"),
        in_pairs("table.insert(state.keys, k)", "table.sort(state.keys) return state"),
        in_pairs("table.insert(list, k)", "return #list"),
        in_pairs("game.add(k, player, v) game.set(k, v)"),
        "for _, v in ipairs(t) do if v > best then best, who = v, v.id end game.say(v) end",
        "if next(t) then x = next(t) == nil or not next(u) end x = next(t) and 1",
        "local a = 'x' a = 1 x = a < b, game.card(c).fields.cost < 3",
        "local hand = game.cards(z) table.sort(hand, function(a, b) return rank[a] < rank[b] end)",
        "local name = game.card(c).name x = name:find('-', 1, true), name:find('Ox'), #name > 0",
        "local name = game.card(c).name x = name:sub(1, 3) == 'The', name:sub(at + 1), name:gsub('[<>]', {})",
        "x = game.card(c).id:match('%d+'), 'half is ' .. math.floor(a / b), 'two is ' .. 4 / 2",
        "t[#t] = nil for i = #t, 1, -1 do t[i] = nil end seen[k] = nil",
    ],
)
def test_what_gives_the_same_result_in_tts_has_no_warning(code):
    assert lint(code) == []


def test_sound_lua_passes():
    code = r"""
        local helper = require("helper")
        local unpack, a, b = table.unpack, f()
        local function load(debug) return debug.io, { io = 1 }, helper:load() end
        for _, io in ipairs(t) do io.x = load(unpack(io)) end
        t[i], t[j] = t[j], t[i]
        x = { a or (f()) }, "\\200", s:find("$.-", 1, true), s:match("[$]%$(.*)$"), -5 % 3
        function g() if a then return 1 elseif b then error("no") else return nil end end
        function h() if a then return f() end f() end
        function k() while true do if a then return 1 end end end
    """
    assert lint("\ufeff" + code) == []
    assert lint("") == []


def test_every_fault_of_a_file_is_reported_in_one_run():
    assert [line.split(": ")[0] for line in lint("local a\n\nf(\n  io\n)")] == [
        "rules/extra.lua:1",
        "rules/extra.lua:4",
    ]


def test_the_limits_of_lua_52_apply():
    [problem] = lint("".join(f"local a{i} = 1\n" for i in range(201)))
    assert "too many local variables (limit is 200)" in problem


# lua/check runs during a build, and the others only in games of bots. None is ever in TTS.
NOT_IN_TTS = {
    *resources.LUA.glob("check/*"),
    *(resources.LUA / "memory" / f"{n}.lua" for n in ("loops", "same", "watchdog")),
    resources.LUA / "lending" / "lookups.lua",
}
OURS = sorted({*resources.LUA.rglob("*.lua"), *resources.GAMES.rglob("*.lua")} - NOT_IN_TTS)


@pytest.mark.slow
@pytest.mark.parametrize("path", OURS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_our_own_lua_passes(path):
    assert lint(path.read_text(encoding="utf-8"), f"{path.parent.name}/{path.name}") == []
