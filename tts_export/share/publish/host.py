"""What every kind of host does."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, Protocol

from tts_export.build.manifest import SITE, manifest_bytes, parse_manifest, read_manifest

# A host's images are all in this folder. No build removes files from it, so an output folder can be a host.
FOLDER = "published"
SITE_FOLDER = "site"
_LASTING = re.compile(r"-[0-9a-f]{16}\.(jpg|png|svg|css|js)$")

Images = Mapping[str, Path]  # By the name of the file.
# Called with how many images have been sent, and how many are to be.
Sent = Callable[[int, int], None]


class HostError(Exception):
    """Its message has the remedy, and no secret."""


class AddressError(HostError):
    """The host's address is wrong or missing, as can be told without asking it."""


def is_lasting(path: str) -> bool:
    """Whether a site's file is named by its contents, and so never changes."""
    return _LASTING.search(path) is not None


class SiteFiles(NamedTuple):
    """Each file's digest by its path in `folder`. Pages come after the files that they load.

    `name` is that of its folder at the host.
    """

    folder: Path
    digests: dict[str, str]
    name: str

    @classmethod
    def read(cls, folder: Path, name: str) -> "SiteFiles":
        files = read_manifest(folder).get(SITE, ())
        return cls(folder, dict(sorted(files, key=lambda file: (not is_lasting(file[0]), file))), name)

    def manifest(self) -> bytes:
        """By this list, which is kept at the host, the next run knows what it may remove there."""
        return manifest_bytes({SITE: set(self.digests.items())})

    def manifest_meanwhile(self, held: Mapping[str, str]) -> bytes:
        """While files are being sent it lists the old and the new, and gives no digest that is in doubt."""
        paths = {*held, *self.digests}
        sure = set(held.items()) & set(self.digests.items())
        return manifest_bytes({SITE: sure | {(path, "") for path in paths.difference(dict(sure))}})

    def refuse_to_replace(self, strangers: Iterable[str]) -> None:
        for path in strangers:
            raise HostError(
                f"the host has a {self.name}/{path} that tts-export did not put there; move it away"
            )


def listed_files(manifest: bytes) -> dict[str, str]:
    return dict(parse_manifest(manifest).get(SITE, ()))


class Host(Protocol):
    # What to try if an image was sent but is not served, and for how many seconds it may be so.
    advice: str
    patience: float

    def upload(self, images: Images, sent: Sent) -> list[str]:
        """Send those that the host lacks, remove nothing, and give their names. Raises HostError.

        The host itself is asked what it has, so an upload that was cut short goes on where it stopped.
        """

    def mirror(self, site: SiteFiles, sent: Sent) -> tuple[list[str], list[str]]:
        """Bring the host's copy of a site up to date. Gives the paths sent, and those removed."""
