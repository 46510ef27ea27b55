"""A game.lock in which both sides of a merge were kept."""

from tests.build.games import GAME, card_ids, cards_in, color_of, flat_game, near, shown
from tts_export import build_game

LOCK = "version: 1\nsheets:\n"


def sheet(deck, *numbers):
    heading = f'- {{key: 1, deck: "{deck}", format: "63x88 rounded", grid: "2x2"}}\n'
    return heading + "".join(f'- "card-{number}"\n' for number in numbers)


def test_two_branches_that_each_added_a_deck_get_a_key_each(write_game, out):
    decks = "cards: [card-0, card-1], back: back.png}\n  side: {cards: [card-2, card-3]"
    merged = {
        "game.yaml": GAME.replace("cards: all", decks),
        "game.lock": LOCK + sheet("main", 0, 1) + sheet("side", 2, 3),
    }
    save = build_game(write_game(flat_game(4) | merged), out).save
    assert card_ids(save) == {"Card 0": 100, "Card 1": 101, "Card 2": 200, "Card 3": 201}
    assert all(near(shown(card), color_of(int(card["Nickname"][-1]))) for card in cards_in(save))


def test_a_card_that_is_listed_twice_keeps_its_first_cell(write_game, out):
    game = write_game(flat_game(2) | {"game.lock": LOCK + sheet("main", 0, 1, 0)})
    assert card_ids(build_game(game, out).save) == {"Card 0": 100, "Card 1": 101}
