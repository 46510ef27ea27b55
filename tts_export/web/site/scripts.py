"""Join ES modules into one classic script, since a browser loads no module from a file on disk."""

import re
from pathlib import Path

STATIC = Path(__file__).parent / "static"
KIT = Path(__file__).parents[1] / "kit" / "static"
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function) ([\w$]+))", re.MULTILINE)


def classic_script(entry: str) -> str:
    """The module of that name in static/, after all that it imports."""
    modules: dict[str, str] = {}

    def imported(match: re.Match[str]) -> str:
        add(match[2])
        return f'const {match[1].replace(" as ", ": ")} = modules["{match[2]}"];'

    def add(name: str) -> None:
        if name not in modules:
            path = KIT / name.removeprefix("/kit/") if name.startswith("/kit/") else STATIC / name
            source = _IMPORT.sub(imported, path.read_text(encoding="utf-8"))
            names = ", ".join(name for _, name in _EXPORT.findall(source))
            body = _EXPORT.sub(r"\1", source)
            modules[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {names} }};\n}})();\n'

    add(f"./{entry}")
    return f'"use strict";\n{{\nconst modules = {{}};\n{"".join(modules.values())}}}\n'
