"""Pushing to a game in progress, on the headless table."""

import json
import shutil
import sys
import threading
from pathlib import Path

import pytest

from tests.build.games import edit
from tests.engine import test_endless
from tests.extract import mods
from tests.headless import saves
from tests.layout import test_sizes
from tests.play.rig import Rig
from tests.table.market import CARDS, GAME, Market
from tests.translation.games import fill_in
from tests.update.push.games import FILES, PLAIN
from tts_export import InputError, build_game, extract_game
from tts_export.build.hosted import HostedImages
from tts_export.headless import Table
from tts_export.headless.editor import EditorPort
from tts_export.tts.tree import Thing, walk
from tts_export.update.api import update_save
from tts_export.update.push import api, remote, session
from tts_export.update.push.api import push_game

DEARER = CARDS.replace("Bell, cost: 2", "Bell, cost: 3")


@pytest.fixture
def push(rig, ports):
    def run(table, port=EditorPort, facts=None, **options):
        with port(table, *ports, **facts or {"set_script": "stores"}) as tts:
            result = push_game(rig.root, build_folder=rig.root.parent / "built", **options)
        assert not tts.errors
        return result

    return run


def refusal(push, table, **options):
    before = [(thing, thing.data) for thing in table.objects], table.save()["LuaScript"]
    with pytest.raises(InputError) as caught:
        push(table, **options)
    assert ([(thing, thing.data) for thing in table.objects], table.save()["LuaScript"]) == before
    return str(caught.value)


def arrangement(table):
    def facts(thing):
        inside = [entry.memo for entry in thing.contents] if thing.type in ("Deck", "Bag") else None
        x, _, z = thing.position
        return (
            thing.memo or thing.guid,
            round(x, 1),
            round(z, 1),
            thing.face_down,
            thing.locked,
            thing.hand,
            inside,
        )

    return sorted(map(facts, table.objects))


def cards_of(save):
    return [thing for thing in walk(Thing(save)) if thing.is_card]


def test_a_table_is_pushed_into_another_language_and_keeps_it(rig, push):
    table = Market(rig).table
    fill_in(rig.root, {"Bell": "Glocke"})
    try:
        assert "Glocke" in [card.name for card in push(table, language="de").updated]
        assert not push(table).updated
    finally:
        shutil.rmtree(rig.root / "translations")
    assert "Glocke" in {thing.data["Nickname"] for thing in cards_of(table.save())}


def meanwhile(action):
    """A table on which something happens just as the first change arrives."""

    class Port(EditorPort):
        def receive(self, message):
            if "ttsExportPush.begin" in message.get("script", "") and not hasattr(self, "done"):
                self.done = True
                action(self)
            super().receive(message)

    return Port


@pytest.mark.parametrize(
    ("set_script", "seed", "fps"), [("stores", 1, 60), ("shows", 5, 30), ("ignores", 2, 30), ("runs", 3, 144)]
)
def test_a_game_in_progress_goes_on_with_the_new_price(rig, push, set_script, seed, fps):
    market, facts = Market(rig, seed=seed, fps=fps), {"set_script": set_script, "echo_id": seed == 1}
    table, is_unsaved = market.table, set_script in ("shows", "ignores")
    market.white.buy("Apple")
    market.white.end_turn()
    table.player("White").lock(market.card("Crown"))
    before, others = (
        arrangement(table),
        [thing for thing in table.objects if thing.type not in ("Card", "Deck")],
    )
    rig.write("cards/goods.yaml", DEARER)
    result = push(table, facts=facts)
    assert result.script
    assert [card.name for card in result.updated] == ["Bell"]
    assert ["its saves will have the old one" in each.message for each in result.warnings] == (
        [True] if is_unsaved else []
    )
    assert arrangement(table) == before
    assert all(thing.exists for thing in others)
    assert "Cost: 3" in market.card("Bell").description.replace("[b]", "").replace("[/b]", "")
    assert all(Path(image).is_file() for image in result.images)

    everything = table.objects
    assert not push(table, facts=facts).changed
    assert all(thing.exists for thing in everything)
    market.red.buy("Bell")
    assert (market.red.coins, market.red.hand, market.white.hand) == (1, ["Bell"], ["Apple"])
    assert sum("buys Bell" in line for line in table.chat) == 1
    table.reload()
    market.settle()
    assert market.red.coins == 1
    assert push(table, facts=facts).script == is_unsaved


