"""What the server shows of the queue, and does with verdicts."""

import json
import threading

import pytest

from tests.build.games import picture
from tests.web.preview.queues import GAME, LIVE, OWN, PENDING, RULES, THREE, edit, send, stored
from tts_export import check_game
from tts_export.packs import review
from tts_export.packs.store import StoredPack
from tts_export.support.files import failure
from tts_export.web.preview import gallery
from tts_export.web.preview.review import queue

CHANGED = "It has changed since it was shown, so look at it again."


def judge(running, cards, approved=True, changes=None, token="t"):
    shown = [{"id": card["id"], "ticket": card["ticket"], "changes": changes or {}} for card in cards]
    verdict = {"token": token, "approved": approved, "reason": "", "cards": shown}
    answer = json.loads(running.post("judge", {"verdicts": [verdict]}).body)
    return answer["refused"] | answer["gone"]


def test_only_the_gallerys_own_page_gives_verdicts(preview):
    running = preview(GAME | {PENDING: THREE})
    card = running.queue()["cards"][0] | {"changes": {}}
    body = json.dumps({"verdicts": [{"token": "t", "approved": True, "reason": "", "cards": [card]}]})
    own = running.address.rstrip("/")
    for headers in [
        {},
        {"Origin": "null"},
        {"Origin": "https://example.com"},
        {"Origin": f"{own}0"},
        {"Origin": own, "Sec_Fetch_Site": "same-site"},
        {"Origin": f"http://example.com:{running.port}", "Host": f"example.com:{running.port}"},
    ]:
        assert running.get("/review/judge", "POST", body=body, **headers).status == 403
    assert running.get("/review/judge", Origin=own).status == 405
    for asked in ({}, {"verdicts": [3]}, {"verdicts": [{"cards": [{"changes": {"name": 3}}]}]}):
        assert running.post("judge", asked).status == 400
    assert running.post("pause", {"pack": "../x", "paused": True}).status == 404
    assert stored(running.root) == ([], ["Ant", "Bee", "Cat"])
    assert running.get("/review/judge", "POST", body=body, Origin=own).status == 200
    assert stored(running.root) == (["Ant"], ["Bee", "Cat"])


def test_a_card_that_is_sent_again_has_its_rejection_until_it_is_approved(preview):
    running = preview(GAME)

    def sent(cost):
        send(running.root, f"- {{name: Ant, author: ann, cost: {cost}}}")
        state = running.queue(lambda state: [each["values"]["cost"] for each in state["cards"]] == [cost])
        rejected = state["cards"][0]["rejected"]
        return rejected and (rejected["values"]["cost"], rejected["reason"])

    assert sent("1") is None
    review.reject(running.root, "fans/ant-ann", "Too cheap.")
    assert sent("2") == sent("3") == ("1", "Too cheap.")
    review.approve(running.root, "fans/ant-ann")
    assert sent("4") is None
    review.reject(running.root, "fans/ant-ann")
    assert sent("5") == ("4", "")


FAULTS = {
    "art": ("art: none.png", "error", "was not found"),
    "cut-art": ("art: cut.png", "error", "cut.png"),
    "image": ("image: none.png", "error", "was not found"),
    "back": ("back: none.png", "error", "was not found"),
    "reverse": ("reverse: {name: Under, art: none.png}", "error", "was not found"),
    "copies": ("copies: lots", "error", "whole number"),
    "type": ("type: plant", "error", "plant"),
    "effect": ("effects: [{explode: all}]", "error", "explode"),
    "icon": ("text: '{nothing_known}'", "warning", "nothing_known"),
    "fit": (f"text: {'long words ' * 400}", "warning", "fit"),
}


