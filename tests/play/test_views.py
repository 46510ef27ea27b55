"""How a view could give a secret away without naming a card, and a copy could touch its original."""

from tests.play.rig import Rig, rig_fixture
from tests.play.test_match import offer, press, zone
from tts_export import Match

GAME = """
    format: 1
    name: Plots
    players: 2
    card_types: {ware: {fields: {slow: integer}}}
    decks: {wares: {cards: all}}
    zones: {trap: {per: player, slots: 4, face: down}}
    counters:
      plot: {show: hidden, start: 77}
      tired: {per: card, show: sideways, start: card.slow}
      ended: {}
    setup: [{deal: 4}]
    turn:
      - phase: Act
        actions:
          steal: {do: play, from: next.hand, to: hand}
          bribe: {cost: {plot: 100}, steps: []}
          lay: {steps: [{move: {cards: hand, to: trap}}]}
          parry: {do: play, to: trap, reacts: true}
          finish: {steps: [{add: ended}]}
    end: {when: ended > 0, at: once}
"""
CARDS = "".join(f"- {{name: Ware {number}, slow: {number % 2}}}\n" for number in range(8))
rig = rig_fixture({"game.yaml": GAME, "cards/c.yaml": CARDS})


def test_the_first_blind_offer_of_a_hand_is_any_of_its_cards(rig):
    places = set()
    for seed in range(24):
        match = Match(rig.root, seed=seed)
        before = [card["id"] for card in zone(match, "Red", "hand@Red")["cards"]]
        press(match, "White", "Steal")
        left = [card["id"] for card in zone(match, "Red", "hand@Red")["cards"]]
        places |= {place for place, card in enumerate(before) if card not in left}
    assert places == {0, 1, 2, 3}


def test_a_refusal_does_not_give_a_hidden_counters_value(rig):
    assert offer(Match(rig.root), "White", "Bribe")["refusal"] == "Bribe costs 100 plot; you have too few."


def test_a_face_down_card_lies_the_same_way_whatever_it_is(rig):
    match = Match(rig.root)
    press(match, "White", "Lay")
    assert {card["turn"] for card in zone(match, "White", "trap@White")["cards"]} == {0, 90}
    assert {(card["turn"], card["reverse"]) for card in zone(match, "Red", "trap@White")["cards"]} == {
        (0, None)
    }


def test_nobody_learns_who_is_asked_to_react_with_a_hidden_card(rig):
    match = Match(rig.root)
    press(match, "White", "Finish")
    assert [match.view(seat)["awaited"] for seat in ("Red", "White", None)] == [["Red"], [], []]
    assert match.view(None)["headline"] == "Waiting for an answer"


def test_a_games_lua_cannot_change_what_copies_share(tmp_path):
    lua = """
        rules.step("begin", { run = function(_, vars)
          game.ask({ by = vars.player, prompt = "Go?", choices = {
            { label = "Yes", value = true }, { label = "No", value = false } } })
          game.run("tally", { seen = { count = 0 } })
        end })
        rules.step("tally", { run = function(args)
          args.seen.count = args.seen.count + 1
          game.say("Tally " .. args.seen.count)
        end })
    """
    game = GAME.replace("          finish:", "          begin: {steps: [begin]}\n          finish:")
    match = Match(Rig(tmp_path, {"game.yaml": game, "cards/c.yaml": CARDS, "rules/a.lua": lua}).root)
    press(match, "White", "Begin")
    for each in (match.copy(), match):
        press(each, "White", "Yes")
        assert each.messages(None)[-1]["text"] == "Tally 1"


def test_each_seats_own_deck_has_its_own_copies_of_a_packs_cards(tmp_path):
    files = {
        "game.yaml": """
            format: 1
            name: Own
            players: 2
            card_types: {ware: {}}
            decks: {deck: {cards: all, per: player}}
            turn: [{phase: Act, actions: {draw: {count: 9}}}]
        """,
        "cards/c.yaml": "- name: Bell",
        "packs/fans/pack.yaml": "format: 1",
        "packs/fans/cards.yaml": "- name: Gong",
    }
    match = Match(Rig(tmp_path, files).root, options={"pack_fans": "all"})
    press(match, "White", "Draw")
    assert [zone(match, None, key)["count"] for key in ("deck@White", "deck@Red", "hand@White")] == [0, 2, 2]