def test_a_new_panel_is_shown_and_outlasts_a_load_and_an_update(rig, push):
    market = Market(rig)
    rig.write("game.yaml", GAME.replace("      score:", "      fame: {per: player, start: 7}\n      score:"))
    cards = market.table.objects
    result = push(market.table)
    assert (result.script, result.updated) == (True, ())
    assert all(thing.exists for thing in cards)
    assert market.white.counter("fame") == 7
    market.table.reload()
    market.settle()
    assert (market.white.counter("fame"), market.white.coins) == (7, 4)
    assert not push(market.table).changed
    Path("s.json").write_text(json.dumps(market.table.save()), encoding="utf-8")
    update_save(rig.root, "s.json", build_folder=rig.root.parent / "built")
    updated = json.loads(Path("s.json").read_bytes())
    assert "fame" in updated["XmlUI"]
    assert "ttsExportXml =" not in updated["LuaScript"]


def test_cards_are_refreshed_in_bags_hands_and_states_and_their_text_stays_text(write_game, ports):
    cards = "".join(f"- {{name: {name}}}\n" for name in "ABCDEFGH") + "- {name: Moon, reverse: {name: Sun}}\n"
    game = write_game({**PLAIN, "cards/c.yaml": cards})
    (deck,) = (
        each for each in json.loads(build_game(game).save.read_bytes())["ObjectStates"] if "DeckIDs" in each
    )
    made = {each["Nickname"]: each for each in deck["ContainedObjects"]}
    own = "count = 0 function onSave() return tostring(count) end function onLoad(s) count = tonumber(s) end"
    bag = saves.thing("Bag", "bag", 9, 9, ContainedObjects=[made["A"]], LuaScript=own, LuaScriptState="0")
    # A stranger with the name of one of ours.
    table = Table(saves.save(bag, saves.card("B", -9, 9)), seed=4)
    loose = {name: table.spawn(made[name], (x * 4 - 16, 1, 0)) for x, name in enumerate([*"BCDEFGH", "Moon"])}
    table.settle()
    red = table.player("Red")
    for name in "ECDBF":
        red.drag(loose[name], "hand")
        table.settle()
    red.flip(loose["D"])
    red.set_state(loose["Moon"], 2)
    table.evaluate(f"get('{loose['G'].guid}').setPosition({{0, 1, 9}})")
    table.settle()
    table.evaluate(f"get('{loose['H'].guid}').setRotation({{0, 180, 0}})")
    table.settle()
    red.drag(loose["H"], (0.2, 9))
    table.evaluate("count = 5", on=table.object("bag"))
    table.settle()
    before, stranger = arrangement(table), table.object("B")
    guids = {thing.guid for thing in table.objects if not thing.hand}

    text = "Привет é \"]] end error('x') --\\"
    write_game({"cards/c.yaml": cards.replace("}\n", f", text: {json.dumps(text)}}}\n")})
    with EditorPort(table, *ports) as tts:
        result = push_game(game)
    table.settle()
    assert (len(result.updated), result.script, tts.errors) == (9, False, [])
    assert arrangement(table) == before
    assert [card.name for card in red.hand] == list("ECDBF")
    assert [card.name for card in table.at(0, 9)] == ["H", "G"]
    assert {thing.guid for thing in table.objects if not thing.hand} == guids
    assert stranger.exists
    assert table.evaluate("count", on=table.object("bag")) == 5
    save = table.save()
    assert save["LuaScript"] == "get = getObjectFromGUID "
    ours = [thing.data for thing in cards_of(save) if thing.data["GUID"] != "B"]
    assert [card["Nickname"] for card in ours if "Привет é" not in card["Description"]] == ["Sun"]
    assert all("end error('x') --\\" in card["Description"] for card in ours if card["Nickname"] != "Sun")


@pytest.mark.slow
def test_a_renamed_game_and_counter_are_followed(rig, push):
    market = Market(rig)
    market.white.buy("Bell")
    rig.write("game.yaml", GAME.replace("Fair", "Fete").replace("coins", "gold"))
    assert push(market.table).renamed == (("counter", "coins", "gold"),)
    market.white.end_turn()
    market.red.buy("Apple")
    assert (market.white.counter("gold"), market.red.counter("gold"), market.red.hand) == (2, 3, ["Apple"])
    assert not push(market.table).changed


