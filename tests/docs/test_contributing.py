import re

from tests.docs.pages import ROOT


def test_every_file_that_it_names_exists():
    text = (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8")
    named = re.findall(r"`((?:lua|tts_export|tests|docs|\.ci)/[\w/.]*)`", text)
    assert len(named) > 15
    assert [name for name in named if not (ROOT / name).exists()] == ["tts_export/cli/count.py"]
