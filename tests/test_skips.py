import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SKIPS = {
    "marked": "@pytest.mark.skipif(True, reason='no moon')\ndef test_it(): pass",
    "in a fixture": "@pytest.fixture\ndef moon(): pytest.skip('no moon')\ndef test_it(moon): pass",
    "in a test": "def test_it(): pytest.skip('no moon')",
    "of a module": "pytest.importorskip('no_such_moon', reason='no moon')",
}


def run(folder, *options):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.skips", "-p", "no:tts_export", folder]
    done = subprocess.run([*command, *options], cwd=ROOT, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("kind", SKIPS)
def test_a_skip_fails_a_strict_run_unless_it_is_expected(tmp_path, kind):
    (tmp_path / "pytest.ini").touch()
    (tmp_path / "test_sound.py").write_bytes(b"def test_it(): pass")
    (tmp_path / "test_moon.py").write_bytes(f"import pytest\n{SKIPS[kind]}".encode())
    code, output = run(tmp_path, "--strict-skips", "--expect-skip=no sun")
    assert code != 0
    assert "unexpected skip: no moon" in output
    code, output = run(tmp_path, "--strict-skips", "--expect-skip=no moon")
    assert code == 0
    assert "1 passed, 1 skipped" in output
