"""Importing again, mending rejects, and moderation."""

from pathlib import Path

import pytest

from tests.packs.importer import color_of, names, picture, reasons, zipped
from tts_export import InputError, import_pack
from tts_export.packs import review
from tts_export.packs.importing import open_game
from tts_export.rules.load import load_game
from tts_export.support.problems import Problems

HEAD = "name,author,cost,text\n"
CARDS = "packs/fans/cards.yaml"


def test_the_maintainers_edits_comments_and_removals_are_kept(importer):
    importer.import_text(HEAD + "Fan,ann,1,Cool.\nRug,bob,2,Soft.\nPot,cy,3,Hot.\nUrn,di,4,Old.")
    importer.edit(CARDS, "cost: 1", "cost: 6")
    importer.edit(CARDS, "cost: 2", "cost: 7")
    importer.edit(CARDS, "- id: fan-ann", "# Too cheap.\n- id: fan-ann")
    importer.edit(CARDS, "name: Urn", "name: Vase  # Was rude.")
    importer.edit(CARDS, "- id: pot-cy\n  name: Pot\n  author: cy\n  cost: 3\n  text: Hot.\n", "")
    sheet = HEAD + "Fan,ann,1,Cooler.\nRug,bob,5,Soft.\nPot,cy,3,Hotter.\nUrn,di,4,Old.\nMat,ed,1,New."
    before = importer.files()
    rehearsed = importer.import_text(sheet, dry_run=True)
    assert importer.files() == before
    result = importer.import_text(sheet)
    assert result == rehearsed
    assert list(map(names, (result.added, result.updated, result.removed))) == [["Mat"], ["Fan"], ["Pot"]]
    assert [(card.name, card.reason) for card in result.conflicts] == [
        ("Rug", 'its author changed cost to "5", but your "7" is kept'),
        ("Pot", "its author changed it, but you removed it; it stays removed"),
    ]
    assert [(card.name, card.fields["cost"], card.text) for card in importer.cards().values()] == [
        ("Fan", 6, "Cooler."),
        ("Rug", 7, "Soft."),
        ("Vase", 4, "Old."),
        ("Mat", 1, "New."),
    ]
    assert all(comment in importer.files()[CARDS] for comment in (b"# Too cheap.\n- id: fan", b"# Was rude."))
    assert importer.import_text(sheet).conflicts == ()


def test_a_bad_resubmission_leaves_the_good_one_and_a_good_one_clears_the_bad(importer):
    result = importer.import_text(HEAD + "Fan,ann,1,\nFan,ann,x,\nRug,bob,x,\nRug,bob,2,")
    assert names(result.added) == ["Fan", "Rug"]
    assert reasons(result) == ['sheet.csv:3: cost is "x", but must be a whole number']


def test_rejects_can_be_mended_and_keep_their_art(importer):
    sent = zipped({"cards.csv": HEAD + "=Fan,ann,lots,- cool\nRug,bob,many,", "fan.png": picture("blue")})
    importer.import_text(sent, "sent.zip")
    importer.import_text(HEAD + "Pot,cy,few,", "other.csv")
    importer.edit("packs/fans/rejects.csv", '"lots","', '"2","')
    importer.import_text(sent, "sent.zip")
    result = importer.import_from(importer.pack / "rejects.csv")
    assert (names(result.added), names(result.rejected)) == (["=Fan"], ["Pot", "Rug"])
    [fan] = importer.cards().values()
    assert (fan.text, color_of(importer, fan.art)) == ("- cool", (0, 0, 1))
    assert b'"sent.zip/cards.csv","3"' in importer.files()["packs/fans/rejects.csv"]
    assert names(importer.import_text(sent, "sent.zip").rejected) == ["Rug"]


def test_an_old_sheet_does_not_undo_a_correction(importer):
    importer.import_text(HEAD + "Fan,ann,1,", "old.csv")
    importer.import_text(HEAD + "Fan,ann,2,", "new.csv")
    assert names(importer.import_text(HEAD + "Fan,ann,1,", "old.csv").unchanged) == ["Fan"]
    assert names(importer.import_text(HEAD + "Fan,ann,1,", "new.csv").updated) == ["Fan"]