@pytest.mark.slow
def test_kept_pictures_go_once_neither_the_table_nor_its_last_rewind_shows_them(rig, push):
    market, images = Market(rig, start=False), []
    for cost in (13, 14, 15):
        rig.write("cards/goods.yaml", CARDS.replace("Bell, cost: 2", f"Bell, cost: {cost}"))
        images += push(market.table).images
    assert [image.exists() for image in images] == [False, True, True]


def test_an_extracted_mod_gets_only_the_edit(ports):
    pile = mods.deck("Crew", [mods.card(100, "Otter", Description="Leader"), mods.card(101)])
    table = Table(saves.save(saves.thing("Deck", "crew", 0, 0) | pile, lua="function onLoad() end"))
    table.settle()
    Path("mod.json").write_text(json.dumps(table.save()), encoding="utf-8")
    game = extract_game("mod.json", "game", images=False).root
    with EditorPort(table, *ports):
        assert not push_game(game).changed
        edit(game / "cards/crew.yaml", "id: crew-2\n", "id: crew-2\n  text: Flies\n")
        assert push_game(game).updated == (("crew-2", "Crew #2", 1),)
    words = [(each.data["Nickname"], each.data["Description"]) for each in cards_of(table.save())]
    assert words == [("Otter", "Leader"), ("", "Flies")]


def test_cards_are_added_and_removed_only_when_asked(rig, push):
    market = Market(rig)
    rig.write("cards/goods.yaml", CARDS.replace("Crown, cost: 9", "Harp, cost: 1"))
    result = push(market.table)
    assert ([card.name for card in (*result.new, *result.retired)], market.all_cards["Crown"]) == (
        ["Harp", "Crown"],
        1,
    )
    push(market.table, add=True, remove=True)
    market.settle()
    assert sorted(market.all_cards.elements()) == ["Apple", "Bell", "Drum", "Egg", "Fan", "Harp"]


def test_a_new_game_takes_back_a_card_that_was_added_under_a_script_that_tts_did_not_save(rig, push):
    market = Market(rig)
    rig.write("cards/goods.yaml", CARDS + "    - {name: Harp, cost: 1, copies: 2}\n")
    push(market.table, facts={"set_script": "shows"}, add=True)
    Path("s.json").write_text(json.dumps(market.table.save()), encoding="utf-8")
    update_save(rig.root, "s.json", build_folder=rig.root.parent / "built")
    market.table.reload("s.json")
    market.white.player.draw(market.things("market")[0], 5)
    market.settle()
    assert market.white.hand.count("Harp") == 2
    for _ in range(2):
        market.click("White", "Host_new")
    assert (market.white.hand, len(market.pile("market"))) == ([], 8)


@pytest.mark.slow
def test_a_card_that_is_drawn_during_a_push_is_neither_lost_nor_doubled(rig, push):
    market = Market(rig)
    rig.write("cards/goods.yaml", DEARER)
    push(market.table, meanwhile(lambda tts: market.white.player.draw(market.things("market")[0])))
    market.settle()
    assert sorted(market.all_cards.values()) == [1] * 6
    assert (market.white.hand, market.pile("market")) == (["Drum"], ["Egg", "Fan"])
    assert not push(market.table).changed


@pytest.mark.parametrize("act", ["holding", "searching"])
def test_nothing_is_taken_from_under_a_player(rig, push, monkeypatch, act):
    market = Market(rig)
    monkeypatch.setattr(api, "_PATIENCE_SECONDS", 0)
    if act == "holding":
        market.white.player.pick_up(market.card("Bell"))
    else:
        market.table.evaluate(
            f"onObjectSearchStart(getObjectFromGUID('{market.things('market')[0].guid}'), 'Red')"
        )
    market.settle()
    rig.write("cards/goods.yaml", DEARER)
    assert "its table was never still, so nothing was changed" in refusal(push, market.table)


def test_a_push_finishes_by_itself_if_the_answers_stop(rig, push, monkeypatch):
    def fall_silent(tts):
        tts.send = lambda message: None
        arrived.set()

    def impatient(*arguments):
        assert arrived.wait(30)
        monkeypatch.setattr(session, "_ANSWER_SECONDS", 0)
        return finish(*arguments)

    arrived, finish = threading.Event(), remote.finish
    monkeypatch.setattr(remote, "finish", impatient)
    market = Market(rig)
    rig.write("cards/goods.yaml", DEARER)
    with pytest.raises(InputError, match="it has stopped answering half-way"):
        push(market.table, meanwhile(fall_silent))
    market.table.wait(1)
    market.settle()
    market.white.buy("Bell")
    assert market.white.coins == 1
    face = next(iter(market.card("Bell").data["CustomDeck"].values()))["FaceURL"]
    assert (rig.root.parent / "built/kept" / face.rpartition("/")[2]).is_file()


