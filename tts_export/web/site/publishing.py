"""Put a game's site on its host."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tts_export.build.request import Progress
from tts_export.model.languages import ALL, with_code
from tts_export.rules.load import load_game
from tts_export.share.publish.host import SITE_FOLDER, HostError, SiteFiles, is_lasting
from tts_export.share.publish.target import find_target, site_address
from tts_export.share.publish.verify import faults
from tts_export.support.problems import InputError, Place, Problem, Problems
from tts_export.translation.api import chosen_language
from tts_export.web.site.api import SiteResult, make_site

_PAGES = "turn on GitHub Pages for this branch, in the repository's settings, and publish again"


@dataclass(frozen=True, slots=True)
class PublishedSite:
    site: SiteResult
    sent: tuple[str, ...]
    removed: tuple[str, ...]


def publish_site(
    game: Path,
    output: Path,
    to: str | None,
    base_url: str | None,
    wait: float | None,
    language: str,
    progress: Progress | None,
) -> PublishedSite:
    """Make the site in the build's folder `output`, and make the host's copy the same. Raises InputError."""
    progress = progress or (lambda *_: None)
    loaded = load_game(game, problems := Problems())
    if loaded is None or problems.has_errors:
        raise InputError(problems)
    code = loaded.language if language in ("", ALL) else chosen_language(loaded, language)
    name = SITE_FOLDER if code == loaded.language else with_code(SITE_FOLDER, code)
    try:
        host, served_at = find_target(loaded, output, to, base_url)
        site = make_site(
            game,
            output / name,
            base_url=site_address(served_at, name),
            progress=progress,
            language=code,
        )
        files = SiteFiles.read(site.folder, name)
        sent, removed = host.mirror(files, partial(progress, "Uploading the site"))
        # A page can be served from a cache for a while, but a file with a new name can't.
        scripts = [path for path in files.digests if is_lasting(path) and path.endswith(".js")]
        wanted = {f"{site.address}/{path}": site.folder / path for path in scripts}
        for url, fault in faults(wanted, host.patience if wait is None else wait, progress).items():
            advice = host.advice if site.address.startswith(served_at) else _PAGES
            raise HostError(f"the site is at the host, but {url} {fault}; {advice}")
    except HostError as error:
        place, subject = (loaded.hosting.place, "hosting") if to is None else (Place("--to"), "")
        raise InputError([Problem(place, str(error), subject)]) from None
    return PublishedSite(site, tuple(sent), tuple(removed))
