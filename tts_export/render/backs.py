"""What a `back` names: a picture that is used as it is, or a template and what it shows."""

from tts_export.model import packs
from tts_export.model.card import Value
from tts_export.render import colors
from tts_export.render.art import fetch
from tts_export.render.art.icon_words import icon_for
from tts_export.render.template.context import DrawingResources
from tts_export.render.template.load import TemplateFinder
from tts_export.render.template.values import TemplateValues
from tts_export.support.problems import Place

DEFAULT = "back"
_OF_PACK = "\0"  # No name that anyone types starts with this.


def of_pack(back: str, pack: str) -> str:
    """A back is drawn apart from its cards, so the name of a pack's back must say where to look for it."""
    return f"{_OF_PACK}{pack}:{back}" if back and pack else back


def located(back: str) -> tuple[str, Place | None]:
    """Undo `of_pack`."""
    if not back.startswith(_OF_PACK):
        return back, None
    pack, _, name = back.removeprefix(_OF_PACK).partition(":")
    return name, Place(f"{packs.FOLDER}/{pack}/{packs.CARDS}")


def values(kit: DrawingResources, back: str, deck: str, place: Place) -> TemplateValues:
    """Each deck has a colour and a sign of its own; its name is left off if it is the only one.

    Decks that give the same colour or icon get the same back, so that their cards can be mixed.
    """
    game = kit.game
    if _own_color(back) or (back and kit.library.is_icon(back, place.file)):
        deck = ""
    known = game.decks.get(deck)
    label = known.label if known else ""
    own = game.untranslated  # A back has the same sign in every language.
    subject = (own.decks[deck].label if known else "") if len(game.decks) > 1 else own.name
    shown: dict[str, Value] = {
        "game": game.name,
        "name": game.name,
        "shape": "rounded",
        "deck": label if len(game.decks) > 1 else "",
        "art": "icon:" + icon_for(own.name + deck, subject),
    }
    color = colors.assign_colors(tuple(game.decks)).get(deck, colors.nth(0))
    return TemplateValues(shown, _own_color(back) or color, place, deck)


def template_name(back: str, kit: DrawingResources, finder: TemplateFinder, origin: str = "") -> str:
    """The template that draws this back, or "" if the back names a picture or an icon."""
    if not back or _own_color(back):
        return DEFAULT
    if fetch.is_url(back) or kit.library.path(back, "back", origin):
        return ""
    return back if finder.paths(back) else ""


def _own_color(back: str) -> colors.Color | None:
    return colors.plain(back) if back.startswith("#") else None
