import pytest

from tts_export.translation.numbers import carried_over


@pytest.mark.parametrize(
    ("old", "new", "translation", "wanted"),
    [
        ("Gain 2 gold.", "Gain 12 gold.", "Nimm 2 Gold.", "Nimm 12 Gold."),
        ("Pay 1: draw 2.", "Pay 2: draw 1.", "Ziehe 2 für 1.", "Ziehe 1 für 2."),
        ("3 {a} or 3 {b}", "3 {a} or 4 {b}", "3 {b} oder 3 {a}", "4 {b} oder 3 {a}"),
        ("Roll {d6}: 6 wins", "Roll {d6}: 5 wins", "{d6}: 6 gewinnt", "{d6}: 5 gewinnt"),
        ("Draw 2.", "Draw 3.", "اسحب ٢", "اسحب ٣"),
        ("Draw 2.", "Draw 3.", "カードを２枚引く。", "カードを３枚引く。"),
        ("Gain 3 or lose 3.", "Gain 3 or lose 4.", "Verliere 3 oder nimm 3.", None),
        ("Draw 2 cards.", "Draw 3 cards.", "Ziehe zwei Karten.", None),
        ("Draw 1 card.", "Draw 2 cards.", "Ziehe 1 Karte.", None),
        ("Gain 1 and a card.", "Gain 2 and a card.", "1点と1枚", None),
        ("Move 1.5.", "Move 2.5.", "Gehe 1,5.", None),
    ],
)
def test_a_number_is_carried_over_only_if_it_is_sure_where_it_goes(old, new, translation, wanted):
    assert carried_over(old, new, translation) == wanted
