"""hosting.lock: the web address of each image that has been published."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from tts_export.render.art.fetch import is_url
from tts_export.source.text_file import read_text
from tts_export.support.problems import Place, Problems

HOSTING_LOCK = "hosting.lock"
_VERSION = 1
_HEADING = """\
# Written by tts-export publish. It has the address of each image that was published, for builds to use.
# Keep it with the game. Delete an image's line to forget its address.
"""
_EARLIER = "  # earlier"
_FOR, _ALSO_FOR = "# for ", "# also for "
_VERSION_LINE = re.compile(r"version: *(\d{1,6})")
_IMAGE_LINE = re.compile(r'([a-z0-9_-]+-[0-9a-f]{16}\.[a-z0-9_-]+): *(".*") *(#.*)?')
_CONFLICT = ("<<<<<<<", "=======", ">>>>>>>")


@dataclass(frozen=True)
class HostedImages:
    """`urls` are by the name of an image's file. `current` has those that the last publish used.

    `translated` has the same for each other language that was published.
    """

    urls: Mapping[str, str] = field(default_factory=dict)
    current: frozenset[str] = frozenset()
    translated: Mapping[str, frozenset[str]] = field(default_factory=dict)

    @property
    def in_use(self) -> frozenset[str]:
        return self.current.union(*self.translated.values())

    @cached_property
    def _by_content(self) -> dict[str, str]:
        return {_content(name): url for name, url in self.urls.items()}

    def url(self, name: str) -> str | None:
        """A sheet that was only renumbered has a new name, but needs no new upload."""
        return self.urls.get(name) or self._by_content.get(_content(name))

    def with_current(self, urls: Mapping[str, str], language: str = "") -> "HostedImages":
        """An empty URL forgets the image."""
        gone = {_content(name) for name, url in urls.items() if not url}
        kept = {name: url for name, url in {**self.urls, **urls}.items() if _content(name) not in gone}
        used = {"": self.current, **self.translated, language: frozenset(urls)}
        used = {each: names.intersection(kept) for each, names in used.items()}
        return HostedImages(kept, used.pop(""), used)

    def _comment(self, name: str) -> str:
        languages = sorted(each for each, names in self.translated.items() if name in names)
        if languages:
            return f"  {_ALSO_FOR if name in self.current else _FOR}{' '.join(languages)}"
        return "" if name in self.current else _EARLIER

    def as_bytes(self) -> bytes:
        lines = [
            f"{name}: {json.dumps(url)}{self._comment(name)}\n" for name, url in sorted(self.urls.items())
        ]
        return "".join([f"{_HEADING}version: {_VERSION}\n", *lines]).encode()


def _content(name: str) -> str:
    return name.rpartition("-")[2]


def read_hosted(root: Path, problems: Problems) -> HostedImages:
    """It is read a line at a time, so that any merge of two versions, repeats and all, is still good."""
    if not (root / HOSTING_LOCK).exists():
        return HostedImages()
    urls: dict[str, str] = {}
    used: dict[str, frozenset[str]] = {}
    text = read_text(root / HOSTING_LOCK, HOSTING_LOCK, problems) or ""
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        place = Place(HOSTING_LOCK, number)
        if version := _VERSION_LINE.fullmatch(line):
            if int(version[1]) > _VERSION:
                problems.error(place, "a newer tts-export wrote this file; upgrade")
                return HostedImages()
        elif (image := _IMAGE_LINE.fullmatch(line)) and (url := _address(image[2])):
            urls[image[1]] = url
            used |= {each: used.get(each, frozenset()) | {image[1]} for each in _users(image[3] or "")}
        elif line.startswith(_CONFLICT):
            problems.error(place, "a merge left a conflict here; keep both sides, and delete this line")
        elif line and not line.startswith("#"):
            problems.error(place, "this line is damaged; delete it, and publish again")
    return HostedImages(urls, used.pop("", frozenset()), used)


def _users(comment: str) -> list[str]:
    """The languages that a line's image is current in, with "" for the game's own."""
    if comment.startswith(_ALSO_FOR):
        return ["", *comment.removeprefix(_ALSO_FOR).split()]
    return comment.removeprefix(_FOR).split() if comment.startswith(_FOR) else [] if comment else [""]


def _address(quoted: str) -> str | None:
    try:
        url: str = json.loads(quoted)
    except ValueError:
        return None
    return url if is_url(url) else None
