"""Whatever the zones and the number of players, nothing collides. The measuring here is the tests' own."""

from itertools import combinations, pairwise
from math import atan2, cos, degrees, hypot, radians, sin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.layout.tables import EPIC, MARKET, Laid, deck, pile, row
from tts_export.rules.compiled import spot_key
from tts_export.source.schema import load_schema

# How far the clear surface reaches: x and z, or a radius and a number of sides.
CLEAR = {
    "Table_Square": (12.5, 12.5),
    "Table_RPG": (27.5, 17.3),
    "Table_Poker": (25, 11.5),
    "Table_Custom_Square": (26.7, 26.7),
    "Table_Custom": (44, 26),
}
RINGS = {
    "Table_Hexagon": (13, 6),
    "Table_Octagon": (14.4, 8),
    "Table_Circular": (17.9, 360),
    "Table_Glass": (22.3, 360),
}
KINDS = load_schema("table")["properties"]["kind"]["enum"][1:]


def rectangle(x, z, rot_y, width, depth):
    s, c = sin(radians(rot_y)), cos(radians(rot_y))
    halves = [(a * width / 2, b * depth / 2) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    return [(x + u * c + v * s, z - u * s + v * c) for u, v in halves]


def outside_by(polygon, points):
    """The widest gap between one side of a counter-clockwise polygon and all of the points."""
    return max(
        min(((x - ax) * (bz - az) - (z - az) * (bx - ax)) / hypot(bx - ax, bz - az) for x, z in points)
        for (ax, az), (bx, bz) in pairwise([*polygon, polygon[0]])
    )


def gap(first, second):
    return max(outside_by(first, second), outside_by(second, first))


def inside(polygon, points):
    return all(outside_by(polygon, [point]) < 0.002 for point in points)


def all_apart(shapes, least):
    circles = {k: ((s[0][0] + s[2][0]) / 2, (s[0][1] + s[2][1]) / 2) for k, s in shapes.items()}
    circles = {k: (x, z, hypot(shapes[k][0][0] - x, shapes[k][0][1] - z)) for k, (x, z) in circles.items()}
    for (a, (ax, az, ar)), (b, (bx, bz, br)) in combinations(circles.items(), 2):
        if hypot(ax - bx, az - bz) < ar + br + least:
            assert gap(shapes[a], shapes[b]) > least - 0.002, (a, b)


def on_the_table(layout, points):
    if layout.table in RINGS:
        radius, sides = RINGS[layout.table]
        normals = [radians(360 * side / sides) for side in range(sides)]
        return all(x * sin(n) + z * cos(n) < radius + 0.002 for x, z in points for n in normals)
    width, depth = CLEAR.get(layout.table, (layout.measures.half_width, layout.measures.half_depth))
    return inside(rectangle(0, 0, 0, 2 * width, 2 * depth), points)


def assert_sound(laid, players):
    layout = laid.layout
    colors = [seat.color for seat in layout.seats]
    assert len(set(colors)) == players
    assert set(layout.spots) == {
        spot_key(zone.name, seat, slot)
        for zone in laid.rules.zones.values()
        for seat in (colors if zone.per_player else [""])
        for slot in (range(1, zone.slots + 1) if zone.kind == "row" else [0])
    }
    spots = {key: rectangle(s.x, s.z, s.rot_y, s.width, s.depth) for key, s in layout.spots.items()}
    pieces = {p.key: rectangle(*p.frame, *p.component.size) for p in layout.pieces}
    hands = {s.color: rectangle(s.x, s.z, s.rot_y, s.width, s.depth) for s in layout.seats}
    mats = [(mat.seat, rectangle(*mat.box.frame, mat.box.width, mat.box.depth)) for mat in layout.mats]
    all_apart(spots, 0.7)
    all_apart(spots | pieces, 0.4)
    all_apart(hands | {index: shape for index, (_, shape) in enumerate(mats)}, 0)
    for _, shape in mats:
        assert on_the_table(layout, shape)
    owners = {spot.key: spot.seat for spot in [*layout.spots.values(), *layout.pieces]}
    for key, shape in (spots | pieces).items():
        assert any(seat == owners[key] and inside(mat, shape) for seat, mat in mats), key
    facing = {seat.color: seat.rot_y for seat in layout.seats} | {"": 0}
    for spot in layout.spots.values():
        if spot.zone not in layout.settings.overrides:
            assert (spot.rot_y - facing[spot.seat]) % 360 == pytest.approx(180, abs=0.001)
    bearings = [degrees(atan2(-seat.x, -seat.z)) for seat in layout.seats]
    turned = [(bearing - bearings[0]) % 360 for bearing in bearings]
    assert turned == sorted(turned)


@st.composite
def zones(draw, most=7):
    found = [
        deck(f"deck{index}", per_player=draw(st.booleans())) for index in range(draw(st.integers(1, most)))
    ]
    decks = ["", *(zone.name for zone in found)]
    for index in range(draw(st.integers(0, most))):
        more = {"per_player": draw(st.booleans()), "beside": draw(st.sampled_from(decks))}
        slots = draw(st.integers(0, 12))
        found.append(row(f"zone{index}", slots, **more) if slots else pile(f"zone{index}", **more))
    return found


SIZES = st.dictionaries(
    st.sampled_from(["deck0", "deck1"]), st.sampled_from([(1.55, 2.2), (2.5, 4.2), (4.3, 3.1), (2.5, 2.5)])
)
PLAYERS = st.integers(1, 10)
COMPONENTS = st.lists(
    st.tuples(
        st.sampled_from(["bag", "token", "die", "board", "notecard"]),
        st.sampled_from(["game", "player"]),
        st.integers(1, 4),
        st.sampled_from([0.5, 2, 5]),
        st.sampled_from([0, 0, 30, 90]),
    ),
    max_size=3,
)
examples = settings(max_examples=80, deadline=None, derandomize=True, database=None)


@pytest.mark.slow
@examples
@given(zones(), PLAYERS, SIZES, COMPONENTS)
def test_any_zones_and_components_fit_some_table(zones, players, sizes, components):
    lines = [
        f"  c{index}: {{kind: {kind}, per: {per}, count: {count}, size: {size}, rotation: {rotation}}}"
        for index, (kind, per, count, size, rotation) in enumerate(components)
    ]
    laid = Laid(zones, players, "\n".join(["components:", *lines]), sizes=sizes)
    assert laid.messages == []
    assert_sound(laid, players)


@examples
@given(zones(most=2), PLAYERS, st.sampled_from(KINDS))
def test_a_chosen_table_is_sound_or_names_one_that_is(zones, players, kind):
    laid = Laid(zones, players, f"table: {{kind: {kind}}}")
    if laid.messages:
        (message,) = laid.messages
        advice = message.partition("; use kind: ")[2].removesuffix(", or leave kind out")
        laid = Laid(zones, players, f"table: {{kind: {advice}}}")
    assert laid.messages == []
    assert_sound(laid, players)


POSITIONS = st.tuples(st.integers(-25, 25), st.integers(-8, 16), st.sampled_from([0, 0, 45, 90, 180]))


@examples
@given(PLAYERS, st.sampled_from(["auto", "rectangle", "round"]), st.lists(POSITIONS, min_size=1, max_size=4))
def test_places_set_by_hand_are_sound_or_refused(players, kind, positions):
    named = dict(zip(["market", "draw", "stall", "play"], positions, strict=False))
    places = ", ".join(
        f"{name}: {{position: [{x}, {z}], rotation: {r}}}" for name, (x, z, r) in named.items()
    )
    own = [deck("draw", per_player=True), row("play", 2, per_player=True)]
    laid = Laid(MARKET + own, players, f"table: {{kind: {kind}, places: {{{places}}}}}")
    market = laid.spots["market"]
    assert (market.x, market.z, (market.rot_y - 180) % 360) == named["market"]
    if not laid.messages:
        assert_sound(laid, players)


@pytest.mark.parametrize("players", range(1, 11))
def test_a_very_large_game(players):
    laid = Laid(EPIC, players)
    assert laid.messages == []
    assert_sound(laid, players)
    assert (laid.layout.table == "Table_None") == (players > 4)


def test_a_deck_with_several_long_shops_is_split_over_lines():
    shops = [row(name, 10, per_player=True, beside="own") for name in ("first", "second")]
    laid = Laid([deck("own", per_player=True), *shops], 10)
    assert laid.messages == []
    assert_sound(laid, 10)


@pytest.mark.parametrize("decks", [1, 40])
@pytest.mark.parametrize("players", [1, 4, 10])
def test_a_table_of_decks(decks, players):
    laid = Laid([deck(f"deck{index}") for index in range(decks)], players, scripted=False)
    assert laid.messages == []
    assert_sound(laid, players)


@pytest.mark.parametrize("kind", KINDS)
def test_every_table_seats_a_small_game(kind):
    laid = Laid([deck("cards")], 4, f"table: {{kind: {kind}}}")
    assert laid.messages == []
    assert_sound(laid, 4)
