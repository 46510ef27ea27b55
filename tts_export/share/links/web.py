"""Looking at what web links lead to, reading no more of each file than is needed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial

from tts_export.build import fingerprint
from tts_export.share.links.contents import Contents, read_end, read_start
from tts_export.support.net import transfer
from tts_export.support.net.downloads import check_not_removed
from tts_export.support.net.scheduler import fetch_all
from tts_export.support.net.transfer import Body, DownloadError, Limits

Found = Contents | DownloadError
LIMITS = Limits(most_bytes=100 * 2**20, seconds=120, silence=15, tries=2)
_AT_ONCE = 12
_WORTH_SKIPPING = 2**19
_TAIL = 4096


def look_at_all(urls: Mapping[str, bool], allow_private: bool) -> Iterator[tuple[str, Found]]:
    """Each URL, given with whether it should be a picture, and what was found there, as they arrive."""
    return fetch_all(urls, lambda url: _look(url, urls[url], allow_private), _AT_ONCE, give_up=True)


def _look(url: str, is_picture: bool, allow_private: bool) -> Contents:
    def start(body: Body, may_skip: bool) -> tuple[Contents, int]:
        check_not_removed(body.url)
        contents, rest = read_start(body.parts, is_picture)
        if not contents.is_open:
            return contents, 0
        can_skip = body.headers.get("Accept-Ranges") == "bytes" and "Content-Encoding" not in body.headers
        if may_skip and can_skip and body.length > _WORTH_SKIPPING:
            return contents, body.length - _TAIL
        return read_end(contents, rest), 0

    def end(body: Body) -> Contents:
        """A server may send all of the file after all."""
        return read_end(contents, body.parts) if "Content-Range" in body.headers else start(body, False)[0]

    contents, tail = transfer.stream(url, partial(start, may_skip=True), LIMITS, allow_private)
    if not tail:
        return contents
    with suppress(DownloadError):
        if not (ended := transfer.stream(url, end, LIMITS, allow_private, tail)).is_cut_off:
            return ended
    # Only the whole file shows that its end is missing, and not just followed by something else.
    return transfer.stream(url, partial(start, may_skip=False), LIMITS, allow_private)[0]


def is_replaced(url: str, digest: str, allow_private: bool) -> bool:
    """Whether a link that works leads to another file than the one whose digest starts so."""
    with suppress(DownloadError):
        return not fingerprint.digest(transfer.get(url, LIMITS, allow_private).content).startswith(digest)
    return False
