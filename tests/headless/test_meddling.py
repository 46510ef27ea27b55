"""Whatever players and scripts do, and whenever, the table itself must not lose or double a card."""

import contextlib
import random
import string

import pytest

from tests.headless.saves import card, deck, piles, save, thing, zone
from tts_export.headless import RefusedError, ScriptError, Table

SCRIPTED = [
    "a.takeObject{position = spot, flip = true}",
    "a.takeObject{position = spot, smooth = false}",
    "a.putObject(b)",
    "a.deal(2)",
    "a.setPosition(spot)",
    "a.setPositionSmooth(spot, true)",
    "a.use_hands = not a.use_hands",
    "a.cut()",
    "a.reload()",
    "group{a, b}",
]


def meddle(table, rng):
    things = [each for each in table.objects if each.type in ("Card", "Deck", "Bag")]
    player, a, b = table.player(rng.choice(table.seats)), rng.choice(things), rng.choice(things)
    x = rng.choice([-4, 0, 4])
    # The script's own list also has the objects that are on their way out.
    pick = f"""local t = {{}} for _, o in ipairs(getAllObjects()) do
        if o.type ~= 'Scripting' then t[#t + 1] = o end end
        local a, b, spot = t[math.random(#t)], t[math.random(#t)], {{{x}, 2, 0}} """
    acts = [
        lambda: player.drag(a, rng.choice([(x, 0), "hand", b]), top=rng.random() < 0.7),
        lambda: player.pick_up(a),
        player.drop,
        lambda: player.flip(a),
        lambda: player.draw(a, 2),
        lambda: player.group([a, b]),
        table.reload,
        *[lambda: table.evaluate(pick + rng.choice(SCRIPTED))] * 8,
    ]
    with contextlib.suppress(RefusedError):
        rng.choice(acts)()


def cards_in(data):
    if data["Name"] == "Card":
        return data["Nickname"]
    return "".join(map(cards_in, data.get("ContainedObjects", [])))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_cards_are_conserved(seed):
    rng, letters = random.Random(seed), string.ascii_lowercase
    start = save(deck(letters[:-1]), card("z", 4), zone(), thing("Bag", "bag", 9))
    table = Table(start, seed, rng.choice([30, 144]), strict=bool(seed % 2))
    for _ in range(250):
        try:
            meddle(table, rng)
        except ScriptError as error:
            complaint = str(error)
        else:
            complaint = ""
        assert "headless/" not in complaint
        assert "wrong argument" not in complaint
        table.step(rng.choice([0, 0, 1, 3, 40]))
        assert "".join(sorted("".join(map(cards_in, table.save()["ObjectStates"])))) == letters
    assert table.settle()
    assert all(each.quantity > 1 for each in table.objects if each.type == "Deck"), piles(table)
