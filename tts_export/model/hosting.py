"""Where `publish` puts a game's images."""

import re
from dataclasses import dataclass

from tts_export.source.node import Node, entries
from tts_export.support.problems import Place, Problems

# A token is often given as the user's name, or in a query. Only git@, for SSH, is known to be no secret.
_SIGN_IN = re.compile(r"^\s*(https?|s3)://[^/]*@|://[^/:@]*:(?!\d+/)[^@]*@|://.*\?", re.IGNORECASE)
_WEB = re.compile(r"\s*https?://(\[[0-9a-f:]+\]|[^\s/\[\]#]+)(:\d+)?(/[^#]*)?\s*", re.IGNORECASE)
NO_SECRETS = 'has a name, a password or a "?" in it, and secrets must not be stored; take that out'


@dataclass(frozen=True, slots=True)
class Hosting:
    """The keys of `hosting`, as they were typed."""

    place: Place
    to: str = ""
    base_url: str = ""
    endpoint: str = ""
    region: str = ""
    branch: str = ""


def has_sign_in(address: str) -> bool:
    return _SIGN_IN.search(address) is not None


def read_hosting(game: Node, values: dict[str, str], problems: Problems) -> Hosting:
    node = entries(game).get("hosting", game)
    for key, value in values.items():
        if has_sign_in(value):
            problems.error(entries(node)[key].place, f"{key} {NO_SECRETS}", "hosting")
        elif key in ("base_url", "endpoint") and not _WEB.fullmatch(value):
            message = f'{key} is "{value}", but must be a web address, such as https://example.com'
            problems.error(entries(node)[key].place, message, "hosting")
    return Hosting(node.place, **{key: value.strip() for key, value in values.items()})
