"""Run a command in this project's virtual environment, making it first if need be.

python run.py tts-export build card_data/godgame
python run.py pytest
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PACKAGES = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"

# The commands and modules that need our development tools. The rest get what a user would install.
DEVELOPMENT = {
    "pytest",
    "ruff",
    "mypy",
    "dmypy",
    "hypothesis",
    "playwright",
    "benchmarks.preview",
    "benchmarks.review",
    "benchmarks.edit_loop",
}


def needed_extras(arguments: list[str]) -> str:
    is_module = arguments[:2] == ["python", "-m"] and len(arguments) > 2
    return "dev" if arguments[2 if is_module else 0] in DEVELOPMENT else "s3"


def mend_path_file() -> None:
    """pip notes our folder in UTF-8, and Python 3.11 reads that in the locale's encoding, if it can."""
    for file in VENV.glob(f"{PACKAGES}/*tts_export.pth"):
        if not file.read_bytes().isascii():
            line = f"import os, sys; sys.path.append(os.fsdecode({os.fsencode(ROOT)!r}))\n"
            file.write_text(line, encoding="ascii")


def install(extras: str) -> None:
    # An environment holds absolute paths, so a moved checkout needs a new one too.
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / "installed.txt"
    if stamp.is_file() and stamp.read_text(encoding="ascii") in (f"{project} {extras}", f"{project} dev"):
        return
    what = "tts-export and its development tools" if extras == "dev" else "tts-export"
    print(f"Installing {what} into .venv; this takes a minute, once.", file=sys.stderr)
    mend_path_file()
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(SCRIPTS / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    failed = subprocess.call([*pip, "--editable", f".[{extras}]"], cwd=ROOT)
    mend_path_file()
    if failed:
        sys.exit(
            "The install failed, for the reason above. Check the network, then run this again.\n"
            "If a package could not be compiled, delete .venv and use the Python before this one."
        )
    stamp.write_text(f"{project} {extras}", encoding="ascii")


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < (3, 11):  # noqa: UP036 - this file is what an older Python meets first
        sys.exit("tts-export needs Python 3.11 or newer: https://www.python.org/downloads/")
    if not arguments:
        print(__doc__, file=sys.stderr)
        return 2
    install(needed_extras(arguments))
    if shutil.which(arguments[0], path=SCRIPTS) is None:
        print(f'There is no command "{arguments[0]}". Try: python run.py tts-export --help', file=sys.stderr)
        return 2
    # Not through pip's launchers, which garble an accented path unless the locale is UTF-8.
    module = [] if arguments[0] == "python" else ["-P", "-m", arguments[0].replace("-", "_")]
    return subprocess.call([str(SCRIPTS / "python"), *module, *arguments[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
