"""A large push goes in parts, and a push is checked against the steps that were under way."""

import json

import pytest

from tests.play.rig import Rig
from tests.table.market import CARDS, FILES, GAME, Market
from tts_export import InputError, push_game
from tts_export.headless.editor import EditorPort
from tts_export.update.push import parts


class Noting(EditorPort):
    sizes = ()

    def receive(self, message):
        self.sizes += (len(json.dumps(message)),)
        super().receive(message)


@pytest.mark.slow
def test_no_message_is_long_however_large_the_script_and_the_deck(tmp_path, ports):
    text = "Ünïcödé 語 " * 400
    effect = f"effects: [{{say: {text}}}]"
    cards = "".join(f"- {{name: Ware {n}, cost: 1, points: 1, copies: 20, {effect}}}\n" for n in range(60))
    rig = Rig(tmp_path, {**FILES, "cards/goods.yaml": cards})
    market = Market(rig)
    rig.write("cards/goods.yaml", cards.replace("cost: 1", "cost: 2"))
    with Noting(market.table, *ports) as tts:
        result = push_game(rig.root, build_folder=tmp_path / "built")
    assert (tts.errors, result.script, sum(card.copies for card in result.updated)) == ([], True, 1200)
    assert sum(tts.sizes) > 3_000_000
    assert max(tts.sizes) < 1.5 * parts.MOST_BYTES
    market.white.buy("Ware 0")
    market.white.press("Play Ware 0")
    assert (market.white.coins, market.table.chat[-1]) == (2, text.strip())


@pytest.mark.slow
def test_a_large_new_panel_goes_in_parts_too_and_no_camera_moves(tmp_path, ports):
    counters = "".join(f"      extra{number}: {{per: player}}\n" for number in range(30))
    game = GAME.replace("max: 4", "max: 10").replace("    counters:\n", f"    counters:\n{counters}")
    rig = Rig(tmp_path, {**FILES, "game.yaml": game})
    market = Market(rig, start=False)
    market.table.evaluate("Player.White.lookAt({position = {0, 9, 0}})")
    rig.write("game.yaml", game.replace("extra0:", "fame:"))
    with Noting(market.table, *ports) as tts:
        push_game(rig.root, build_folder=tmp_path / "built")
    assert max(tts.sizes) < 1.5 * parts.MOST_BYTES
    assert market.white.player.camera == (0, 9, 0)
    market.click("White", "Game_start")
    assert market.white.counter("fame") == 0


def test_a_load_between_two_parts_changes_nothing(rig, ports):
    class Loading(EditorPort):
        parts_seen = 0

        def receive(self, message):
            self.parts_seen += "keep(parts)" in message.get("script", "")
            if self.parts_seen == 2:
                self._call("reload", None)
            super().receive(message)

    market = Market(rig)
    rig.write("cards/goods.yaml", CARDS.replace("Bell, cost: 2", "Bell, cost: 3"))
    with Loading(market.table, *ports), pytest.raises(InputError, match="loaded or rewound during the push"):
        push_game(rig.root, build_folder=rig.root.parent / "built")
    market.settle()
    market.white.buy("Bell")
    assert market.white.coins == 2


@pytest.mark.slow
def test_a_rule_that_begins_during_a_push_is_not_changed_under_it(tmp_path, ports):
    steps = "{choose_option: {options: {Rest: [], Work: []}}}, {add: {counter: coins, amount: 1}}"
    game = GAME.replace("          stash:", f"          ponder: {{steps: [{steps}]}}\n          stash:")
    rig = Rig(tmp_path, {**FILES, "game.yaml": game})
    market = Market(rig)

    class Clicking(EditorPort):
        def receive(self, message):
            if "ttsExportPush.begin" in message.get("script", "") and not hasattr(self, "done"):
                self.done = True
                with self.lock:
                    market.white.press("Ponder")
            super().receive(message)

    rig.write("game.yaml", game.replace("{steps: [{choose", "{steps: [{say: Hm}, {choose"))
    with (
        Clicking(market.table, *ports),
        pytest.raises(InputError, match="in the middle of rules whose steps"),
    ):
        push_game(rig.root, build_folder=tmp_path / "built")
    market.white.press("Work")
    assert market.white.coins == 5
