import pytest

from tests.layout.tables import EPIC, MARKET, Laid, deck, pile, row
from tts_export.rules.compiled import Zone


def at(laid, key):
    return laid.spots[key].x, laid.spots[key].z


@pytest.mark.parametrize(
    ("zones", "players", "table"),
    [
        ([deck("cards")], 2, "Table_Square"),
        ([deck("cards")], 3, "Table_Hexagon"),
        ([deck("cards")], 8, "Table_Octagon"),
        ([deck("cards")], 10, "Table_RPG"),
        (MARKET, 4, "Table_Square"),
        ([*MARKET, row("play", 6, per_player=True)], 4, "Table_RPG"),
        (EPIC, 4, "Table_Custom"),
        (EPIC, 10, "Table_None"),
    ],
)
def test_the_smallest_table_that_fits_is_chosen(zones, players, table):
    assert Laid(zones, players).layout.table == table


@pytest.mark.parametrize("players", range(1, 11))
def test_white_sits_on_the_near_side_and_red_next(players):
    seats = Laid(players=players).layout.seats
    assert [seat.color for seat in seats[:2]] == ["White", "Red"][:players]
    assert seats[0].rot_y == 0
    assert seats[0].z < 0


def test_two_players_face_each_other():
    white, red = Laid(players=2).layout.seats
    assert (white.x, red.x, white.z, red.rot_y) == (0, 0, -red.z, 180)


def test_a_deck_has_its_discards_on_the_left_and_its_shop_on_the_right():
    laid = Laid(
        [row("stall", 3, beside="market"), deck("other"), deck("market"), pile("used", beside="market")]
    )
    xs, zs = zip(*(at(laid, key) for key in ("used", "market", "stall#1", "stall#2", "stall#3")), strict=True)
    assert len(set(zs)) == 1
    assert [x - xs[0] for x in xs] == pytest.approx([0, 2.9, 5.8, 8.7, 11.6])


def test_a_players_rows_stack_away_from_the_hand_in_the_order_declared():
    laid = Laid(EPIC, 4)
    assert at(laid, "field@White#1")[1] == at(laid, "hero@White#1")[1]
    assert at(laid, "field@White#1")[1] < at(laid, "terrain@White#1")[1] < at(laid, "prologue@White#1")[1]
    assert at(laid, "field@White#1")[0] == at(laid, "terrain@White#1")[0]
    assert at(laid, "hero@White#1")[0] == at(laid, "terrain@White#7")[0]


def test_slots_count_from_each_players_left():
    laid = Laid([deck("cards"), row("play", 2, per_player=True)], 2)
    assert at(laid, "play@White#1")[0] < at(laid, "play@White#2")[0]
    assert at(laid, "play@Red#1")[0] > at(laid, "play@Red#2")[0]


def test_spots_are_sized_by_the_cards_that_can_lie_there():
    zones = [deck("small"), deck("large"), row("shop", 1, beside="small"), pile("any")]
    laid = Laid([*zones, row("play", 1, per_player=True)], sizes={"small": (1.5, 2.2), "large": (2.5, 4.2)})
    sizes = {spot.zone: (spot.width, spot.depth) for spot in laid.spots.values()}
    assert sizes == {
        "small": (1.5, 2.2),
        "shop": (1.5, 2.2),
        "large": (2.5, 4.2),
        "any": (2.5, 4.2),
        "play": (4.2, 4.2),
    }


def test_landscape_cards_are_turned_to_be_read():
    laid = Laid(template="landscape")
    assert {spot.rot_y for spot in laid.spots.values()} == {270}
    assert at(laid, "stall#2")[0] - at(laid, "stall#1")[0] == pytest.approx(3.1 + 0.7)


def test_many_decks_fill_even_lines():
    zs = [spot.z for spot in Laid([deck(f"deck{index}") for index in range(40)]).spots.values()]
    assert [zs.count(z) for z in set(zs)] == [10] * 4


def test_a_hand_has_no_spot():
    hand = Zone("hand", "Hand", MARKET[0].place, "hand", per_player=True)
    assert list(Laid([deck("cards"), hand]).spots) == ["cards"]


def test_a_long_row_wraps_evenly_unless_it_has_columns():
    def lengths(yaml):
        zs = [spot.z for spot in Laid([row("grid", 12)], yaml=yaml).spots.values()]
        return [zs.count(z) for z in sorted(set(zs), reverse=True)]

    assert lengths("") == [6, 6]
    assert lengths("table: {places: {grid: {columns: 5}}}") == [5, 5, 2]


def test_rows_are_listed_from_the_farthest():
    zones = [deck("a"), deck("b"), deck("c"), pile("x", per_player=True), pile("y", per_player=True)]
    laid = Laid(zones, yaml="table: {shared_rows: [[c, a], [b]], player_rows: [[x], [y]]}")
    assert at(laid, "c")[0] < at(laid, "a")[0]
    assert at(laid, "c")[1] == at(laid, "a")[1] > at(laid, "b")[1]
    assert at(laid, "x@White")[1] > at(laid, "y@White")[1]


def test_a_players_position_is_measured_from_their_hand():
    yaml = "table: {kind: rectangle, seats: [Teal, Pink], places: {mine: {position: [3, 6], rotation: 90}}}"
    laid = Laid([deck("cards"), pile("mine", per_player=True)], 2, yaml)
    assert (*at(laid, "mine@Teal"), laid.spots["mine@Teal"].rot_y) == (3, -11.3, 270)
    assert (*at(laid, "mine@Pink"), laid.spots["mine@Pink"].rot_y) == (-3, 11.3, 90)


def test_a_place_in_the_corner_of_a_chosen_table_gets_its_own_mat():
    laid = Laid(yaml="table: {kind: rectangle, places: {discard: {position: [24, 14]}}}")
    assert laid.messages == []
    shared = [[each.label for each in mat.art.prints] for mat in laid.layout.mats if not mat.seat]
    assert shared == [["Market", "Stall"], ["Discard"]]


def test_places_and_pieces_can_lie_on_a_board():
    laid = Laid(
        yaml="""
        table: {places: {discard: {position: [-4, 0]}}}
        components:
          map: {kind: board, position: [0, 0]}
          pawn: {kind: token, position: [4, 2]}
        """
    )
    assert laid.messages == []
    assert (laid.spots["market"].y, laid.spots["discard"].y) == (1.06, 1.16)
    assert {piece.component.name: piece.y for piece in laid.layout.pieces} == {"map": 1.06, "pawn": 1.16}


def test_without_mats_cards_lie_on_the_table():
    laid = Laid(yaml="table: {mats: no}")
    assert (laid.layout.mats, laid.spots["market"].y) == ((), 0.96)
