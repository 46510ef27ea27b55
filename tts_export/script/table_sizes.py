"""Have a game's Lua make each table with room for what it gains later, since growing one is slow.

`local unit = { card = card }` becomes `local unit = {hp = nil, card = card }` if the file sets `unit.hp`, and
`local found = {}` gets room for a few items if `found[#found + 1]` follows. A table that is
made only to be read, as in `ipairs(list or {})`, is not made at all.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from tts_export.script.call_lines import TOKEN

_ROOM = "{nil, nil, nil, nil, nil, nil"
_EMPTY = "ttsExportEmpty"
# An expression follows each of these, so a bracket there begins neither a call nor an assignment.
_BEFORE_VALUES = ("=", "(", "return", "if", "and", "or", "not")


@lru_cache(maxsize=256)
def with_table_sizes(source: str) -> str:
    """Lua that does the same, in the same lines. It adds only nils, so a wrong guess does no harm."""
    tokens = list(TOKEN.finditer(source))
    words, written = [token[1] for token in tokens], [token[0] for token in tokens]
    fields: defaultdict[str, set[str]] = defaultdict(set)
    records = {}
    empty: dict[str, int | None] = {}  # Where the latest local of each name was made, if as `{}`.
    lists = set()
    for index in range(len(words)):
        if words[index] == "local":
            empty.update(_locals(words, index))
        match words[index : index + 6]:
            case [name, ".", field, "=", after, _] if after != "=" and field.isidentifier():
                fields[name].add(field)
            case ["local", name, "=", "{", _, "="]:
                records[index + 3] = name
            case [name, "[", "#", same, "+", "1"] if name == same and (made := empty.get(name)):
                lists.add(made)
            case ["extend" | "insert", "(", "{", "}", ",", _]:
                lists.add(index + 2)
    for index, name in records.items():
        written[index] = (
            "{" + "".join(f"{field} = nil, " for field in sorted(fields[name])) + written[index][1:]
        )
    for index in lists:
        written[index] = _ROOM + written[index][1:]
    for index in _only_read(words):
        written[index], written[index + 1] = f" {_EMPTY}{written[index][1:]}", written[index + 1][1:]
    return f"local {_EMPTY} = {{}} " + "".join(written)


def _only_read(words: list[str]) -> Iterator[int]:
    """The place of each `{}` as in `in ipairs(list or {})` or `= (record or {}).field`."""
    openings = []
    for index, word in enumerate(words):
        if word == "(":
            openings.append(index)
        elif word == ")":
            start = openings.pop()
            is_looped = words[start - 2 : start] in (["in", "ipairs"], ["in", "pairs"])
            is_indexed = words[start - 1] in _BEFORE_VALUES and words[index + 1 : index + 2] in (["."], ["["])
            if words[index - 3 : index] == ["or", "{", "}"] and (is_looped or is_indexed):
                yield index - 2


def _locals(words: list[str], index: int) -> Iterator[tuple[str, int | None]]:
    """The names that follow `local`, each with the place of its value if that is `{}`."""
    names = [words[index + 1]] if words[index + 1 :] else []
    index += 2
    while words[index : index + 1] == [","] and words[index + 1 :]:
        names.append(words[index + 1])
        index += 2
    for position, name in enumerate(names):
        follows = words[index : index + 1] == ["," if position else "="]
        yield name, index + 1 if follows and words[index + 1 : index + 3] == ["{", "}"] else None
        if follows:
            index += 1
            while index < len(words) - 1 and words[index] not in (",", "local"):
                index += 1
