"""Give a loop to each function of a game's Lua that takes `...`, so that lua/memory/watchdog.lua sees it run.

LuaJIT counts the turns of every loop, and the calls of every function but those.
"""

from functools import lru_cache

from tts_export.script.call_lines import TOKEN


@lru_cache(maxsize=256)
def with_loop_guards(source: str) -> str:
    """Lua that does the same, in the same lines."""
    written, in_heading, previous = [], False, ""
    for token in TOKEN.finditer(source):
        word, text = token[1], token[0]
        if in_heading and (previous, word) == ("...", ")"):
            text = ") repeat until true; " + text[1:]
        in_heading, previous = word == "function" or (in_heading and word != ")"), word
        written.append(text)
    return "".join(written)
