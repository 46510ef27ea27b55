"""Find the words of the pages that players and viewers see: in scripts, templates and servers."""

import ast
import re
from pathlib import Path

from tts_export.web.kit import words
from tts_export.words.own import OwnEntry, page_context

WEB = Path(words.__file__).parents[1]
PAGES = {
    "play": "The page on which a game is played in the browser",
    "inbox": "The page on which viewers make cards",
    "site": "The web site of the game's cards",
    "overlay": "The overlay for a stream",
    words.KIT: "Any page",
}
_TEXT = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_CALL = re.compile(rf"(?<![\w.$])(?:(?:t|_)\(\s*{_TEXT}|(?:tn|_\.count)\(\s*{_TEXT},\s*{_TEXT})")
_NOT_LITERAL = re.compile(r"""(?<![\w.$])tn?\((?!\s*["'])""")


def files():
    for page in PAGES:
        paths = (path for path in (WEB / page).rglob("*") if path.suffix in (".js", ".html", ".py"))
        yield from ((page, path) for path in sorted(paths, key=lambda path: path.parts))


def in_pages():
    for page, path in files():
        source = path.read_text(encoding="utf-8")
        for texts in _in_python(source) if path.suffix == ".py" else _in_script(source):
            yield OwnEntry(page_context(page), *texts, comment=f"{PAGES[page]}.")


def not_literal():
    """Calls whose words could not be found."""
    lines = ((path, path.read_text(encoding="utf-8")) for _, path in files() if path.suffix == ".js")
    return [path.name for path, source in lines if _NOT_LITERAL.search(source)]


def _in_script(source):
    return ([ast.literal_eval(text) for text in found.groups() if text] for found in _CALL.finditer(source))


def _in_python(source):
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call) and node.args]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        if ast.unparse(call.func) == "Sentence" and isinstance(call.args[0], ast.Constant):
            yield [call.args[0].value]