@pytest.mark.slow
def test_whatever_a_build_would_report_is_shown_and_an_error_is_never_approved(preview):
    listed = "".join(f"- {{id: {id}, name: Card {id}, {keys}}}\n" for id, (keys, *_) in FAULTS.items())
    running = preview(GAME | {PENDING: listed, "packs/fans/art/cut.png": picture("red", (300, 300))[:-60]})
    cards = running.queue()["cards"]
    for card, (_, severity, words) in zip(cards, FAULTS.values(), strict=True):
        assert (card["problems"][0]["severity"], words in card["problems"][0]["message"]) == (
            severity,
            True,
        ), card
    refused = judge(running, cards)
    assert [why.startswith("It would stop the build: ") for why in refused.values()] == [True] * 8
    assert stored(running.root)[0] == ["Card icon", "Card fit"]
    assert {problem.severity for problem in check_game(running.root).problems} == {"warning"}
    assert judge(running, cards[:8], approved=False) == {}
    assert stored(running.root)[1] == []


def test_a_change_that_would_break_the_games_own_files_is_refused(preview):
    rules = RULES.replace("decks:\n", "decks:\n  rare: {cards: [2x Red Ant], back: back.png}\n")
    running = preview(
        GAME
        | {"game.yaml": rules, LIVE: "- {id: ant, name: Red Ant}\n", PENDING: "- {id: ant, name: Aunt}\n"}
    )
    assert not check_game(running.root).problems
    [why] = judge(running, running.queue()["cards"]).values()
    assert why.startswith("It would stop the build: game.yaml:")
    assert stored(running.root) == (["Red Ant"], ["Aunt"])


def test_a_picture_that_goes_or_comes_is_noticed(preview):
    art = "art/0123456789abcdef.png"
    running = preview(GAME | {PENDING: f"- {{name: Ant, art: {art}}}\n", f"packs/fans/{art}": picture("red")})
    shown = running.queue()["cards"]
    (running.root / "packs/fans" / art).unlink()
    assert "was not found" in judge(running, shown)["fans/ant"]
    running.queue(lambda state: state["cards"][0]["problems"])
    running.save(f"packs/fans/{art}", picture("red"))
    assert judge(running, running.queue(lambda state: not state["cards"][0]["problems"])["cards"]) == {}


def test_a_verdict_is_for_one_card_as_it_was_shown(preview):
    running = preview(GAME | {PENDING: THREE, LIVE: "- {id: cat, name: Kitten}\n"})
    ant, bee, cat = running.queue()["cards"]
    running.save(PENDING, "- {id: new, name: New}\n" + THREE.replace("Bee", "Rude"))
    edit(running, LIVE, "Kitten", "Tom")
    for approved in (True, False):
        assert judge(running, [bee, cat], approved) == {"fans/bee": CHANGED, "fans/cat": CHANGED}
    assert judge(running, [ant]) == {}
    assert judge(running, [ant], approved=False) == {"fans/ant": "approved"}
    assert stored(running.root) == (["Tom", "Ant"], ["New", "Rude", "Cat"])


def test_a_verdict_that_could_not_be_saved_says_why_and_is_not_in_the_history(preview, monkeypatch):
    running = preview(GAME | {PENDING: THREE})
    ant, bee, _ = running.queue()["cards"]

    def refuse(*_):
        raise failure(LIVE, "cannot be written")

    with monkeypatch.context() as patch:
        patch.setattr(StoredPack, "save_in_place", refuse)
        assert "cannot be written" in judge(running, [ant], token="lost")["fans/ant"]
    assert judge(running, [bee], token="saved") == {}
    assert [verdict["token"] for verdict in running.queue()["history"]] == ["saved"]
    assert stored(running.root) == (["Bee"], ["Ant", "Cat"])


def test_undo_keeps_an_edit_that_was_made_since(preview):
    running = preview(GAME | {PENDING: THREE})
    assert judge(running, running.queue()["cards"][:2]) == {}
    edit(running, LIVE, "name: Bee", "name: Queen")
    answer = json.loads(running.post("undo", {"token": "t"}).body)
    assert (answer["back"], answer["kept"]) == (["fans/ant"], ["fans/bee"])
    assert stored(running.root) == (["Queen"], ["Ant", "Cat"])


