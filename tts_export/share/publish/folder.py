"""A folder that something else serves, or copies to the web."""

from pathlib import Path

from tts_export.build.fingerprint import file_digest
from tts_export.build.manifest import SITE
from tts_export.build.output import open_output
from tts_export.share.publish.host import (
    FOLDER,
    HostError,
    Images,
    Sent,
    SiteFiles,
)
from tts_export.support.files import reason, write_file

_ADVICE = "copy {} to your site, or correct base_url, and publish again"


class Folder:
    patience = 10.0

    def __init__(self, path: Path) -> None:
        self._path = path / FOLDER
        self._top = path
        self.advice = _ADVICE.format(self._path)

    def upload(self, images: Images, sent: Sent) -> list[str]:
        new = [name for name, file in images.items() if file_digest(file) != file_digest(self._path / name)]
        try:
            self._path.mkdir(parents=True, exist_ok=True)
            for done, name in enumerate(new):
                sent(done, len(new))
                write_file(self._path / name, images[name].read_bytes())
        except OSError as error:
            raise HostError(f"{self._path} cannot be written ({reason(error)}); choose another") from error
        return new

    def mirror(self, site: SiteFiles, sent: Sent) -> tuple[list[str], list[str]]:
        self.advice = _ADVICE.format(self._top / site.name)
        with open_output(self._top / site.name, lambda: None) as output:
            for done, path in enumerate(site.digests):
                sent(done, len(site.digests))
                output.write(path, (site.folder / path).read_bytes())
            site.refuse_to_replace(output.in_the_way(SITE))
            output.commit(SITE)
        return output.written, output.removed
