"""What the engine needs for packs: a switch in the lobby for each, and the means to check a later one."""

import re
from collections import Counter

from tts_export.rules.lookup import FIELD_KINDS
from tts_export.rules.program import CompiledOption, NameSet
from tts_export.rules.scope import Scope
from tts_export.rules.steps import VOCABULARY
from tts_export.words.labels import PACK_HELP, PACK_OPTION

_SAMPLES = (10, 25, 50, 100, 250, 500)


def pack_options(scope: Scope) -> list[CompiledOption]:
    sizes = Counter(card.pack for card in scope.names.game.cards.values())
    options: dict[str, CompiledOption] = {}
    for pack in scope.names.game.packs.values():
        name = "pack_" + re.sub(r"[^A-Za-z0-9]", "_", pack.name)
        while name in options or name in scope.names.options:
            name += "_"
        if sizes[pack.name]:
            options[name] = {
                "name": name,
                "pack": pack.name,
                "label": PACK_OPTION.format(text=pack.label),
                "help": PACK_HELP.format(text=f"{sizes[pack.name]:,}"),
                "kind": "text",
                "choices": ["off", "all", *(str(size) for size in _SAMPLES if size < sizes[pack.name])],
                "default": "off",
            }
    return list(options.values())


def known_steps(scope: Scope) -> NameSet:
    return dict.fromkeys(
        [
            *(step.op or name for name, step in VOCABULARY.items()),
            "call",
            "remind",
            *(f"own:{name}" for name in scope.names.steps),
        ],
        True,
    )


def field_kinds(scope: Scope) -> dict[str, NameSet]:
    kinds: dict[str, NameSet] = {}
    for card_type in scope.names.game.card_types.values():
        for field in card_type.fields.values():
            kinds.setdefault(field.name, {})[FIELD_KINDS.get(field.kind, "number")] = True
    return kinds
