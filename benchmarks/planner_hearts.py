"""The planner against OpenSpiel's information-set search: python -m benchmarks.planner_hearts

No cards are passed, since OpenSpiel's search crashes while they are.
"""

import argparse
import math
import shutil
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import pyspiel

from tts_export.play.bot_game import BotGame
from tts_export.play.bots import Bot
from tts_export.play.driver import Sight
from tts_export.play.in_memory import MemoryDriver
from tts_export.play.planner import Planner, seat_planners, teach_planner
from tts_export.play.setting import Setting, in_memory, option_steps, plan_game
from tts_export.support import resources
from tts_export.support.problems import Place
from tts_export.support.scratch import scratch_folder

_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_RANKS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
# Hearts has 26 points, and OpenSpiel's returns are that less a player's own.
_POINTS = 26


@dataclass(frozen=True)
class Told:
    """Plays the card that OpenSpiel has chosen."""

    card: str
    name: str = "told"

    def weights(self, sight: Sight) -> Sequence[float]:
        return [float(option.card == self.card) for option in sight.options]


def _actions(state: Any) -> dict[str, int]:
    """OpenSpiel's legal actions, by the ids of our cards."""
    codes = {state.action_to_string(action): action for action in state.legal_actions()}
    return {f"{_RANKS.get(code[0], code[0])}-of-{_SUITS[code[1]]}": action for code, action in codes.items()}


def _hand(match: MemoryDriver, seat: str) -> list[str]:
    return [card.partition("~")[0] for card in match.call("memory.port", "look", f"hand@{seat}")]


def _dealt_alike(match: MemoryDriver) -> Any:
    state = pyspiel.load_game("hearts", {"pass_cards": False}).new_initial_state()
    state.apply_action(state.string_to_action("No Pass"))
    for card in chain(*zip(*(_hand(match, seat) for seat in match.seats), strict=True)):
        state.apply_action(_actions(state)[card])
    return state


@dataclass
class Contest:
    setting: Setting
    options: Any
    planner: Planner
    exploration: float
    play_outs: list[int]

    def deal(self, seed: int, ours: Sequence[int]) -> float:
        """How many more points a player of OpenSpiel's takes than a planner. The planners sit at `ours`."""
        match = self.setting.open_for_bots(4, seed)
        assert match
        seat_planners(match, {match.seats[player]: self.planner for player in ours}, seed)
        match.start(self.options)
        state, game, moves = _dealt_alike(match), BotGame(match), 0
        while not state.is_terminal():
            seat, actions = match.seats[state.current_player()], _actions(state)
            bot: Bot = self.planner if state.current_player() in ours else Told(self._search(state, seed))
            before, moves = set(_hand(match, seat)), moves + 1
            game.play(seed * 100 + moves, {seat: bot}, moves, False)
            (card,) = before - set(_hand(match, seat))
            if bot is self.planner and len(actions) > 1:
                self.play_outs.append(int(match.call("planner.main", "play_outs")))
            state.apply_action(actions[card])
        return float(sum(got if player in ours else -got for player, got in enumerate(state.returns())) / 2)

    def _search(self, state: Any, seed: int) -> str:
        """It has as many play-outs as the planner has had for a choice so far, and at first more."""
        play_outs = math.ceil(statistics.fmean(self.play_outs or [self.planner.budget]))
        bot = pyspiel.ISMCTSBot(
            seed + len(state.history()),
            pyspiel.RandomRolloutEvaluator(1, seed),
            self.exploration * _POINTS,
            play_outs,
            -1,
            pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
            False,
            False,
        )
        chosen = bot.step(state)
        return next(card for card, action in _actions(state).items() if action == chosen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500, help="each is played twice, with the seats swapped")
    parser.add_argument("--budget", type=int, default=1000)
    parser.add_argument("--practice", type=int, default=200)
    parser.add_argument("--exploration", type=float, default=0.7, help="OpenSpiel's, for returns of 0 to 1")
    arguments = parser.parse_args()
    with scratch_folder() as scratch:
        rules = Path(shutil.copytree(resources.GAMES / "hearts", scratch / "hearts")) / "game.yaml"
        rules.write_text(rules.read_text("utf-8").replace("round % 4 != 0", "round == 0"), "utf-8")
        plan = plan_game(rules.parent)
    setting, options = in_memory(plan), option_steps(plan, {"goal": "1"}, Place("goal"))
    planner = teach_planner(setting, 4, options, arguments.practice, arguments.budget)
    contest = Contest(setting, options, planner, arguments.exploration, [])
    leads = [
        (contest.deal(seed, (0, 2)) + contest.deal(seed, (1, 3))) / 2
        for seed in range(1, arguments.deals + 1)
    ]
    lead, error = statistics.fmean(leads), 1.96 * statistics.stdev(leads) / math.sqrt(len(leads))
    print(f"Each had {statistics.fmean(contest.play_outs):.0f} play-outs a choice.")
    print(f"A planner takes {lead:.2f} fewer points a deal ({lead - error:.2f} to {lead + error:.2f}).")
    if lead < 0:
        raise SystemExit("The planner did worse.")


if __name__ == "__main__":
    main()
