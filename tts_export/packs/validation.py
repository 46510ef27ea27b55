"""Put each submission through what a build would: its values, its deck, its effects and its face."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tts_export.build.jobs import CardRenderer, Job
from tts_export.build.request import Progress
from tts_export.model import packs
from tts_export.model.card import Card, faces
from tts_export.model.cards import CardReader
from tts_export.model.copies import check_copies
from tts_export.model.decks import with_copies
from tts_export.model.game import Game
from tts_export.model.quotes import Quoter
from tts_export.model.selectors import Selector
from tts_export.packs.card_list import Values, to_node
from tts_export.packs.merge import Merged
from tts_export.packs.screening import Screening
from tts_export.packs.store import STORED_ART
from tts_export.packs.submission import Submission
from tts_export.render.painter import Painter
from tts_export.rules.compile import compile_rules
from tts_export.rules.printed import PrintedExpressions
from tts_export.source.node import Node
from tts_export.support.problems import Place, Problems
from tts_export.support.processes import ProcessPool

NO_DECK = "no deck of this game takes this card; check its type and tags"
_PLACEHOLDER_ART = "icon:star"  # The real picture has been decoded already, and is not in the pack yet.


def read_cards(
    submissions: Sequence[Submission],
    game: Game,
    pack: str,
    screening: Screening,
    node_of: Callable[[Values, Place], Node] = to_node,
) -> None:
    """Give each its `card`. That is placed in the pack, on a line of its own, so that problems lead back."""
    for number, submission in enumerate(submissions, 1):
        if not submission.values or submission.is_blocked:
            continue
        found = Problems()
        place = Place(f"{packs.FOLDER}/{pack}/{packs.CARDS}", number)
        values = {**submission.values, "id": f"new-{number}"}
        if values.get("type") not in tuple(game.card_types):  # Which is reported.
            continue
        if _has_face(values, game):
            submission.errors.append("face names a sheet outside the pack; send the picture as image")
            continue
        cards = CardReader(game.card_types, {}, True, found).read_all([node_of(values, place)])
        submission.note(found)
        for card in cards.values():
            submission.card = packs.in_pack(card, pack)
            screening.check_required(submission, card)
            screening.check_stats(submission, card)
            screening.check_faces(submission, card)
            if not card.copies:
                submission.errors.append("copies is 0; give 1 or more, or leave it blank")


def _has_face(values: Values, game: Game) -> bool:
    reverse = values.get("reverse")
    is_field = any("face" in kind.fields for kind in game.card_types.values())
    return isinstance(reverse, dict) and "face" in reverse and not is_field


def check_cards(
    submissions: Sequence[Submission], game: Game, workers: ProcessPool, progress: Progress
) -> None:
    valid = {each.card.id: (each, each.card) for each in submissions if each.card and not each.errors}
    for id in in_no_deck({id: card for id, (_, card) in valid.items()}, game):
        valid[id][0].errors.append(NO_DECK)
    _check_effects(dict(valid.values()), game)
    quoter = Quoter(game, PrintedExpressions(game))
    drawn = []
    for each, card in valid.values():
        # The pack keeps a text's quotes as typed, so they are filled in only to try it.
        filled = quoter.filled(card, found := Problems())
        each.note(found)
        drawn += [(each, face) for face in faces(filled) if not face.image]
    jobs = [Job(_with_placeholder_art(face)) for _, face in drawn]
    results = workers.map(CardRenderer(replace(game, cards={}), Problems(), False).do, jobs)
    for count, ((submission, face), done) in enumerate(zip(drawn, results, strict=True), 1):
        found = Problems()
        # What is wrong with a template is not the fault of a card's author.
        found.extend(problem for problem in done.problems if problem.place.file == face.place.file)
        submission.note(found)
        progress("Trying the cards", count, len(jobs))


def in_no_deck(cards: dict[str, Card], game: Game) -> set[str]:
    selector = _selector(cards, game)
    return cards.keys() - {
        id for deck in game.decks.values() if deck.selector for id in selector.select(deck.selector, "")
    }


def check_room(merged: Sequence[Merged], game: Game, pack: str) -> None:
    """Raises InputError if with these cards the game would have too many to build."""
    taken = (each for each in merged if each.outcome in ("added", "updated"))
    by_id = {f"{pack}/{each.id}": each.submission.card for each in taken}
    cards = {id: replace(card, id=id) for id, card in by_id.items() if card}
    selector, decks = _selector(cards, game), {}
    for name, deck in game.decks.items():
        picked = selector.select(deck.selector, "") if deck.selector else {}
        new = (with_copies(cards[id], copies) for id, copies in picked.items())
        decks[name] = replace(deck, cards=(*(card for card in deck.cards if card.id not in cards), *new))
    problems = Problems()
    check_copies(replace(game, decks=decks), problems)
    problems.raise_errors()


def _selector(cards: dict[str, Card], game: Game) -> Selector:
    return Selector(cards, game.card_types, PrintedExpressions(game), False, Problems())


def check_credit(submissions: Sequence[Submission], game: Game, problems: Problems) -> None:
    """Warn of each type whose template would leave an author's name off the card."""
    cards = (each.card for each in submissions if each.card and not each.errors)
    samples = {card.type: replace(card, art="") for card in cards if card.author and not card.image}
    painter = Painter(replace(game, cards={}), Problems())
    for name, card in samples.items():
        if painter.marks(card, Problems()) == painter.marks(replace(card, author=""), Problems()):
            message = 'its template does not show who made a card; add a layer with the text "{author}"'
            problems.warning(game.card_types[name].place_of("template"), message, name)


def _with_placeholder_art(face: Card) -> Card:
    stored = [key for key, value in face.fields.items() if STORED_ART.fullmatch(str(value))]
    art = _PLACEHOLDER_ART if STORED_ART.fullmatch(face.art) else face.art
    return replace(face, art=art, back="", fields={**face.fields, **dict.fromkeys(stored, _PLACEHOLDER_ART)})


def _check_effects(cards: dict[Submission, Card], game: Game) -> None:
    acting = {s: card for s, card in cards.items() if card.effects or (card.reverse and card.reverse.effects)}
    if not acting:
        return
    # The pack's present cards stay, as effects may name them, but their places could be taken for ours.
    others = {
        id: replace(card, effects=None, reverse=None) if card.pack else card
        for id, card in game.cards.items()
    }
    found = Problems()
    compile_rules(replace(game, cards=others | {card.id: card for card in acting.values()}), found)
    by_place = {card.place: submission for submission, card in acting.items()}
    for problem in found:
        if submission := by_place.get(problem.place):
            (submission.errors if problem.severity == "error" else submission.warnings).append(
                problem.message
            )