def test_closing_or_loading_half_way_is_told(rig, push):
    market = Market(rig)
    rig.write("cards/goods.yaml", DEARER)
    with pytest.raises(InputError, match="a game was loaded or rewound during the push"):
        push(market.table, meanwhile(lambda tts: tts.table.reload()))
    assert "Cost: 2" in market.card("Bell").description.replace("[b]", "").replace("[/b]", "")
    with pytest.raises(InputError, match="it has closed half-way"):
        push(market.table, meanwhile(EditorPort.close))


@pytest.mark.slow
def test_a_save_in_any_frame_of_a_push_has_the_game_and_a_rewind_undoes_it(rig, push):
    snapshots, rewound = [], []

    class Saving(EditorPort):
        def receive(self, message):
            super().receive(message)
            if "ttsExportPush.begin" in message.get("script", ""):
                self.table.evaluate("getObjects()[1].setGMNotes('last moment')")
                for _ in range(110):
                    self.table.step()
                    snapshots.append(self.table.save())
                self.table.rewind()
                rewound.append(self.table.save())

    market = Market(rig, fps=30)
    market.white.buy("Apple")
    rig.write("cards/goods.yaml", DEARER)
    with pytest.raises(InputError, match="a game was loaded or rewound during the push"):
        push(market.table, Saving)
    assert len({save["LuaScript"] for save in snapshots}) == 2
    for save in snapshots:
        assert len(cards_of(save)) == 6
        assert "scounter:coins@White|n3|" in save["LuaScriptState"]
    assert rewound[0]["LuaScript"] == snapshots[0]["LuaScript"]
    assert rewound[0]["ObjectStates"][0]["GMNotes"] == "last moment"


