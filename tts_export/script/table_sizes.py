"""Have a game's Lua make each table with room for what it gains later, since growing one is slow.

`local unit = { card = card }` becomes `local unit = {hp = nil, card = card }` if the file sets `unit.hp`, and
`local found = {}` gets room for a few items if `found[#found + 1]` follows.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from tts_export.script.call_lines import TOKEN

_ROOM = "{nil, nil, nil, nil, nil, nil"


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
            case [name, "[", "#", same, "+", "1"] if name == same:
                lists.add(empty.get(name))
            case ["extend" | "insert", "(", "{", "}", ",", _]:
                lists.add(index + 2)
    for index, name in records.items():
        written[index] = (
            "{" + "".join(f"{field} = nil, " for field in sorted(fields[name])) + written[index][1:]
        )
    return "".join(_ROOM + text[1:] if index in lists else text for index, text in enumerate(written))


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
