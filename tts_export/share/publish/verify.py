"""Fetch each image as a player's game will, with no sign-in, and compare it with ours."""

import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tts_export.build.request import Progress
from tts_export.support.net.transfer import DownloadError, Limits, get

_THREADS = 4
_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 10.0


def faults(files: Mapping[str, Path], patience: float, progress: Progress) -> dict[str, str]:
    """What is wrong with each URL that doesn't give its file, even after `patience` seconds."""
    deadline, pause = time.monotonic() + patience, _FIRST_PAUSE
    found = _look(files, progress)
    while found and time.monotonic() + pause < deadline:
        progress("Waiting for the host to serve the images", 0, 0)
        time.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)
        first = next(iter(found))
        if not _fault(first, files[first]):
            found = _look({url: files[url] for url in found}, progress)
    return found


def _look(files: Mapping[str, Path], progress: Progress) -> dict[str, str]:
    found: dict[str, str] = {}
    threads = ThreadPoolExecutor(_THREADS)
    try:
        verdicts = zip(files, threads.map(_fault, files, files.values()), strict=True)
        for done, (url, fault) in enumerate(verdicts, 1):
            progress("Checking the addresses", done, len(files))
            found |= {url: fault} if fault else {}
    finally:
        threads.shutdown(cancel_futures=True)
    return found


def _fault(url: str, file: Path) -> str:
    ours = file.read_bytes()
    try:
        # The address is the designer's own choice, and may be on a home network.
        served = get(
            url, Limits(most_bytes=len(ours) + 2**20, tries=2, pause=0.2), allow_private=True
        ).content
    except DownloadError as error:
        return str(error).partition(";")[0]
    if served == ours:
        return ""
    return "gives a web page" if served.lstrip().startswith(b"<") else "gives a different file"
