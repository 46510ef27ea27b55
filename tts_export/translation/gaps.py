"""Why each text that is not shown in a language is not, and what its translator should do."""

from collections.abc import Iterable

from tts_export.support.problems import Place
from tts_export.translation.matching import Match
from tts_export.words import Words, plurals

_LONGEST_QUOTE = 40


def gaps(matches: Iterable[Match], file: str, words: Words) -> tuple[str, ...]:
    """A line for each. Those that look finished come first, since nobody would find them by eye."""
    unused = sorted((it for it in matches if not it.is_usable), key=lambda it: not any(it.forms))
    reasons = ((match, *_reason(match, words)) for match in unused)
    return tuple(
        f'{Place(file, line)}: "{_short(match.message.source)}" {reason}' for match, line, reason in reasons
    )


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_QUOTE else f"{line[:_LONGEST_QUOTE].rstrip()}..."


def _reason(match: Match, words: Words) -> tuple[int, str]:
    """With the line to edit, if the file has one."""
    message, own = match.message, match.origin
    if message.column:
        return 0, f"has changed since it was translated; mend the translation at {message.column.place}"
    if not own or own.key != message.key or own.is_obsolete or own.plural != message.plural:
        what = "has changed" if match.state == "stale" else "is not translated"
        return 0, f'{what}; run "tts-export translate GAME {words.language}" to refresh the file'
    lines = dict(enumerate(own.form_lines))
    if match.state == "unusable":
        return lines.get(0, own.line), "is not used, as its braces are not the original's"
    if not any(own.forms):
        return lines.get(0, own.line), "is not translated"
    if blank := [at for at, form in enumerate(own.forms) if not form and str(at) in words.rule]:
        numbers = plurals.numbers_of(words.rule, blank[0])
        return lines.get(blank[0], own.line), f"lacks its form for {numbers}; fill in msgstr[{blank[0]}]"
    what = "is stale" if match.state == "stale" else "is marked as needing work"
    return own.flags_line or own.line, f'{what}; once it is right, delete the line "#, fuzzy"'
