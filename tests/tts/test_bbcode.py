import pytest

from tts_export.tts.bbcode import as_button_shows, defuse, split_languages, strip_tags
from tts_export.tts.values import as_urls


@pytest.mark.parametrize(
    "marked", ["[c][FF0000]Imp[-][/c]", "[B]Imp[/B]", "[url=https://a.example]Imp[/url]", "[ff000080]Imp"]
)
def test_names_and_buttons_lose_the_same_tags(marked):
    assert (strip_tags(marked), as_button_shows(marked)) == ("Imp", "Imp")
    assert strip_tags(defuse(marked)) == defuse(marked)


def test_only_a_button_swallows_a_short_number():
    assert (strip_tags("Pay [10] [RUS]"), as_button_shows("Pay [10] [RUS]")) == (
        "Pay [10] [RUS]",
        "Pay  [RUS]",
    )


@pytest.mark.parametrize("code", ["en", "EN", "pt-br", "zh-Hans-CN"])
def test_a_language_code_that_is_defused_also_splits_an_address(code):
    assert defuse(f"{{{code}}}") == f"{{ {code} }}"
    assert as_urls(f"{{{code}}}a.png{{fr}}b.png") == ["a.png", "b.png"]


def test_a_code_in_the_middle_splits_nothing():
    assert split_languages("a/{en}/b.png") == ["a/{en}/b.png"]
