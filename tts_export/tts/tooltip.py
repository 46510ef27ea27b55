"""A card's words in BBCode, which TTS shows on hovering and searches when a deck is searched."""

import re
from collections.abc import Container

from tts_export.model import markup
from tts_export.model.card import Card, Value
from tts_export.model.game import Game
from tts_export.model.glossary import explained
from tts_export.tts.bbcode import defuse, styled

# Empty tags, which show as nothing, lie on each side of the two parts that are not the card's own words.
# lua/table/controls/tooltips.lua writes the first.
_PRESENT = re.compile(r"\A\[sub\]\[/sub\].*?\[sub\]\[/sub\]", re.DOTALL)
_HELP_MARK = "[sup][/sup]"
_HELP = re.compile(rf"{re.escape(_HELP_MARK)}.*{re.escape(_HELP_MARK)}\Z", re.DOTALL)


def as_built(description: str) -> str:
    """Without what the script has written about how the card stands in play."""
    return _PRESENT.sub("", description)


def own_words(description: str) -> str:
    """Also without what its keywords do."""
    return _HELP.sub("", as_built(description))


def tooltip(card: Card, game: Game, icons: Container[str], with_type: bool = True) -> str:
    words = game.words

    def rich(text: str, is_rules: bool = False) -> str:
        spans = markup.parse(text.strip(), game.keywords, icons, card.name, is_rules)
        if words.texts:
            return styled(span._replace(icon=words.texts.get(span.icon, span.icon)) for span in spans)
        return styled(spans)

    def shown(value: Value) -> str:
        if isinstance(value, tuple):
            return ", ".join(map(shown, value))
        if isinstance(value, bool):
            return defuse(words.coded("word.yes", "yes") if value else words.coded("word.no", "no"))
        return rich(value) if isinstance(value, str) else str(value).removesuffix(".0")

    card_type = game.card_types[card.type]
    tags = [card.shown["tags"]] if "tags" in card.shown else card.tags
    facts = [f"[i]{defuse(', '.join((card_type.label, *tags)))}[/i]"] if with_type else []
    for name, field in card_type.fields.items():
        if field.show != "never" and (value := shown(card.shown.get(name, card.fields.get(name, "")))):
            facts.append(f"{defuse(field.label)}: {value}")
    flavor = defuse(markup.plain(card.flavor.strip()))
    paragraphs = (
        "\n".join(facts),
        rich(card.text, is_rules=True),
        flavor and f"[i]{flavor}[/i]",
        card.author and defuse(words("By {author}", author=card.author)),
    )
    return "\n\n".join(filter(None, paragraphs))


def keyword_help(card: Card, game: Game) -> str:
    """What follows a card's own words."""
    lines = [f"[b]{defuse(each.name)}[/b]: {defuse(each.help)}" for each in explained(card, game.keywords)]
    return "".join((_HELP_MARK, "\n\n[b8c0cc]", "\n".join(lines), "[-]", _HELP_MARK)) if lines else ""
