"""The Review view, as a streamer uses it."""

import pytest

from tests.play.rig import Rig
from tests.table.market import Market
from tests.update.push.games import FILES
from tests.web.browser import watched_page
from tests.web.preview.queues import GAME, LIVE, PENDING, RULES, THREE, edit, send, stored
from tests.web.preview.reviewer import Reviewer, expect
from tts_export.headless.editor import EditorPort
from tts_export.packs import review
from tts_export.packs.inbox_folder import InboxFolder
from tts_export.packs.store import StoredPack

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("chromium")]


def test_a_double_click_or_a_held_key_judges_one_card_and_each_verdict_can_be_undone(preview, page):
    running = preview(GAME)
    send(running.root, "- {name: Ant}\n- {name: <img src=x>, author: <b>Sly}\n- {name: Cat}\n- {name: Dog}")
    reviewer = Reviewer(page, running.address)
    page.dblclick("#approve")
    reviewer.expect_saved("Approved Ant.")
    reviewer.expect_card("<img src=x>")
    expect(page.locator("#reject")).to_be_enabled()
    for _ in range(3):
        page.keyboard.down("r")
    page.keyboard.up("r")
    page.keyboard.type("Not a card.\n")
    reviewer.expect_saved("Rejected <img src=x>.")
    assert [each.reason for each in StoredPack(running.root, "fans").records.values()] == [
        "",
        "Not a card.",
        "",
        "",
    ]
    expect(page.locator("#approve")).to_be_enabled()
    press = "document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}))"
    page.evaluate(f"for (const key of 'Aaa') {press}")  # Faster than a card can be seen.
    reviewer.expect_saved("Approved Cat.")
    assert stored(running.root) == (["Ant", "Cat"], ["Dog"])

    page.keyboard.press("u")
    reviewer.expect_card("Cat")
    page.reload()
    page.click("#recent")
    page.locator("#history li", has_text="Approved Ant.").get_by_role("button").click()
    reviewer.expect_saved("Rejected <img src=x>.")
    reviewer.expect_card("Ant")
    assert stored(running.root) == ([], ["Ant", "Cat", "Dog"])


def test_a_change_is_marked_and_what_is_saved_is_what_was_shown(preview, page):
    running = preview(GAME)
    send(
        running.root, "- {name: Ant, author: ann, cost: 1, text: A small bug., reverse: {name: Under}}", False
    )
    effects = "effects: [{add: coins}]"
    send(running.root, f"- {{name: Ant, author: ann, cost: 2, text: A big bug., copies: 3, {effects}}}")
    reviewer = Reviewer(page, running.address)
    expect(page.locator("#changes del")).to_have_text(["1", "small", "1", "Under"])
    expect(page.locator("#changes ins")).to_have_text(["2", "big", "3", "- {add: coins}"])
    expect(page.locator("#faces figcaption")).to_have_text(
        ["Live now", "If approved", "Second face, live now", "Second face, if approved"]
    )
    old, new = (page.locator("#faces .picture").nth(at).bounding_box() for at in (0, 1))
    assert old["y"] == new["y"]
    assert min(old["width"], new["width"]) > 300

    edit(running, LIVE, "cost: 1", "cost: 9\n  power: 4")
    expect(page.locator("#news")).to_have_text("This card has just changed. Look at it again.")
    expect(page.locator("#remarks")).to_contain_text("You set Cost to “9”, but the author sent “2”.")
    reviewer.approve()
    saved = StoredPack(running.root, "fans").live.cards["ant-ann"]
    assert (saved["cost"], saved["power"], saved["text"]) == ("9", "4", "A big bug.")
    reviewer.undo()
    page.get_by_role("button", name="Take theirs").click()
    expect(page.locator("#changes ins").first).to_have_text("2")
    reviewer.approve()
    assert StoredPack(running.root, "fans").live.cards["ant-ann"] == saved | {"cost": "2"}


