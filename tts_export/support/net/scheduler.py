"""Fetch many links at a time, and only a few from any one site."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import TypeVar
from urllib.parse import urlsplit

from tts_export.support.net.transfer import DownloadError, Trouble

UNANSWERED = (Trouble.NO_HOST, Trouble.NO_NETWORK, Trouble.SILENT)
_AT_ONCE_FROM_A_SITE = 4
_FAILURES_IN_A_ROW = 4
_T = TypeVar("_T")


def site(url: str) -> str:
    try:
        return urlsplit(url).netloc.rpartition("@")[2].lower()
    except ValueError:
        return ""


def fetch_all(
    urls: Iterable[str],
    fetch: Callable[[str], _T],
    at_once: int,
    *,
    site_of: Callable[[str], str] = site,
    give_up: bool = False,
) -> Iterator[tuple[str, _T | DownloadError]]:
    """Each distinct link with what `fetch` returned or raised for it, as they arrive.

    With `give_up`, a site that has never answered, or that keeps asking us to slow down, is soon asked no
    more, and its other links get its last error.
    """

    def attempt(url: str) -> _T | DownloadError:
        try:
            return fetch(url)
        except DownloadError as error:
            return DownloadError(str(error), error.trouble)  # Its traceback holds all that had arrived.

    queues: dict[str, deque[str]] = {}
    for url in dict.fromkeys(urls):
        queues.setdefault(site_of(url), deque()).append(url)
    running: dict[Future[_T | DownloadError], tuple[str, str]] = {}
    failures: Counter[str] = Counter()
    answered: set[str] = set()
    with ThreadPoolExecutor(at_once) as pool:
        while running or any(queues.values()):
            busy = Counter(name for name, _ in running.values())
            for name, queue in queues.items():
                for _ in range(min(len(queue), _AT_ONCE_FROM_A_SITE - busy[name], at_once - len(running))):
                    url = queue.popleft()
                    running[pool.submit(attempt, url)] = name, url
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                (name, url), result = running.pop(future), future.result()
                yield url, result
                trouble = result.trouble if isinstance(result, DownloadError) else None
                if trouble not in (*UNANSWERED, Trouble.REFUSED):
                    answered.add(name)
                has_failed = trouble is Trouble.THROTTLED or name not in answered
                failures[name] = failures[name] + 1 if has_failed else 0
                while give_up and failures[name] >= _FAILURES_IN_A_ROW and queues[name]:
                    yield queues[name].popleft(), result
