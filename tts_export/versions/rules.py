"""Compare all but the cards: game.yaml, the game's Lua, its rulebook and its templates."""

import difflib
import re
from collections.abc import Iterator
from typing import Any

from tts_export.render.rich_text import RichText
from tts_export.source.node import plain
from tts_export.source.yaml_file import read_yaml
from tts_export.support.problems import Problems
from tts_export.versions.changes import Change, wording
from tts_export.versions.version import Version

_UNSEEN = ("format", "columns", "hosting")
_WORDS = re.compile(r'"[^"]*"|\w+|\S')


def canonical(value: Any) -> str:
    """The same for values that differ only in spacing, the order of keys, or being a list of one."""
    if isinstance(value, dict):
        return repr(sorted((key, canonical(item)) for key, item in value.items()))
    if isinstance(value, list):
        return canonical(value[0]) if len(value) == 1 else repr([canonical(item) for item in value])
    return repr(_WORDS.findall(str("" if value is None else value)))


def _declared(version: Version) -> dict[str, Any]:
    game = version.game
    typed = {key: value for key, value in version.typed.items() if key not in _UNSEEN}
    typed["players"] = f"{game.min_players} to {game.max_players}"
    words = RichText(game)
    if "description" in typed:
        typed["description"] = wording(game.description, words.spans(game.description))
    if isinstance(typed.get("keywords"), dict):
        typed["keywords"] = {
            name: {**keys, "help": wording(keys["help"], words.spans(keys["help"]))}
            if isinstance(keys, dict) and isinstance(keys.get("help"), str)
            else keys
            for name, keys in typed["keywords"].items()
        }
    # Each card says which decks it is in.
    typed["decks"] = {name: {**deck, "cards": None} for name, deck in typed["decks"].items()}
    typed["card_types"] = {
        name: {
            **(typed["card_types"][name] or {}),
            "color": kind.color,
            "fields": {key: dict(field.schema) for key, field in kind.fields.items()},
        }
        for name, kind in game.card_types.items()
    }
    return typed


def _differences(path: tuple[str, ...], old: Any, new: Any) -> Iterator[Change]:
    if canonical(old) == canonical(new):
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**new, **old}:
            yield from _differences((*path, key), old.get(key), new.get(key))
    elif (
        isinstance(old, list) and isinstance(new, list) and any(isinstance(each, dict) for each in old + new)
    ):
        matcher = difflib.SequenceMatcher(
            None, [*map(canonical, old)], [*map(canonical, new)], autojunk=False
        )
        for _, a, b, c, d in matcher.get_opcodes():
            for step in range(max(b - a, d - c)):
                before, after = (
                    old[a + step] if a + step < b else None,
                    new[c + step] if c + step < d else None,
                )
                item, number = (after, c + step) if after else (before, a + step)
                name = item.get("phase") if isinstance(item, dict) else None
                yield from _differences((*path, str(name or number + 1)), before, after)
    else:
        yield Change(".".join(path), " › ".join(path), old, new)


def _files(version: Version) -> dict[str, Any]:
    root, plan = version.game.root, version.plan
    files: dict[str, Any] = {name: text.split() for name, text in plan.rules.scripts.items()}
    files |= {"rules.md": plan.rulebook.split()} if plan.rulebook.strip() else {}
    for path in sorted(root.glob("templates/**/*.y*ml")):
        files[path.relative_to(root).as_posix()] = plain(read_yaml(path, path.name, Problems()))
    return files


def compare_rules(old: Version, new: Version) -> Iterator[Change]:
    yield from _differences((), _declared(old), _declared(new))
    before, after = _files(old), _files(new)
    for name in {**after, **before}:
        if before.get(name) != after.get(name):
            yield Change(
                name, name, note="added" if name not in before else "changed" if name in after else "removed"
            )