def test_a_mend_is_stored_as_the_maintainers_edit(preview):
    running = preview(GAME)
    send(running.root, "- {name: Ant, author: ann, cost: 1, flavor: Rude, reverse: {name: Under}}")
    changes = {"cost": "2", "flavor": "", "tags": "a, b", "reverse.text": "Hi", "id": "other"}
    changes["effects"] = "- add: {counter: coins, amount: 2}"
    assert judge(running, running.queue(lambda state: state["cards"])["cards"], changes=changes) == {}
    send(running.root, "- {name: Ant, author: ann, cost: 1, power: 3, flavor: Rude, reverse: {name: Under}}")
    assert running.queue(lambda state: state["cards"])["cards"][0]["values"] == {
        "name": "Ant",
        "author": "ann",
        "cost": "2",
        "power": "3",
        "tags": "a, b",
        "reverse.name": "Under",
        "reverse.text": "Hi",
        "effects": "- {add: {counter: coins, amount: 2}}",
    }


def test_flags(preview):
    listed = (
        "- {id: a, name: The Own 1, cost: 2, power: 4}\n- {id: b, name: Giant, cost: 1, power: 30}\n"
        "- {id: c, name: giant, cost: 1, power: ∞}\n- {id: d, name: Old, cost: 2, power: 2}\n"
    )
    flood = "".join(f"- {{name: Flood {n}, cost: 1, power: 30}}\n" for n in range(20))
    cards = preview(GAME | {PENDING: listed + flood, LIVE: "- {id: d, name: Old}\n"}).queue()["cards"][:4]
    assert [[(each["name"], each["pending"]) for each in card["duplicates"]] for card in cards] == [
        [("Own 1", False)],
        [],
        [("Giant", True)],
        [],
    ]
    assert [card["curve"] for card in cards] == [
        [],
        ["Power is 30, but about 1 is usual at Cost 1."],
        ["Power is ∞, which no live Beast has."],
        [],
    ]


def test_an_arrival_reads_only_its_own_card_and_an_edit_of_the_game_reads_none(preview, monkeypatch):
    running = preview(GAME | {PENDING: THREE, "packs/fans/art/old.png": picture("red")})
    running.queue()
    read, try_cards, plan_mod = [], queue.try_cards, gallery.plan_mod
    monkeypatch.setattr(queue, "try_cards", lambda *given: read.append([*given[1]]) or try_cards(*given))
    monkeypatch.setattr(
        gallery, "plan_mod", lambda *given, **more: read.append("game") or plan_mod(*given, **more)
    )
    running.save("packs/fans/art/0123456789abcdef.png", picture("red"))
    running.save(PENDING, THREE + "- {name: Dog, art: art/0123456789abcdef.png}\n")
    assert running.queue(lambda state: len(state["cards"]) == 4)["cards"][3]["problems"] == []
    running.save("cards/own.yaml", OWN + "- {name: Dog}\n")
    running.queue(lambda state: state["cards"][3]["duplicates"])
    assert read == [["fans/dog"], "game"]


@pytest.mark.slow
def test_verdicts_beside_imports_lose_nothing(preview):
    running = preview(GAME)
    send(running.root, "".join(f"- {{name: Old {n}, author: ann}}\n" for n in range(8)))
    cards = running.queue(lambda state: state["cards"])["cards"]
    importing = threading.Thread(
        target=lambda: [send(running.root, f"- {{name: New {n}, author: bob}}") for n in range(8)]
    )
    importing.start()
    answers = [judge(running, [card], approved=n % 2 == 0, token=str(n)) for n, card in enumerate(cards)]
    importing.join()
    assert answers == [{}] * 8
    assert stored(running.root) == ([f"Old {n}" for n in range(0, 8, 2)], [f"New {n}" for n in range(8)])
    assert len(StoredPack(running.root, "fans").records) == 16


def test_after_a_failure_the_next_arrival_brings_the_gallery_back(preview, monkeypatch):
    running = preview(GAME | {PENDING: THREE})
    running.next_state()
    faults, step = [OSError("the disk was busy")], queue.ReviewQueue.step

    def fail_once(*given):
        if faults:
            raise faults.pop()
        return step(*given)

    monkeypatch.setattr(queue.ReviewQueue, "step", fail_once)
    while not running.next_state()["problems"]:
        pass
    running.save(PENDING, THREE + "- {name: Dog}\n")
    assert running.queue(lambda state: len(state["cards"]) == 4)
    assert running.next_state()["problems"] == []
