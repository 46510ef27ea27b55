"""Looking at what web links lead to: many at a time, and gently for each site."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from tts_export.build import fingerprint
from tts_export.share.links.contents import Contents, read_end, read_start
from tts_export.support.net import transfer
from tts_export.support.net.downloads import check_not_removed
from tts_export.support.net.transfer import Body, DownloadError, Limits, Trouble

Found = Contents | DownloadError
UNANSWERED = (Trouble.NO_HOST, Trouble.NO_NETWORK, Trouble.SILENT)
LIMITS = Limits(most_bytes=100 * 2**20, seconds=120, silence=15, tries=2)
_AT_ONCE = 12
_AT_ONCE_FROM_A_SITE = 4
_FAILURES_IN_A_ROW = 4
_WORTH_SKIPPING = 2**19
_TAIL = 4096


def site(url: str) -> str:
    try:
        return urlsplit(url).netloc.rpartition("@")[2].lower()
    except ValueError:
        return ""


def look_at_all(urls: Mapping[str, bool], allow_private: bool) -> Iterator[tuple[str, Found]]:
    """Each URL, given with whether it should be a picture, and what was found there, as they arrive.

    A site that has never answered, or that keeps asking us to slow down, is soon asked no more.
    """
    queues: dict[str, deque[str]] = {}
    for url in urls:
        queues.setdefault(site(url), deque()).append(url)
    running: dict[Future[Found], str] = {}
    failures: Counter[str] = Counter()
    answered: set[str] = set()
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        while running or any(queues.values()):
            for name, queue in queues.items():
                busy = sum(site(url) == name for url in running.values()) if queue else 0
                for _ in range(min(len(queue), _AT_ONCE_FROM_A_SITE - busy, _AT_ONCE - len(running))):
                    url = queue.popleft()
                    running[pool.submit(_look, url, urls[url], allow_private)] = url
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                url, found = running.pop(future), future.result()
                name, trouble = site(url), found.trouble if isinstance(found, DownloadError) else None
                if trouble not in (*UNANSWERED, Trouble.REFUSED):
                    answered.add(name)
                is_in_vain = trouble is Trouble.THROTTLED or name not in answered
                failures[name] = failures[name] + 1 if is_in_vain else 0
                yield url, found
                while failures[name] >= _FAILURES_IN_A_ROW and queues[name]:
                    yield queues[name].popleft(), found


def _look(url: str, is_picture: bool, allow_private: bool) -> Found:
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

    try:
        contents, tail = transfer.stream(url, partial(start, may_skip=True), LIMITS, allow_private)
        if not tail:
            return contents
        with suppress(DownloadError):
            if not (ended := transfer.stream(url, end, LIMITS, allow_private, tail)).is_cut_off:
                return ended
        # Only the whole file shows that its end is missing, and not just followed by something else.
        return transfer.stream(url, partial(start, may_skip=False), LIMITS, allow_private)[0]
    except DownloadError as error:
        return DownloadError(str(error), error.trouble)  # Its traceback holds all that had arrived.


def is_replaced(url: str, digest: str, allow_private: bool) -> bool:
    """Whether a link that works leads to another file than the one whose digest starts so."""
    with suppress(DownloadError):
        return not fingerprint.digest(transfer.get(url, LIMITS, allow_private).content).startswith(digest)
    return False