def test_a_lost_record_doubles_no_card(importer):
    importer.import_text(HEAD + "Fan,ann,1,")
    (importer.pack / "imported.json").write_text("{")
    with pytest.raises(InputError, match="this record of earlier imports is damaged"):
        importer.import_text(HEAD + "Fan,ann,1,")
    (importer.pack / "imported.json").unlink()
    assert names(importer.import_text(HEAD + "Fan,ann,1,").unchanged) == ["Fan"]


@pytest.mark.parametrize("failing", [1, 2])
def test_an_interrupted_import_changes_nothing(importer, monkeypatch, failing):
    importer.import_text(HEAD + "Fan,ann,1,")
    before, rename, calls = importer.files(), Path.rename, []

    def interrupted(path, target):
        calls.append(path)
        if len(calls) == failing:
            raise KeyboardInterrupt
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt):
        importer.import_text(HEAD + "Fan,ann,2,\nRug,bob,x,")
    assert importer.files() == before


def test_a_swap_that_was_killed_is_undone_by_the_next_import(importer):
    importer.import_text(HEAD + "Fan,ann,1,")
    importer.pack.rename(importer.pack.with_name(".fans.old"))
    importer.import_text(HEAD + "Rug,bob,1,")
    assert list(importer.cards()) == ["fan-ann", "rug-bob"]


def test_review(importer):
    def waiting():
        return [
            (card.id, card.text)
            for card in review.pending(load_game(importer.root, Problems(), pending=True))
        ]

    importer.import_text(HEAD + "Fan,ann,1,Nice.\nRug,bob,1,Rude.", review=True)
    assert (importer.cards(), waiting()) == ({}, [("fans/fan-ann", "Nice."), ("fans/rug-bob", "Rude.")])
    review.approve(importer.root, "fans/fan-ann")
    review.reject(importer.root, "fans/rug-bob")
    assert names(importer.import_text(HEAD + "Fan,ann,1,Nasty.\nRug,bob,1,Rude.").removed) == ["Rug"]
    assert (importer.cards()["fan-ann"].text, waiting()) == ("Nice.", [("fans/fan-ann", "Nasty.")])
    review.reject(importer.root, "fans/fan-ann")
    assert importer.import_text(HEAD + "Fan,ann,1,Nicer.\nRug,bob,1,Polite.").conflicts == ()
    assert waiting() == [("fans/fan-ann", "Nicer."), ("fans/rug-bob", "Polite.")]
    importer.edit(CARDS, "cost: 1", "cost: 9")
    review.approve(importer.root, "fans/fan-ann")
    assert [(card.text, card.fields["cost"]) for card in importer.cards().values()] == [("Nicer.", 9)]
    for card_id in ("fans/fan-ann", "../cards/x", "lamp"):
        with pytest.raises(InputError, match="does not await review"):
            review.approve(importer.root, card_id)


def test_another_pack_gives_its_live_cards_only(importer):
    importer.import_text(HEAD + "Fan,ann,1,")
    importer.import_text(HEAD + "Rug,bob,1,\nPot,cy,x,", review=True)
    result = import_pack(importer.root, importer.pack, "copy")
    assert ([card.id for card in result.added], result.rejected) == (["copy/fan-ann"], ())


def test_a_file_that_windows_finds_open_for_a_moment_stops_no_import_or_verdict(importer, monkeypatch):
    def refuse_once(method, name):
        def refusing(path, *args, **kwargs):
            if path == importer.root / name and method not in refused:
                refused.append(method)
                raise PermissionError(13, "Access is denied")
            return real(path, *args, **kwargs)

        real = getattr(Path, method)
        monkeypatch.setattr(Path, method, refusing)

    refused = []
    pack = "packs/" + importer.import_text(HEAD + "A,ann,1,").added[0].id.partition("/")[0]
    monkeypatch.setattr("tts_export.support.files._RETRIES", 5)
    refuse_once("rename", pack)
    refuse_once("unlink", f"{pack}/pending.yaml")
    (card,) = importer.import_text(HEAD + "B,ann,1,", review=True).added
    review.approve(importer.root, card.id)
    assert refused == ["rename", "unlink"]
    assert card.id in load_game(importer.root, Problems()).cards


