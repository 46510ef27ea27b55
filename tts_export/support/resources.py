"""Where the Lua, the templates and the bundled games are: beside the package, or inside a wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

LUA = _ROOT / "lua"
TEMPLATES = _ROOT / "templates"
GAMES = _ROOT / "card_data"
