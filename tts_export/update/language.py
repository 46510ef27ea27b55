"""Tell which language a save is in, and put what is not a card into another."""

from collections.abc import Iterator
from contextlib import suppress

from tts_export.build.mod import save_name
from tts_export.build.plan import ModPlan, plan_mod
from tts_export.model.card import faces
from tts_export.model.game import Game
from tts_export.model.languages import ALL, has_translations
from tts_export.render.picture_store import NoStore
from tts_export.script.data import read_data
from tts_export.support.problems import Problems
from tts_export.tts.bbcode import defuse, split_languages, strip_tags
from tts_export.tts.cards import Descriptions, Position
from tts_export.tts.endless_bags import empty_bag
from tts_export.tts.notebook import notebook
from tts_export.tts.objects import Guids, Json
from tts_export.tts.table_objects import make_table_objects
from tts_export.tts.tooltip import as_built
from tts_export.tts.tree import Thing, walk
from tts_export.tts.values import mapping, text
from tts_export.update.matching import identity
from tts_export.update.request import UpdateRequest

_WORD_KEYS = ("Nickname", "Description")


def shown_in(plan: ModPlan) -> str:
    return plan.game.translated_to or plan.game.language


def language_of(save: Json, plan: ModPlan) -> str:
    """One of the game's: as the save's script says, or else that in which most of its cards read the same."""
    game = plan.original
    if not has_translations(game.root, game.cards.values()):
        return game.language
    from tts_export.translation.api import languages_of, translated

    known = languages_of(game)
    with suppress(ValueError, LookupError):
        stated = read_data(text(save, "LuaScript"), "layout").get("language")
        return stated if stated in (*known, ALL) else game.language
    marked = [(identity(thing), thing) for thing in walk(Thing(save)) if thing.is_card]
    cards = [
        (memo.id, it) for memo, it in marked if memo and memo.slug == game.slug and memo.id in game.cards
    ]
    texts = (
        each
        for _, it in cards
        for each in (*(text(it.data, key) for key in _WORD_KEYS), text(it.sheet, "FaceURL"))
    )
    if any(split_languages(each)[1:] for each in texts):
        return ALL
    written = {(id, as_built(text(thing.data, key))) for id, thing in cards for key in _WORD_KEYS}
    # The cards of a mod that the game was extracted from have no id, and tags of their own.
    written |= {("", _plain(text(it.data, key))) for memo, it in marked if not memo for key in _WORD_KEYS}

    def likeness(language: str) -> int:
        return len(
            written.intersection(_card_words(translated(game, plan.rules, "", language, Problems()).game))
        )

    return max(known, key=likeness)


def _card_words(game: Game) -> Iterator[tuple[str, str]]:
    descriptions = Descriptions(game)
    descriptions.add(game.cards.values())
    for card in game.cards.values():
        yield from (
            (card.id, each)
            for face in faces(card)
            for each in (descriptions.name(face), descriptions[face.id])
        )
        yield from (("", _plain(each)) for face in faces(card) for each in (face.name, face.text) if each)


def _plain(words: str) -> str:
    return " ".join(strip_tags(words).split())


def in_language_of(save: Json, plan: ModPlan, request: UpdateRequest, problems: Problems) -> ModPlan:
    """The plan in the language that the save has now."""
    language = language_of(save, plan)
    if language == shown_in(plan):
        return plan
    return plan_mod(request.game, problems, request.draft, language=language) or plan


def reword(save: Json, old: ModPlan, new: ModPlan) -> None:
    """Names, tooltips and notes change only if they are still as a build wrote them."""
    renamed = {
        (key, repr(before)): after
        for (key, before), (_, after) in zip(_words(old), _words(new), strict=True)
        if before
    }
    for data in (save, *(thing.data for thing in walk(Thing(save)) if not thing.is_card)):
        for key in (*_WORD_KEYS, "SaveName", "GameMode", "RotationValues"):
            if (key, repr(data.get(key))) in renamed:
                data[key] = renamed[key, repr(data[key])]
    _reword_notebook(mapping(save, "TabStates"), old, new)


def _words(plan: ModPlan) -> Iterator[tuple[str, object]]:
    game = plan.game
    yield from (("SaveName", save_name(plan)), ("GameMode", defuse(game.name)))
    yield from (("Nickname", defuse(deck.label)) for deck in game.decks.values())
    table = make_table_objects(
        game, plan.rules, plan.layout, Guids(), NoStore(), plan.renderer.painter, Problems()
    )
    bags = [
        empty_bag(game.slug, deck, "", Position(0, 0, 0, 0), game.words)
        for deck in game.decks.values()
        if deck.endless
    ]
    for thing in walk(Thing({"ObjectStates": [*table.objects, *bags]})):
        yield from ((key, thing.data.get(key)) for key in (*_WORD_KEYS, "RotationValues"))


def _reword_notebook(tabs: Json, old: ModPlan, new: ModPlan) -> None:
    """A page that differs from today's may have been written in, so it stays beside its translation."""
    before, after = (notebook(plan.game, plan.rulebook, plan.rules.summary).values() for plan in (old, new))
    titles = {page["title"] for page in before}
    if not any(isinstance(tab, dict) and text(tab, "title") in titles for tab in tabs.values()):
        return
    unchanged = [key for key, tab in tabs.items() if any(_is_same_page(tab, page) for page in before)]
    for page in after:
        if unchanged:
            tabs[unchanged.pop(0)] |= {"title": page["title"], "body": page["body"]}
        elif not any(_is_same_page(tab, page) for tab in tabs.values()):
            number = 1 + max(int(key) for key in ("0", *tabs) if key.isdecimal())
            tabs[str(number)] = page | {"id": number}
    for key in unchanged:
        del tabs[key]


def _is_same_page(tab: object, page: Json) -> bool:
    return isinstance(tab, dict) and all(
        text(tab, key).split() == page[key].split() for key in ("title", "body")
    )
