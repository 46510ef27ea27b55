"""Verdicts as they are stored: reasons, clashes, undo, and being cut short."""

import json

import pytest

from tests.build.games import picture
from tts_export.packs import review, store, undo_log

HEAD = "name,author,cost,text\n"
THREE = HEAD + "Fan,ann,1,One.\nRug,bob,1,Two.\nPot,cy,1,Three."
CARDS = "packs/fans/cards.yaml"


def stored(importer):
    pack = store.StoredPack(importer.root, "fans")
    return [*pack.live.cards.items()], [*pack.pending.cards.items()], pack.records


def undo_last(importer):
    with review.opened(importer.root, "fans") as pack:
        return review.undo(pack, undo_log.read(pack.folder)[-1].token)


def test_a_reason_lasts_until_the_card_is_sent_again(importer):
    importer.import_text(THREE, review=True)
    review.reject(importer.root, "fans/rug-bob", " Too\n cheap. ")
    importer.import_text(THREE)
    assert stored(importer)[2]["rug-bob"].reason == "Too cheap."
    importer.import_text(THREE.replace("bob,1", "bob,2"))
    assert stored(importer)[2]["rug-bob"].reason == ""
    assert undo_last(importer) == ([], ["rug-bob"])
    assert dict(stored(importer)[1])["rug-bob"]["cost"] == "2"


def test_each_undo_puts_the_pack_back_as_it_was(importer):
    importer.import_text(HEAD + "Fan,ann,3,Old.")
    importer.import_text(THREE, review=True)
    states = []
    for verdict in (
        lambda: review.reject(importer.root, "fans/rug-bob", "No."),
        lambda: review.approve(importer.root, "fans/fan-ann"),
        lambda: review.approve(importer.root, "fans/pot-cy"),
    ):
        states.append(stored(importer))
        verdict()
    for state in reversed(states):
        undo_last(importer)
        assert stored(importer) == state


def test_undo_loses_no_edit_of_the_live_card(importer):
    importer.import_text(HEAD + "Fan,ann,3,Old.")
    importer.import_text(HEAD + "Fan,ann,3,New.", review=True)
    review.reject(importer.root, "fans/fan-ann")
    importer.edit(CARDS, "cost: 3", "cost: 4")
    assert undo_last(importer) == (["fan-ann"], [])
    review.approve(importer.root, "fans/fan-ann")
    importer.edit(CARDS, "New.", "Mine.")
    assert undo_last(importer) == ([], ["fan-ann"])
    assert [(card.text, card.fields["cost"]) for card in importer.cards().values()] == [("Mine.", 4)]


def test_in_a_clash_the_edit_of_the_live_card_stands(importer):
    importer.import_text(HEAD + "Fan,ann,3,Old.")
    importer.import_text(HEAD + "Fan,ann,1,New.", review=True)
    importer.edit(CARDS, "cost: 3", "cost: 9")
    assert review.proposal(store.StoredPack(importer.root, "fans"), "fan-ann").clashes == {"cost": "1"}
    review.approve(importer.root, "fans/fan-ann")
    assert [(card.text, card.fields["cost"]) for card in importer.cards().values()] == [("New.", 9)]


def test_an_import_keeps_the_art_that_undo_needs(importer, tmp_path):
    (tmp_path / "sent").mkdir(exist_ok=True)
    (tmp_path / "sent/Fan.png").write_bytes(picture("red"))
    importer.import_text(HEAD + "Fan,ann,1,", review=True)
    review.reject(importer.root, "fans/fan-ann")
    importer.import_text(HEAD + "Rug,bob,1,")
    undo_last(importer)
    assert (importer.pack / importer.cards(pending=True)["fan-ann"].art).is_file()


class Killed(BaseException):
    pass


@pytest.mark.parametrize("writes", range(1, 8))
def test_a_stop_after_any_write_loses_no_card_and_can_be_undone(importer, monkeypatch, writes):
    importer.import_text(THREE, review=True)
    before, write, done = stored(importer), store.write_file, []

    def write_and_stop(*given):
        write(*given)
        done.append(given[0])
        if len(done) == writes:
            raise Killed

    with monkeypatch.context() as patch, pytest.raises(Killed):  # noqa: PT012
        patch.setattr(store, "write_file", write_and_stop)
        patch.setattr(undo_log, "write_file", write_and_stop)
        review.approve(importer.root, "fans/rug-bob")
        undo_last(importer)
    assert sorted(importer.cards(pending=True)) == ["fan-ann", "pot-cy", "rug-bob"]
    undo_last(importer)
    assert stored(importer) == before


@pytest.mark.parametrize("text", ["", "[", "[]", '{"format": 1, "verdicts": [{"cards": 3}]}'])
def test_a_damaged_log_stops_no_verdict(importer, text):
    importer.import_text(THREE, review=True)
    (importer.pack / undo_log.UNDO).write_text(text, encoding="utf-8")
    review.approve(importer.root, "fans/rug-bob")
    assert len(json.loads((importer.pack / undo_log.UNDO).read_bytes())["verdicts"]) == 1
