"""Where a pack's new card goes, on a table that is running."""

import pytest

from tests.play.rig import Rig
from tests.table.market import FILES, GAME, Market
from tts_export import update_save
from tts_export.headless.editor import EditorPort
from tts_export.update.push.api import push_game

pytestmark = pytest.mark.slow
PACK, HARP = "packs/fans/cards.yaml", "- {name: Harp, cost: 1, copies: 2}\n"
KITE, LAMP = "- {name: Kite, cost: 1}\n", "- {name: Lamp, cost: 1}\n"


@pytest.fixture
def push(tmp_path, ports):
    def run(rig, market, cards, **options):
        rig.write(PACK, cards)
        with EditorPort(market.table, *ports, set_script="stores") as tts:
            result = push_game(rig.root, build_folder=tmp_path / "built", add=True, **options)
        market.settle()
        assert (tts.errors, result.miscounted) == ([], ())
        return result

    return run


def started(rig, with_pack):
    market = Market(rig, start=False)
    if with_pack:
        market.click("White", "Game_up_pack_fans")
    market.click("White", "Game_start")
    return market


def start_again(market):
    for _ in range(2):
        market.click("White", "Host_new")
    market.click("White", "Game_start")


@pytest.mark.parametrize("before", [KITE, KITE + LAMP])
def test_it_joins_this_game_and_the_next_if_its_pack_is_in_play(tmp_path, push, before):
    rig = Rig(tmp_path, FILES | {PACK: before})
    market = started(rig, with_pack=True)
    assert push(rig, market, before + HARP).added == (("fans/harp", "Harp", 2),)
    assert market.pile("market")[-2:] == ["Harp", "Harp"]
    assert push(rig, market, before + HARP).added == ()
    start_again(market)
    assert (market.all_cards["Harp"], market.all_cards["Kite"]) == (2, 1)
    push(rig, market, before + HARP.replace("copies: 2", "copies: 1"), copies=True)
    assert (market.all_cards["Harp"], market.all_cards["Kite"]) == (1, 1)


def test_each_player_gets_it_in_a_deck_of_their_own(tmp_path, push):
    game = GAME.replace("    zones:", "      own: {cards: all, per: player}\n    zones:")
    rig = Rig(tmp_path, FILES | {"game.yaml": game, PACK: KITE})
    market = started(rig, with_pack=True)
    push(rig, market, KITE + HARP)
    decks = [market.pile(f"own@{seat}") for seat in rig.table.seats]
    assert (
        [deck.count("Harp") for deck in decks] == [2 * deck.count("Kite") for deck in decks] == [2, 2, 0, 0]
    )


def test_it_waits_in_the_bag_of_a_pack_that_is_switched_off(tmp_path, push):
    rig = Rig(tmp_path, FILES | {PACK: KITE})
    market = started(rig, with_pack=False)
    (warning,) = push(rig, market, KITE + HARP).warnings
    assert "started without the pack, so its new cards are only in its bag" in warning.message
    assert market.all_cards["Harp"] == 0
    host = market.white.player
    host.copy(next(thing for thing in market.table.objects if (thing.memo or "").endswith(":pack:fans")))
    host.paste((30, 0))
    market.table.wait(2)
    market.settle()
    push(rig, market, KITE + HARP + LAMP)
    assert [market.all_cards[name] for name in ("Kite", "Harp", "Lamp")] == [1, 2, 1]


def test_with_no_bag_it_goes_to_its_deck_and_returns_there_for_a_new_game(tmp_path, push):
    rig = Rig(tmp_path, FILES)
    market = started(rig, with_pack=False)
    market.click("White", "Host_mode")
    push(rig, market, KITE)
    market.white.player.draw(market.things("market")[0], 4)
    market.settle()
    assert "Kite" in market.white.hand
    start_again(market)
    assert "Kite" in market.pile("market") + market.stall


def test_a_packs_first_card_gives_no_warning_of_a_mat_that_has_no_place_for_its_bag(tmp_path, push):
    rig = Rig(tmp_path, FILES)
    result = push(rig, started(rig, with_pack=False), KITE)
    assert [each.message for each in result.warnings] == []
    update = update_save(rig.root, rig.table.save, dry_run=True, build_folder=tmp_path / "built")
    assert "keeps its picture" in update.warnings[0].message
