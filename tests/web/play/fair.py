"""A small game with a little of everything, and ways to sit down at it."""

from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

from tests.web.play.tab import Tab
from tts_export.web.play.server import hosting

FAIR = {
    "game.yaml": """
        format: 1
        name: Fair
        players: {min: 2, max: 3}
        card_types: {ware: {}, omen: {}}
        decks:
          wares: {cards: {type: ware}, back: "#224466"}
          omens: {cards: {type: omen}, back: "#224466"}
        zones:
          booth: {per: player, slots: 3}
          cellar: {per: player, slots: 1, face: down}
          heap: {}
        options:
          goal: {label: Goal, default: 6, min: 1, max: 20}
          timed: {label: Timed}
        counters:
          coins: {per: player}
          wear: {per: card}
        components:
          yard: {kind: board, spaces: {columns: 3, rows: 3}}
          cart: {kind: token, per: player, board: yard}
        setup:
          - deal: {count: 2, from: wares}
          - deal: {count: 1, from: omens}
          - deal: {count: 1, from: wares, to: cellar, quiet: true}
        turn:
          - phase: Market
            timer: 2 if options.timed else 0
            actions:
              play: {to: booth}
              work: {do: steps, steps: [add: coins]}
              fetch: {do: steps, limit: 1, steps: [draw: {from: wares}]}
              stumble: {do: steps, weight: 0, steps: [stumble]}
              spin: {do: steps, weight: 0, steps: [spin]}
        end:
          when: max(players, it.coins) >= options.goal
          winner: {most: coins}
    """,
    "cards/cards.yaml": """
        - {name: Apple, type: ware, copies: 4}
        - {name: Barrel, type: ware, copies: 4}
        - {name: Candle, type: ware, copies: 4}
        - {name: Comet, type: omen, copies: 3, text: Swap a card with anyone.}
    """,
    "rules/faults.lua": """
        rules.step("stumble", { run = function()
          error("tripped")
        end })
        rules.step("spin", { run = function()
          while game.round() > 0 do end
        end })
    """,
}


@contextmanager
def room(game, friends=("Red",), start=True, players=None, **settings):
    """It has `hosted`, and the tabs `host` and `spectator`, and one for each friend, such as `red`."""
    with ExitStack() as stack:
        hosted = stack.enter_context(hosting(game, 0, **{"pace": 0, "seed": 1, "burst": 10**6} | settings))

        def join(whose, **hello):
            return stack.enter_context(Tab(hosted.link(whose), **hello))

        host = join("host")
        if players:
            host.do("players", count=players)
        for seat in friends:
            host.do("seat", seat=seat, player="friend")
        tabs = {seat.lower(): join(seat) for seat in friends} | {
            "host": host,
            "spectator": join("spectators"),
        }

        def catch_up():
            for tab in tabs.values():
                tab.catch_up()

        if start:
            host.do("start")
        catch_up()
        yield SimpleNamespace(hosted=hosted, join=join, catch_up=catch_up, **tabs)


def finish(host):
    """White works until it has won."""
    while not host["view"]["over"]:
        host.take("work")