def test_a_joint_is_not_broken_and_lua_around_the_script_keeps_its_state(rig, push):
    market = Market(rig)
    save = market.table.save()
    bell = next(each for each in save["ObjectStates"] if each["Nickname"] == "Bell")
    save["ObjectStates"].append(
        saves.thing("Die_6", "die", 9, 9, JointFixed={"ConnectedBodyGUID": bell["GUID"]})
    )
    save["LuaScriptState"] += "7"
    save["LuaScript"] += (
        "local save, load = onSave, onLoad function onSave() return save() .. digit end\n"
        "function onLoad(state) digit = state:sub(-1) load(state:sub(1, -2)) end"
    )
    market.table.reload(save)
    market.table.evaluate("digit = '8'")
    market.settle()
    joined = market.card("Bell")
    rig.write("cards/goods.yaml", DEARER)
    assert [each.subject for each in push(market.table).warnings] == ["Bell"]
    assert joined.exists
    sheets = [(thing.card_id // 100, thing.sheet["FaceURL"]) for thing in cards_of(market.table.save())]
    assert len(set(sheets)) == len(dict(sheets)) == 2
    market.white.buy("Bell")
    assert (market.white.coins, market.table.save()["LuaScriptState"][-1]) == (1, "8")


def test_an_object_that_tts_will_not_make_comes_back_as_it_was(rig, push):
    market = Market(rig)
    market.table.evaluate("""
        local spawn = spawnObjectJSON
        function spawnObjectJSON(params)
          local is_new_deck = params.json:find("DeckIDs", 1, true) and params.json:find("/kept/", 1, true)
          return not is_new_deck and spawn(params) or nil
        end""")
    rig.write("cards/goods.yaml", DEARER)
    with pytest.raises(InputError, match='it could not make "Market" afresh, so that is as it was'):
        push(market.table)
    market.white.buy("Bell")
    assert (market.white.coins, sorted(market.all_cards.values())) == (1, [1] * 6)


def test_a_lone_card_comes_back_if_tts_will_not_make_it_a_deck(rig, push):
    market = Market(rig)
    for _ in range(2):
        market.white.player.draw(market.things("market")[0])
        market.settle()
    market.table.evaluate("""
        local spawn = spawnObjectJSON
        function spawnObjectJSON(params)
          return not params.json:find("DeckIDs", 1, true) and spawn(params) or nil
        end""")
    rig.write("cards/goods.yaml", CARDS + "    - {name: Harp, cost: 1}\n")
    with pytest.raises(InputError, match='it could not make "Fan" afresh, so that is as it was'):
        push(market.table, add=True)
    assert market.pile("market") == ["Fan"]


def test_a_script_that_fails_to_load_does_not_save_an_empty_game(rig, push):
    market = Market(rig)
    market.white.buy("Apple")
    save = market.table.save()
    save["LuaScript"] += (
        "local load = onLoad function onLoad(s) assert(not once, 'twice') once = 1 load(s) end"
    )
    market.table.reload(save)
    market.settle()
    rig.write("cards/goods.yaml", DEARER)
    with pytest.raises(InputError, match="twice; the game has halted; save it and load that save"):
        push(market.table)
    with pytest.raises(InputError, match="the game's script has not started"):
        push(market.table)
    assert market.table.save()["LuaScript"] == save["LuaScript"]
    market.table.reload()
    market.settle()
    market.white.end_turn()
    assert (market.white.coins, market.white.hand) == (3, ["Apple"])


def test_the_table_waits_for_its_checkpoint_and_asks_no_spectator_what_it_holds(rig, push):
    market = Market(rig, seats=("White", "Red", "Grey"))
    market.table.evaluate("""
        local real = Player
        local spectator = { getHoldingObjects = function() error("no pointer") end }
        Player = setmetatable({ getPlayers = function() return { spectator } end }, { __index = real })
        function storeRewindState(done)
          Wait.time(function()
            had_changed = ttsExportLive.source ~= nil
            done(true, true)
          end, 2)
        end""")
    rig.write("cards/goods.yaml", DEARER)
    assert push(market.table).script
    assert market.table.evaluate("had_changed") is False


@pytest.mark.slow
def test_pushes_in_the_lobby_and_during_a_question_with_a_pack_in_play(tmp_path, ports):
    question = "{prompt: Which, options: {Gold: [{add: coins}], No: []}}"
    asking = f"          peek: {{steps: [{{choose_option: {question}}}]}}\n"
    game = GAME.replace("          play:", asking + "          play:").replace(
        "Fair", "Fair\n    table: {mats: false}"
    )
    solo = "- {name: Solo, cost: 1, points: 1}\n"
    rig = Rig(tmp_path, {**FILES, "game.yaml": game, "packs/solo/cards.yaml": solo})
    market = Market(rig, start=False)

    def push_price(cost):
        rig.write("packs/solo/cards.yaml", solo.replace("cost: 1", f"cost: {cost}"))
        with EditorPort(market.table, *ports, set_script="shows") as tts:
            result = push_game(rig.root, build_folder=tmp_path / "built")
        market.settle()
        assert not tts.errors
        return [(card.name, card.copies) for card in result.updated]

    market.click("White", "Game_up_pack_solo")
    assert push_price(2) == [("Solo", 1)]
    market.click("White", "Game_start")
    assert market.all_cards["Solo"] == 1
    market.white.press("Peek")
    assert push_price(3) == [("Solo", 2)]
    market.white.press("Gold")
    assert (market.white.coins, sorted(market.all_cards.values())) == (5, [1] * 7)


def test_a_table_that_cannot_take_the_game_is_left_alone(rig, push):
    other = Table(saves.save(saves.card("Bell"), lua="function onLoad() end"))
    assert refusal(push, other) == (
        "Tabletop Simulator: its table does not run Fair, and was left alone; load that game first"
    )
    assert other.evaluate("ttsExportPush") is None
    market = Market(rig)
    rig.write("game.yaml", GAME.replace("phase: Market", "phase: Bazaar"))
    assert "would skip phases that seem renamed: Market" in refusal(push, market.table)
    rig.write("cards/goods.yaml", DEARER)
    assert not push(market.table, keep_script=True).script
    market.white.buy("Bell")
    assert market.white.coins == 2


def test_a_game_with_no_rules_needs_its_own_cards_on_the_table(write_game, ports):
    game = write_game({**PLAIN, "cards/c.yaml": "- {name: A}\n"})
    with (
        EditorPort(Table(saves.save(saves.card("A"))), *ports),
        pytest.raises(InputError, match="no card of Tiny"),
    ):
        push_game(game)
    table = Table(build_game(game).save)
    with EditorPort(table, *ports, bare_global=False), pytest.raises(InputError, match="without a script"):
        push_game(game)
    with EditorPort(table, *ports):
        assert not push_game(game).changed


def test_a_script_that_fails_as_it_starts_leaves_the_old_one_running(rig, push):
    market = Market(rig)
    market.table.evaluate("math.exp = nil")
    rig.write("rules/own.lua", "-- Works in a build.\nlocal none = math.exp(1)\n")
    message = refusal(push, market.table)
    assert message.startswith("rules/own.lua:2: attempt to call")
    assert message.endswith("the table keeps its old script and cards")
    market.white.buy("Bell")
    assert market.white.coins == 2


def test_unpublished_sheets_are_named_before_the_table_changes(rig, push):
    market = Market(rig)
    bell, heard = market.card("Bell"), []
    urls = {
        each.name: f"https://example.com/{each.name}" for each in (rig.root.parent / "built/images").iterdir()
    }
    (rig.root / "hosting.lock").write_bytes(HostedImages(urls, frozenset(urls)).as_bytes())
    try:
        assert not push(market.table).images
        bell = market.card("Bell")
        assert "file:" not in json.dumps(bell.data)
        rig.write("cards/goods.yaml", DEARER)
        result = push(market.table, on_message=lambda problem: heard.append((problem, bell.data)))
    finally:
        (rig.root / "hosting.lock").unlink()
    named = [
        (each.subject, "file:" in json.dumps(data)) for each, data in heard if "not published" in each.message
    ]
    assert named == [(result.images[0].name, False)]


@pytest.mark.skipif(sys.platform == "win32", reason="Proton is for Linux")
def test_under_proton_pictures_are_on_drive_z(rig, push, tmp_path):
    user = tmp_path / ".local/share/Steam/steamapps/compatdata/286160/pfx/drive_c/users/steamuser"
    (user / "Documents/My Games/Tabletop Simulator").mkdir(parents=True)
    market = Market(rig, start=False)
    rig.write("cards/goods.yaml", DEARER)
    push(market.table)
    (sheet,) = market.things("market")[0].data["CustomDeck"].values()
    assert sheet["FaceURL"].startswith("file:///Z:\\")


@pytest.mark.slow
def test_a_large_table_is_refreshed_and_stale_sheet_keys_are_no_change(write_game, ports):
    cards = "".join(f"- {{name: Card {number}, copies: 500}}\n" for number in range(4))
    game = write_game({**PLAIN, "cards/c.yaml": cards})
    save = json.loads(build_game(game).save.read_bytes())
    for thing in walk(Thing(save)):
        if thing.deck:
            thing.data["CustomDeck"] = {"77": thing.sheet}
    table = Table(save)
    table.settle()
    before, things = arrangement(table), table.objects
    with EditorPort(table, *ports):
        assert not push_game(game).changed
    assert all(thing.exists for thing in things)
    write_game({"cards/c.yaml": cards.replace("Card 1,", "Card 1, text: New,")})
    with EditorPort(table, *ports):
        assert sum(card.copies for card in push_game(game).updated) == 500
    assert arrangement(table) == before


def test_tokens_that_are_made_after_a_push_have_the_new_face(tmp_path, ports):
    rig = Rig(tmp_path, test_endless.FILES)
    market = Market(rig)
    market.white.press("Howl")
    cards = test_endless.FILES["cards/cards.yaml"]
    rig.write("cards/cards.yaml", cards.replace("name: Grey Wolf", "name: Dire Wolf, id: grey-wolf"))
    with EditorPort(market.table, *ports, set_script="stores") as tts:
        push_game(rig.root, build_folder=tmp_path / "built")
    market.settle()
    market.white.press("Howl")
    assert (tts.errors, market.all_cards["Dire Wolf"], market.all_cards["Grey Wolf"]) == ([], 3, 0)


@pytest.mark.slow
def test_a_larger_table_keeps_its_size_and_its_shared_slots(tmp_path, ports):
    hire = Rig(tmp_path, test_sizes.FILES)
    match = hire.table.open(3, 1)
    match.start({})
    offered = match.buttons("Green")
    edit(hire.root / "game.yaml", "to: field", "to: bench")
    with EditorPort(match.table, *ports, set_script="stores"):
        result = push_game(hire.root, build_folder=tmp_path / "built")
    match.settle()
    assert (result.script, result.warnings, result.errors) == (True, (), ())
    assert match.buttons("Green") == offered
    assert match.table.evaluate('ttsExportModule("data.program").larger_table.save') == "Hire for 6"