def test_a_second_face_and_every_flag_are_in_sight_before_a_verdict(preview, page):
    pending = "- {id: ant, name: Ant, reverse: {name: Rude}}\n- {name: Own 1, reverse: {name: Under}}\n"
    running = preview(GAME | {LIVE: "- {id: ant, name: Ant, reverse: {name: Kind}}\n", PENDING: pending})
    reviewer = Reviewer(page, running.address)
    expect(page.locator("#faces [alt=Rude]")).to_be_in_viewport(ratio=0.9)
    page.keyboard.press("ArrowRight")
    reviewer.expect_card("Own 1")
    expect(page.locator("#faces [alt=Under]")).to_be_in_viewport(ratio=0.9)
    page.set_viewport_size({"width": 375, "height": 667})
    expect(page.locator("#remarks")).to_contain_text("It has the same name as Own 1, which is live.")
    assert page.locator("#remarks").bounding_box()["y"] < page.locator("#faces").bounding_box()["y"]
    expect(page.locator("#remarks")).to_be_in_viewport(ratio=1)
    page.click("#as-many")
    expect(page.locator("#pending [alt=Rude]")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_a_card_is_mended_while_others_arrive_and_leave(preview, page):
    broken = THREE.replace("name: Bee", "name: Bee, art: none.png")
    rules = RULES.replace("power: stat", "power: stat, flies: boolean")
    running = preview(GAME | {"game.yaml": rules, PENDING: broken})
    reviewer = Reviewer(page, running.address)
    page.click("#skip")
    expect(page.locator("#remarks")).to_contain_text('art "none.png" was not found')
    expect(page.locator("#reject")).to_be_enabled()
    expect(page.locator("#approve")).to_be_disabled()
    reviewer.mend(art="", flies="true", text="Buzz")
    running.save(PENDING, "- {name: Dog}\n- {name: Eel}\n" + broken.partition("\n")[2])
    expect(page.locator("#position")).to_have_text("1 of 4")
    page.keyboard.type("es.")
    reviewer.approve()
    assert StoredPack(running.root, "fans").live.cards == {
        "bee": {"id": "bee", "name": "Bee", "flies": "true", "text": "Buzzes."}
    }
    reviewer.expect_card("Cat")


def test_it_says_when_a_card_was_judged_elsewhere_or_the_queue_is_broken(preview, page):
    running = preview(GAME | {PENDING: THREE})
    reviewer = Reviewer(page, running.address)
    page.click("#reject")
    review.approve(running.root, "fans/ant")
    expect(page.locator("#news")).to_have_text("Ant has already been approved elsewhere.")
    page.keyboard.press("Enter")
    expect(page.locator("#notices span")).to_have_text("Ant has already been approved elsewhere.")
    reviewer.expect_card("Bee")
    assert stored(running.root) == (["Ant"], ["Bee", "Cat"])

    running.save(PENDING, "- {name: Be")
    expect(page.locator("#faults code")).to_have_text(f"{PENDING}:1")
    expect(page.locator("#candidate")).to_contain_class("stale")
    expect(page.locator("#reject")).to_be_disabled()
    Reviewer(page, preview({}).address)
    expect(page.locator("#none")).to_have_text("The queue can't be read until this is mended.")
    running.save(PENDING, THREE)
    running.save("game.yaml", "name: [")
    Reviewer(page, preview({}).address)
    expect(page.locator("#none")).to_have_text("The queue can't be shown until game.yaml is mended.")
    running.save("game.yaml", RULES)
    reviewer.expect_card("Ant")


def test_two_tabs_never_judge_a_card_twice(preview, page, browser):
    running = preview(GAME | {PENDING: THREE})
    first = Reviewer(page, running.address)
    first.expect_card("Ant")
    with watched_page(browser) as other:
        Reviewer(other, running.address).reject("No.")
    expect(page.locator("#news")).to_have_text("Ant has already been rejected elsewhere.")
    expect(page.locator("#approve")).to_be_disabled()
    page.click("#skip")
    first.expect_card("Bee")
    expect(page.locator("#position")).to_have_text("1 of 2")


def test_verdicts_in_bulk_take_only_the_cards_that_were_selected(preview, page):
    listed = THREE + "- {name: Giant, cost: 1, power: 30}\n- {name: Own 1}\n- {name: Lost, art: none.png}\n"
    running = preview(GAME | {PENDING: listed})
    reviewer = Reviewer(page, running.address)
    page.click("#as-many")
    titles = page.locator("#pending .title")
    for flag, names in (("curve", ["Giant"]), ("error", ["Lost"]), ("duplicate", ["Own 1"])):
        page.select_option("[name=flag]", flag)
        expect(titles).to_have_text(names)
    page.click("#pending .choose")
    reviewer.reject("We have it.")
    page.select_option("[name=flag]", "")
    page.fill("[name=find]", "beast GIA")
    expect(titles).to_have_text(["Giant"])
    page.fill("[name=find]", "")
    page.click("#all")
    edit(running, PENDING, "- {id: cat, name: Cat}", "- {id: cat, name: Rude}\n- {name: Late}")
    expect(page.locator("#position")).to_have_text("4 of 6 selected")
    page.click("#approve")
    expect(page.locator("#note")).to_have_text(
        "1 of them is flagged. 1 more has an error, and stays pending."
    )
    page.click("#sure")
    reviewer.expect_saved("Approved 3 cards.")
    assert stored(running.root) == (["Ant", "Bee", "Giant"], ["Rude", "Late", "Lost"])
    reviewer.undo()
    expect(titles).to_have_text(["Ant", "Bee", "Rude", "Giant", "Lost", "Late"])
    assert stored(running.root)[0] == []


def test_the_queue_is_narrowed_by_type_and_pack_and_a_shift_click_takes_a_range(preview, page):
    rules = RULES.replace("card_types:", "card_types:\n  plant: {template: own}")
    fans = "".join(f"- {{name: {name}, type: beast}}\n" for name in ("Ant", "Bee", "Cat", "Dog"))
    files = {
        "game.yaml": rules,
        "cards/own.yaml": "- {name: Own, type: beast}",
        PENDING: fans.replace("Bee, type: beast", "Beet, type: plant"),
        "packs/guests/cards.yaml": "[]",
        "packs/guests/pending.yaml": "- {name: Elm, type: plant}\n- {name: Fox, type: beast}",
    }
    running = preview(GAME | files)
    reviewer = Reviewer(page, running.address)
    page.click("#as-many")
    titles = page.locator("#pending .title")
    for pack, kind, names in (
        ("", "plant", ["Beet", "Elm"]),
        ("guests", "plant", ["Elm"]),
        ("guests", "", ["Elm", "Fox"]),
        ("", "beast", ["Ant", "Cat", "Dog", "Fox"]),
    ):
        page.select_option("[name=from]", pack)
        page.select_option("[name=kind]", kind)
        expect(titles).to_have_text(names)

    def click(name, *keys):
        page.get_by_role("checkbox", name=name).click(modifiers=keys)

    click("Fox")
    click("Ant", "Shift")
    expect(page.locator("#position")).to_have_text("4 of 4 selected")
    click("Dog")
    click("Fox", "Shift")
    page.select_option("[name=kind]", "")  # Beet lay in the range, but was out of sight.
    expect(page.locator("#position")).to_have_text("2 of 6 selected")
    reviewer.reject()
    assert stored(running.root) == ([], ["Beet", "Dog"])


def test_one_click_pushes_an_approved_card_and_another_pauses_the_inbox(preview, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "yaml.py").write_text("raise SystemExit('a file in the current folder was run')", "utf-8")
    (tmp_path / "rig").mkdir()
    market = Market(Rig(tmp_path / "rig", FILES))
    running = preview(FILES | {PENDING: "- {name: Harp, cost: 1}\n- {name: Rude, cost: 1}\n"})
    reviewer = Reviewer(page, running.address)
    reviewer.approve()
    with EditorPort(market.table, *running.push_ports, set_script="stores"):
        assert "Added to the table: Harp." in reviewer.push()
    market.settle()
    assert (market.all_cards["Harp"], market.all_cards["Rude"]) == (1, 0)
    for _ in range(2):
        assert reviewer.push().count("it is not running, or has no game open") == 1

    inbox = InboxFolder(running.root, "fans")
    inbox.pause(True)
    page.get_by_role("button", name="Resume the inbox").click()
    expect(page.locator("#inboxes")).to_have_text("Pause the inbox")
    assert not inbox.is_paused


def test_a_push_says_that_the_game_is_being_played_without_the_pack(preview, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = FILES | {"packs/fans/cards.yaml": "- {name: Kite, cost: 1}\n"}
    market = Market(Rig(tmp_path / "rig", files))
    running = preview(files | {PENDING: "- {name: Harp, cost: 1}\n"})
    reviewer = Reviewer(page, running.address)
    reviewer.approve()
    with EditorPort(market.table, *running.push_ports, set_script="stores"):
        assert "packs/fans: this game was started without the pack" in reviewer.push()
