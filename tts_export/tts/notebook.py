"""The notebook: what the game is, how it is played, and who made it."""

import re
from collections import Counter
from collections.abc import Mapping

from tts_export.model import markup
from tts_export.model.game import Game
from tts_export.render.icons import CREDIT
from tts_export.tts.bbcode import defuse, styled
from tts_export.tts.objects import Json

_HEADING = re.compile(r"#{1,6}\s+(.*?)(?:\s+#+)?\s*")
_BULLET = re.compile(r"^(\s*)[-*+]\s+")
_LINK = re.compile(r"!?\[([^\][]*)\]\(([^()\s]+)\)")
# Its text continues the line above, as in Markdown: it starts no list, heading, table or quotation.
_CONTINUATION = re.compile(
    r"^([^#|\s].*[^\s\\|]|[ \t]+\S.*\S)\n[ \t]*(?![-*+#>|=\s]|\d+[.)]\s)(?=\S)", re.MULTILINE
)


def notebook(game: Game, rulebook: str, summary: Mapping[str, str]) -> Json:
    """`rulebook` is the game's rules.md, and `summary` its declared rules in words."""
    words = game.words
    declared = [f"[b]{defuse(heading)}[/b]\n{defuse(text)}" for heading, text in summary.items()]
    opening = [
        f"[b]{defuse(game.name)}[/b]\n{defuse(_players(game))}",
        styled(markup.parse(game.description.strip())),
    ]
    if rulebook.strip():
        pages = [(words("Rules"), [*opening, _markdown(rulebook)]), (words("At the table"), declared)]
    else:
        pages = [(words("Rules"), opening + declared)]
    pages.append(
        (words("Credits"), [_authors(game), defuse(words(CREDIT)), defuse(words("Built with tts-export."))])
    )
    bodies = [(defuse(title), "\n\n".join(filter(None, parts))) for title, parts in pages if parts]
    grey = dict.fromkeys("rgb", 0.5)
    return {
        str(number): {"title": title, "body": body, "color": "Grey", "visibleColor": grey, "id": number}
        for number, (title, body) in enumerate(bodies)
    }


def _players(game: Game) -> str:
    fewest, most = game.min_players, game.max_players
    if fewest == most:
        return game.words.count("For {count} player.", "For {count} players.", most)
    return game.words("For {least} to {most} players.", least=fewest, most=most)


def _authors(game: Game) -> str:
    counts = Counter(card.author for card in game.cards.values() if card.author)
    lines = [
        f"{defuse(name)} ({counts[name]})"
        for name in sorted(counts, key=lambda name: (name.casefold(), name))
    ]
    return "\n".join([f"[b]{defuse(game.words('Cards by'))}[/b]", *lines]) if lines else ""


def _markdown(text: str) -> str:
    """As much of Markdown as BBCode can show: headings, bold, italic, lists and links."""
    joined = 1
    while joined:
        text, joined = _CONTINUATION.subn(r"\1 ", text)
    return "\n".join(map(_line, text.strip().split("\n")))


def _line(line: str) -> str:
    line = _LINK.sub(r"\1 (\2)", line.rstrip().removesuffix("\\"))
    if heading := _HEADING.fullmatch(line):
        return f"[b]{defuse(markup.plain(heading[1]))}[/b]"
    return styled(markup.parse(_BULLET.sub(r"\1• ", line)))
