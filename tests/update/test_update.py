import json
from copy import deepcopy
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.engine.boards.games import Built
from tests.play.rig import Rig
from tests.table.market import CARDS, FILES, GAME, Market
from tests.translation.games import fill_in
from tts_export import InputError, build_game
from tts_export.cli.update import command
from tts_export.script.data import read_data
from tts_export.tts.document import read_save
from tts_export.tts.tree import Thing, walk
from tts_export.update.api import update_save

PLAIN = "format: 1\nname: Tiny\ncard_types: {card: {}}\ndecks: {main: {cards: all}}\n"
SHEET = {"FaceURL": "https://example.com/a.png", "BackURL": "https://example.com/b.png", "Odd": 1}


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def updated(game, save, **options):
    path = Path("table.json")
    path.write_text(json.dumps(save), encoding="utf-8")
    result = update_save(game, path, **options)
    after = json.loads(path.read_bytes())
    sheets = {}
    for thing in walk(Thing(after)):
        for key, sheet in thing.data.get("CustomDeck", {}).items():
            assert sheets.setdefault(key, sheet["FaceURL"]) == sheet["FaceURL"]
        if thing.is_deck:
            numbers = [card["CardID"] for card in thing.data["ContainedObjects"]]
            assert thing.data["DeckIDs"] == numbers
            assert len(numbers) > 1
            assert {str(number // 100) for number in numbers} == set(thing.data["CustomDeck"])
    return after, result


def cards(save):
    return [thing.data for thing in walk(Thing(save)) if thing.is_card]


def card(name, number=100, **keys):
    return {"Name": "Card", "Nickname": name, "CardID": number, "CustomDeck": {"1": dict(SHEET)}, **keys}


def go_on(market, save):
    market.table.reload(save)
    market.settle()


def test_a_game_saved_in_mid_turn_charges_the_new_price(tmp_path):
    rig = Rig(tmp_path, FILES)
    market = Market(rig)
    assert not updated(rig.root, json.loads(rig.table.save.read_bytes()))[1].changed
    rig.write("cards/goods.yaml", CARDS.replace("Bell, cost: 2", "Bell, cost: 3"))
    rig.write("game.yaml", GAME + "    table: {sky: forest}\n")
    before = market.table.save()
    save, result = updated(rig.root, before)
    assert save["LuaScriptState"] == before["LuaScriptState"]
    assert result.script
    go_on(market, save)
    market.white.buy("Bell")
    assert (market.white.coins, market.white.hand) == (1, ["Bell"])
    assert not updated(rig.root, save)[1].changed


def test_a_game_saved_in_mid_turn_goes_on_in_another_language(tmp_path):
    rig = Rig(tmp_path, FILES)
    market = Market(rig)
    fill_in(rig.root, {"Bell": "Glocke"})
    before = market.table.save()
    save, _ = updated(rig.root, before, language="de")
    assert save["LuaScriptState"] == before["LuaScriptState"]
    go_on(market, save)
    market.white.press("Kaufen: Glocke")
    assert (market.white.coins, market.white.hand) == (2, ["Glocke"])
    assert not updated(rig.root, market.table.save())[1].changed


def refusal(game, save):
    with pytest.raises(InputError) as caught:
        updated(game, save)
    assert json.loads(Path("table.json").read_bytes()) == save
    (problem,) = caught.value.problems
    return problem.message.removesuffix(
        ", or add --keep-script to refresh only the cards, or start from a new build"
    )


@pytest.mark.slow
def test_renames_that_a_game_in_progress_depends_on_are_told(tmp_path):
    rig = Rig(tmp_path, FILES)
    playing, unstarted = Market(rig).table.save(), json.loads(rig.table.save.read_bytes())
    rig.write("game.yaml", GAME.replace("phase: Market", "phase: Bazaar"))
    assert refusal(rig.root, playing) == (
        "the game in progress would skip phases that seem renamed: Market; "
        "keep their old names until that game is over"
    )
    assert updated(rig.root, unstarted)[1].script
    assert not updated(rig.root, playing, keep_script=True)[1].script
    rig.write("game.yaml", GAME.replace("coins", "gold").replace("gold: {per: player", "gold: {per: game"))
    assert [each.message for each in updated(rig.root, playing)[1].warnings] == [
        "the game in progress has counters that the rules no longer do: coins; "
        "if one was renamed, set its values again on the panel"
    ]
    assert not updated(rig.root, unstarted)[1].warnings


@pytest.mark.slow
def test_a_rule_that_is_half_done_may_change_its_numbers_but_not_its_steps(tmp_path):
    def apple(*steps):
        return CARDS.replace("text: Keeps **well**.", f"effects: [{', '.join(steps)}]")

    gain = "{add: {counter: coins, amount: 10}}"
    ask = "{choose_option: {options: {Eat: [{add: {counter: score, amount: 5}}], Keep: []}}}"
    rig = Rig(tmp_path, {**FILES, "cards/goods.yaml": apple(gain, ask, gain)})
    market = Market(rig)
    market.white.buy("Apple")
    market.white.press("Play")
    asking = market.table.save()
    for steps, rule in [
        ((gain, gain, ask, gain), "cards/apple/on_play"),
        ((gain, ask.replace("Eat", "Bake"), gain), "cards/apple/on_play/2/options/Eat"),
    ]:
        rig.write("cards/goods.yaml", apple(*steps))
        assert refusal(rig.root, asking) == (
            f"this was saved in the middle of rules whose steps have changed: {rule}; "
            "in TTS, play on until they are done, and save"
        )
    rig.write("cards/goods.yaml", apple(gain, ask, gain.replace("10", "100"), gain))
    go_on(market, updated(rig.root, asking)[0])
    market.white.press("Eat")
    assert (market.white.coins, market.white.counter("score")) == (123, 6)


@pytest.mark.slow
def test_a_users_xml_keeps_its_order_and_comments_and_is_never_dropped(tmp_path):
    rig = Rig(tmp_path, FILES)
    save = json.loads(rig.table.save.read_bytes())
    under, over = '<!-- Ours, é -->\n<Image id="a"/>\n', "\n<!-- Not ttsExport's -->\n<Text>R &amp; D</Text>"
    save["XmlUI"] = under + save["XmlUI"] + over
    loose = save | {"XmlUI": save["XmlUI"].replace("&amp;", "&")}
    assert updated(rig.root, loose)[0] == loose
    rig.write("game.yaml", GAME.replace("      score:", "      luck: {per: player}\n      score:"))
    fresh = json.loads(build_game(rig.root, tmp_path / "fresh").save.read_bytes())["XmlUI"]
    assert updated(rig.root, save)[0]["XmlUI"] == under + fresh + over != save["XmlUI"]
    assert refusal(rig.root, loose) == (
        "the Global XML in this save is not well formed, so its panel cannot be replaced; "
        "mend it in TTS and save"
    )


@pytest.mark.slow
def test_a_changed_mat_is_followed_and_a_picture_of_someones_own_stays(tmp_path):
    def mats(save):
        return [each["CustomImage"]["ImageURL"] for each in save["ObjectStates"] if "CustomImage" in each]

    rig = Rig(tmp_path, FILES)
    before = json.loads(rig.table.save.read_bytes())
    own = "file:///C:/Pictures/my-mat.png"
    next(each for each in before["ObjectStates"] if "CustomImage" in each)["CustomImage"]["ImageURL"] = own
    rig.write("game.yaml", GAME.replace("shelf: {", "shelf: {label: Larder, "))
    fresh = mats(json.loads(build_game(rig.root, tmp_path / "built").save.read_bytes()))
    save, result = updated(rig.root, before)
    assert [Path(url).name for url in mats(save)] == ["my-mat.png", *(Path(url).name for url in fresh[1:])]
    assert result.restored == len(set(mats(before)[1:]) - set(fresh)) == len(result.images) > 0
    assert all(image.is_file() for image in result.images)
    assert not updated(rig.root, save)[1].changed


@pytest.mark.slow
def test_the_script_keeps_to_the_saves_own_places(tmp_path):
    rig = Rig(tmp_path, FILES)
    market = Market(rig)
    before = market.table.save()
    spots = {spot["key"]: spot for spot in read_data(before["LuaScript"], "layout")["spots"]}
    x, z = market.at("stall#2")
    for thing in before["ObjectStates"]:
        if thing["GUID"] == spots["stall#2"]["guid"] or thing["Nickname"] == "Bell":
            thing["Transform"]["posZ"] += 4
    rig.write("game.yaml", GAME.replace("slots: 3", "slots: 4").replace("max: 4", "max: 6"))
    with pytest.raises(InputError, match="the rules now need places that this table lacks: stall#4; in TTS"):
        updated(rig.root, before)
    assert json.loads(Path("table.json").read_bytes()) == before
    assert not Path("output").exists()

    drawn = deepcopy(
        next(thing for thing in before["ObjectStates"] if thing["GUID"] == spots["stall#2"]["guid"])
    )
    drawn["Transform"]["posZ"] -= 8
    before["ObjectStates"].append(drawn | {"GUID": "abcdef", "Nickname": "stall#4"})
    save, _ = updated(rig.root, before)
    now = {spot["key"]: spot for spot in read_data(save["LuaScript"], "layout")["spots"]}
    assert {key for key in now if now[key] != spots.get(key)} == {"stall#2", "stall#4"}
    go_on(market, save)
    market.white.buy("Bell")
    assert {thing.name for dz in (4, -4) for thing in market.table.at(x, z + dz)} >= {"Drum", "Egg"}


@pytest.mark.slow
def test_spaces_follow_a_board_that_was_moved(tmp_path):
    built = Built(
        tmp_path / "game",
        """
        components:
          field: {kind: board, spaces: {columns: 3, rows: 3}}
        turn: [{phase: Wait, actions: {pass: {steps: []}}}]
    """,
    )
    before = json.loads(built.save.read_bytes())
    assert not updated(tmp_path / "game", before)[1].changed
    old = read_data(before["LuaScript"], "boards")["boards"]["field"]
    at = next(thing for thing in before["ObjectStates"] if thing["GUID"] == old["guid"])["Transform"]
    at.update(posX=at["posX"] + 5, rotY=at["rotY"] + 180)
    new = read_data(updated(tmp_path / "game", before)[0]["LuaScript"], "boards")["boards"]["field"]
    moved = [value for space in old["spaces"][::-1] for value in (space["x"] + 5, space["z"])]
    assert [space[key] for space in new["spaces"] for key in "xz"] == pytest.approx(moved, abs=0.01)


@pytest.mark.slow
def test_added_copies_get_new_numbers_and_old_ones_keep_their_seats(tmp_path):
    game = GAME.replace("    zones:", "      own: {cards: [fan], per: player}\n    zones:")
    rig = Rig(
        tmp_path, {**FILES, "game.yaml": game.replace("cards: all", "cards: [apple, bell, crown, drum, egg]")}
    )
    market = Market(rig)
    rig.write("cards/goods.yaml", CARDS.replace("Fan,", "Fan, copies: 2,").replace("Egg,", "Gem, id: gem,"))
    rig.write("game.yaml", game.replace("cards: all", "cards: [apple, bell, crown, drum, gem]"))
    _, result = updated(rig.root, market.table.save())
    assert (result.new, result.retired) == ((("gem", "Gem", 1),), (("egg", "Egg", 1),))
    assert result.miscounted == (("fan", "Fan", 4),)
    save, _ = updated(rig.root, market.table.save(), add=True, remove=True, copies=True)
    assert len({each["Memo"] for each in cards(save)}) == len({each["GUID"] for each in cards(save)}) == 13
    homes = read_data(save["LuaScript"], "program")["cards"]["fan"]["homes"]
    assert [home["last"] for home in homes if home["spot"] == "own@White"] == [1, 5]
    go_on(market, save)
    assert (market.pile("own@White"), sorted(market.pile("market"))) == (["Fan", "Fan"], ["Drum", "Gem"])
    assert not updated(rig.root, save, add=True, remove=True, copies=True)[1].changed


def test_a_foreign_save_goes_by_name_wherever_the_cards_are(write_game):
    game = write_game(
        {"game.yaml": PLAIN, "cards/a.yaml": "[{name: Ant, text: Bites.}, {name: Bee}, {name: Cat}]"}
    )
    inside = [card("[b]ant[/b]", GMNotes="mine"), card("Yak", 101)]
    deck = {"Name": "Deck", "DeckIDs": [100, 101], "CustomDeck": {"1": SHEET}, "ContainedObjects": inside}
    others = [card("Cat", 102, Description="One"), card("Cat", 103, Description="Two")]
    objects = [{"Name": "Bag", "ContainedObjects": [deck]}, {"Name": "Die_6", "ChildObjects": [card("Bee")]}]
    before = {"Odd": [1], "ObjectStates": [*objects, card("Yak", States={"2": card("Ant")}), *others]}
    save, result = updated(game, before)
    assert result.updated == (("ant", "Ant", 2), ("bee", "Bee", 1))
    assert result.ambiguous == ("Cat",)
    ant, yak, *_ = cards(save)
    assert (ant["Description"], ant["GMNotes"], yak) == ("[i]Card[/i]\n\nBites.", "mine", inside[1])
    assert ant["CustomDeck"]["2"]["FaceURL"].endswith(result.images[0].name)
    assert result.images[0].is_file()
    assert (save["Odd"], save["ObjectStates"][3:]) == ([1], others)
    assert json.loads(result.backup.read_bytes()) == before
    assert not updated(game, save)[1].changed


def test_a_card_gains_and_loses_its_reverse(write_game):
    game = write_game({"game.yaml": PLAIN, "cards/a.yaml": "[{name: Ant}, {name: Bee}]"})
    save = json.loads(build_game(game).save.read_bytes())
    write_game({"cards/a.yaml": "[{name: Ant, reverse: {name: Queen}}, {name: Bee}]"})
    save, _ = updated(game, save)
    assert [each["Nickname"] for each in cards(save)] == ["Ant", "Queen", "Bee"]
    write_game({"cards/a.yaml": "[{name: Ant}]"})
    assert [each["Nickname"] for each in cards(updated(game, save, remove=True)[0])] == ["Ant"]


def test_a_dry_run_and_a_failure_change_nothing(write_game, tmp_path):
    game = write_game({"game.yaml": PLAIN, "cards/a.yaml": "[{name: Ant}]"})
    Path("table.json").write_text(json.dumps({"ObjectStates": [card("Ant")]}), encoding="utf-8")
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
    assert "  Refresh:   Ant\n" in CliRunner().invoke(command, [str(game), "table.json", "--dry-run"]).stderr
    failed = CliRunner().invoke(command, [str(game), "table.json", "-o", "table.json/inside.json"])
    assert failed.exit_code == 1
    assert failed.stderr.endswith("1 error. Nothing was changed.\n")
    assert {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")} == before


@pytest.mark.parametrize(
    ("data", "words"), [(b'{"a":', "breaks off"), (b"[]", "no ObjectStates"), (b"\5\0\0\0\0", "binary")]
)
def test_what_is_no_save_is_refused(write_game, data, words):
    Path("table.json").write_bytes(data)
    with pytest.raises(InputError, match=words):
        update_save(write_game({"game.yaml": PLAIN, "cards/a.yaml": "[{name: Ant}]"}), "table.json")


@pytest.mark.slow
def test_real_saves_are_left_as_they_are_by_a_game_that_matches_nothing(write_game, shared):
    game = write_game({"game.yaml": PLAIN, "cards/a.yaml": "[{name: No Such Card}]"})
    saves = sorted((shared / "tts/saves").glob("*.json"))
    assert saves
    for path in saves:
        update_save(game, path, "out.json", remove=True, copies=True)
        assert Path("out.json").read_bytes() == path.read_bytes()
        assert json.loads(read_save(path).as_bytes()) == json.loads(path.read_bytes())


@pytest.mark.slow
def test_a_packs_cards_get_their_new_rules_and_stay_in_their_bag(tmp_path):
    rig = Rig(tmp_path, {**FILES, "packs/fans/cards.yaml": "[{name: Kite, cost: 1}]"})
    save = json.loads(rig.table.save.read_bytes())
    rig.write("packs/fans/cards.yaml", "[{name: Kite, cost: 7, copies: 2}, {name: Lamp, cost: 1}]")
    save, result = updated(rig.root, save, add=True, copies=True)
    assert result.added == (("fans/kite", "Kite", 1), ("fans/lamp", "Lamp", 1))
    bag = next(each for each in save["ObjectStates"] if each.get("Memo", "").endswith(":pack:fans"))
    inside = cards({"ObjectStates": [bag]})
    assert sorted((each["Memo"].split(":")[-1], "scost|n7" in each["GMNotes"]) for each in inside) == [
        ("fans/kite~1", True),
        ("fans/kite~2", True),
        ("fans/lamp~1", False),
    ]
