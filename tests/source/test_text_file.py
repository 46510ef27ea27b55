import pytest

from tts_export.source.text_file import decode, read_text
from tts_export.support.problems import Problems


def decoded(data):
    problems = Problems()
    return decode(data, "a.csv", problems), [str(problem) for problem in problems]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("text", ["name\nForêt brûlée, 2 €\nKöder – “süß”\n", "name\nSmørrebrød\nCrème\n"])
def test_usual_encodings_are_read_without_a_word(text, encoding):
    assert decoded(text.encode(encoding)) == (text, [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name;text\nForêt;Une fée légère\n", "mac_roman"),
        ("name;text\nŁowca;Zażółć gęślą\n", "cp1250"),
        ("name;text\nČaroděj;Příliš žluťoučký kůň\n", "cp1250"),
        ("name;text\nKılıç;Güçlü bir savaşçı\n", "cp1254"),
        ("name;text\nЧайник;Возьмите две карты из колоды\n", "cp1251"),
        ("name,text\n火の玉,カードを二枚引いてください\n", "cp932"),
    ],
)
def test_other_old_encodings_are_read_with_a_warning(text, encoding):
    result, (warning,) = decoded(text.encode(encoding))
    assert result == text
    assert warning.startswith("a.csv: warning: this is not UTF-8, so it was read as ")


def test_a_line_in_another_encoding_is_named():
    assert decoded("name\nFée\n".encode() + "Forêt\n".encode("cp1252")) == (
        None,
        [
            "a.csv:3: this line is not UTF-8, though others are; "
            "retype its accents and symbols, and save again"
        ],
    )


def test_a_picture_is_not_text():
    assert decoded(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))) == (
        None,
        ["a.csv: this is damaged, or is not text; save it again as UTF-8 text"],
    )


def test_line_breaks_accents_and_control_characters_take_one_form():
    assert decoded("a\r\nb\rFe\u0301e \x1b[32mgreen\x1b[0m\x1a".encode())[0] == "a\nb\nFée green"


def test_a_fence_from_a_chat_is_dropped_and_lines_keep_their_numbers():
    assert decoded(b"```yaml\n- name: A\n```\n")[0] == "\n- name: A\n"


def test_a_missing_file_is_a_problem(tmp_path):
    problems = Problems()
    assert read_text(tmp_path / "a.csv", "a.csv", problems) is None
    assert [str(problem) for problem in problems] == ["a.csv: there is no such file"]
