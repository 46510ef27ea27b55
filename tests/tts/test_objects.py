import re

import pytest

from tts_export.tts.bbcode import defuse
from tts_export.tts.objects import Guids, transform


def test_guids_are_unique_among_enough_objects_to_collide():
    guids = Guids("game")
    taken = [guids.take(f"card-{number % 20_000}") for number in range(30_000)]
    assert len(set(taken)) == len(taken)
    assert all(re.fullmatch("[0-9a-f]{6}", guid) for guid in taken)


def test_a_guid_does_not_depend_on_the_other_objects():
    crowded = Guids("game")
    crowded.take("another")
    assert crowded.take("deck") == Guids("game").take("deck")


def test_a_transform_has_every_key_and_no_noise():
    assert repr(list(transform(0.1 + 0.2, 1, -1e-9, rot_y=-90, scale=(2, 1, 3)).values())) == (
        "[0.3, 1.0, 0.0, 0.0, 270.0, 0.0, 2.0, 1.0, 3.0]"
    )


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Salt & Pepper", "Salt & Pepper"),
        ("[b]Loud[/b]", "[ b ]Loud[ /b ]"),
        ("Deal [10] or [ff0000]more[-]", "Deal [ 10 ] or [ ff0000 ]more[ - ]"),
        ("[[b]]", "[ [ b ] ]"),
        ("[ 10 ]", "[ 10 ]"),
    ],
)
def test_brackets_are_defused(text, shown):
    assert defuse(text) == shown