def test_a_game_can_require_more_of_viewers_than_of_its_own_cards(importer):
    kind = next(iter(open_game(importer.root).card_types.values()))
    importer.edit("game.yaml", "decks:", f"submissions: {{required: {{text: [{kind.name}]}}}}\ndecks:")
    result = importer.import_text(HEAD + "A,ann,1,Words\nB,ann,1,")
    assert names(result.added) == ["A"]
    assert [card.reason for card in result.rejected] == [
        f"text is missing; every {kind.label} card must have it"
    ]
    importer.edit("game.yaml", "required: {text: [", "required: {txet: [nothing, ")
    with pytest.raises(InputError, match=r'(?s)unknown type "nothing".*unknown field "txet"'):
        importer.import_text(HEAD + "A,ann,1,Words")


def test_a_game_can_turn_away_words_authors_and_stats(importer):
    rules = "{blocked_words: [darn, 'heck*'], blocked_authors: [Troll], limits: {cost: {min: 1, max: 9}}}"
    importer.edit("game.yaml", "decks:", f"submissions: {rules}\ndecks:")
    rows = (
        "A,ann,1,D**Á**R\u200bN it\nB,ann,1,Hecking\nC,@troll,1,\nD,ann,10,\nE,ann,0,\nF,ann,9,Darning checks"
    )
    result = importer.import_text(HEAD + rows)
    assert names(result.added) == ["F"]
    assert [card.reason for card in result.rejected] == [
        'text has "darn", which this game does not allow; reword it',
        'text has "hecking", which this game does not allow; reword it',
        "cards by this author are not being accepted",
        "cost is 10, but may be at most 9",
        "cost is 0, but must be at least 1",
    ]
    importer.edit("game.yaml", "limits: {cost", "limits: {cots")
    with pytest.raises(InputError, match='unknown field "cots"; did you mean "cost"'):
        importer.import_text(HEAD + rows)


def test_a_card_is_tried_against_the_decks_and_the_rules(importer):
    result = importer.import_text(
        "- {name: A, cost: 1, effects: [add: {counter: coins, amount: 2}]}\n"
        "- {name: B, cost: 1, effects: [add: {counter: coin, amount: 2}]}\n"
        "- {name: C, cost: 99}\n"
        "- {name: D, cost: 1, copies: 999}\n"
        "- {name: E, cost: 1, LuaScript: print(1), reverse: {name: Other, text: Side}}\n",
        "cards.yaml",
    )
    assert reasons(result) == [
        'cards.yaml:2: unknown counter "coin"; did you mean "coins"?',
        "cards.yaml:3: no deck of this game takes this card; check its type and tags",
        "cards.yaml:4: copies is 999, but may be at most 100",
    ]
    assert [problem.message for problem in result.warnings] == [
        '"LuaScript" is not read; a pack brings no Lua or XML'
    ]
    assert importer.cards()["a"].effects
    assert importer.cards()["e"].reverse.text == "Side"
    assert not any(b"print" in data for data in importer.files().values())
    assert reasons(importer.import_from(importer.pack / "rejects.csv"))[0].endswith('did you mean "coins"?')


def test_numbers_are_written_as_a_person_would_and_text_as_it_was_typed(importer):
    importer.edit("game.yaml", "points: {type: integer}", "weight: number\n      code: string")
    sheet = "name,cost,weight,code\nKite,2,1.5,1.50\n"
    importer.import_text(sheet)
    assert b"  cost: 2\n  weight: 1.5\n  code: '1.50'\n" in importer.files()["packs/fans/cards.yaml"]
    assert names(importer.import_text(sheet).unchanged) == ["Kite"]


def test_empty_effects_are_kept_since_they_mean_no_reminder(importer):
    importer.import_text("- {name: A, cost: 1, text: Shiny., effects: [], tags: []}\n", "cards.yaml")
    written = importer.files()["packs/fans/cards.yaml"]
    assert (b"effects: []" in written, b"tags" in written) == (True, False)


def test_a_rejected_list_that_ends_in_a_blank_is_written_the_same_again(importer):
    sent = '[{"name": "Fan", "cost": "lots", "tags": ["a", ""]}]'
    first = importer.import_text(sent, "cards.json").rejects.read_bytes()
    assert importer.import_text(sent, "cards.json").rejects.read_bytes() == first
