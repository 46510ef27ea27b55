"""How much a viewer may ask of the inbox. The manual lists these, and the page shows the main ones."""

import ipaddress
from contextlib import suppress
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request

from tts_export.web.kit.rate import RateLimit

CARD_BYTES = 32_000
NAME_CHARACTERS, TEXT_CHARACTERS, LIST_ITEMS = 60, 600, 20
PICTURE_BYTES, PICTURE_PIXELS = 5_000_000, 16_000_000
PICTURE_SIDE = 1200  # Of a picture as it is stored.
MOST_WAITING = 2000  # Unless the game sets its own limit.
JOB_SECONDS = 10.0
# How many at once, and then how many a minute.
REQUESTS, PICTURES, CARDS = (60, 300), (12, 12), (10, 1)
_BROWSERS_AT_AN_ADDRESS = 3
_NEARBY = [
    ipaddress.ip_network(network)
    for network in ("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1", "fc00::/7")
]


class Visitor(NamedTuple):
    """Who is asking, as far as can be told. It only shares things out, and is never stored."""

    browser: str  # What the page calls itself.
    address: str  # Empty if the only one known is a proxy's, which everybody shares.

    @property
    def group(self) -> str:
        return self.address or self.browser


def visitor_of(request: Request, owner: str) -> Visitor:
    """Each proxy adds to the list the address that it saw, so those before a stranger's may be made up."""
    forwarded = ",".join(request.headers.getlist("X-Forwarded-For")).split(",")
    browser = f"browser {request.headers.get('X-Browser', owner)[:64]}"
    for typed in reversed([*forwarded, request.client.host if request.client else ""]):
        with suppress(ValueError):
            address = ipaddress.ip_address(typed.strip())
            address = getattr(address, "ipv4_mapped", None) or address
            if not any(address in network for network in _NEARBY):
                # One home has a whole IPv6 network.
                home = ipaddress.ip_network((int(address), 64), False) if int(address) >> 32 else address
                return Visitor(browser, str(home))
    return Visitor(browser, "")


class Allowance:
    """A rate for each browser, and for each address if that is known. Nobody can use up another's."""

    def __init__(self, rate: tuple[int, int], refusal: str) -> None:
        burst, per_second = rate[0], rate[1] / 60
        self._of_browser = RateLimit(burst, per_second)
        self._of_address = RateLimit(burst * _BROWSERS_AT_AN_ADDRESS, per_second * _BROWSERS_AT_AN_ADDRESS)
        self._refusal, self._headers = refusal, {"Retry-After": str(max(1, 60 // rate[1]))}

    def spend(self, visitor: Visitor) -> None:
        if not self._of_browser.allows(visitor) or (
            visitor.address and not self._of_address.allows(visitor.address)
        ):
            raise HTTPException(429, self._refusal, self._headers)
