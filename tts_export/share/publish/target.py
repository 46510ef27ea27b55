"""Work out which host is meant, and the address at which it serves its files."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from tts_export.model.game import Game
from tts_export.model.hosting import NO_SECRETS, Hosting, has_sign_in
from tts_export.share.publish.folder import Folder
from tts_export.share.publish.git import Repository
from tts_export.share.publish.host import SITE_FOLDER, AddressError, Host, HostError
from tts_export.share.publish.s3 import Bucket, usual_endpoint
from tts_export.support.files import destination
from tts_export.support.problems import InputError
from tts_export.tts.urls import web_url

_REMOTE = re.compile(r"(https?|ssh|git|file)://|[\w.-]+@[\w.-]+:", re.IGNORECASE)
_SITE = re.compile(r"[\w.-]+\.(com|org|net|io)/", re.IGNORECASE)
_GITHUB = re.compile(r"(?:https://|ssh://git@|git@)github\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?")
_GITHUB_RAW = re.compile(r"https://raw\.githubusercontent\.com/([^/]+)/([^/]+)/.+", re.IGNORECASE)
_NOWHERE = (
    'say where the images go, with "hosting" in game.yaml or with --to; '
    "for Steam Cloud, choose Upload All in Tabletop Simulator, save, and use --from-save"
)
_R2_IS_PRIVATE = (
    "Cloudflare R2 serves players nothing from its endpoint; turn on the bucket's public access, "
    "and give that address (on r2.dev, or your own domain) as base_url or --base-url"
)


class Target(NamedTuple):
    host: Host
    base_url: str


def find_target(game: Game, output: Path, to: str | None, base_url: str | None) -> Target:
    """`to` and `base_url` are from the command line. Raises HostError."""
    hosting, start = game.hosting, game.root
    if to is not None and to != hosting.to:
        # Its address and branch are for another host, but a bucket's keys must go to the same service.
        hosting, start = replace(hosting, to=to, base_url="", branch=""), Path.cwd()
    hosting = replace(hosting, base_url=base_url or hosting.base_url)
    if not (hosting.to or hosting.base_url):
        raise AddressError(_NOWHERE)
    if has_sign_in(hosting.to):
        raise AddressError(f"--to {NO_SECRETS}")
    host, usual = _host(hosting, start, output, game.name)
    if not (hosting.base_url or usual):
        raise AddressError(f"give the web address at which {hosting.to} is served, as base_url or --base-url")
    return Target(host(), _tidied("base_url", hosting.base_url or usual))


def site_address(base_url: str, name: str) -> str:
    """GitHub gives a repository's pages as plain text, except through GitHub Pages."""
    if github := _GITHUB_RAW.fullmatch(base_url):
        domain = f"{github[1].lower()}.github.io"
        base_url = f"https://{domain}" if github[2].lower() == domain else f"https://{domain}/{github[2]}"
    return f"{base_url}/{name}"


def usual_site_address(game: Game) -> str:
    """Where `publish` would put the site, or empty. The host is not asked."""
    hosting = game.hosting
    with suppress(HostError, InputError, ValueError):
        served_at = hosting.base_url or _host(hosting, game.root, game.root, game.name)[1]
        return site_address(web_url(served_at), game.with_language(SITE_FOLDER))
    return ""


def _tidied(key: str, address: str) -> str:
    try:
        return web_url(address)
    except ValueError as error:
        raise HostError(f"{key}: {error}") from None


def _is_r2(address: str) -> bool:
    return bool(re.match(r"\s*\w+://[^/]*\.r2\.cloudflarestorage\.com\.?([:/]|\s*$)", address, re.IGNORECASE))


def _host(hosting: Hosting, start: Path, output: Path, title: str) -> tuple[Callable[[], Host], str]:
    """What makes the host, and where such a host usually serves its files, if that is known."""
    to = hosting.to
    if to.lower().startswith("s3://"):
        path = to[len("s3://") :].strip("/")
        endpoint = hosting.endpoint or usual_endpoint()
        endpoint = endpoint and _tidied("endpoint", endpoint)
        if _is_r2(hosting.base_url or endpoint):
            raise AddressError(_R2_IS_PRIVATE)
        bucket, _, inside = path.partition("/")
        if not bucket:
            raise AddressError(f'"{to}" names no bucket; write s3://BUCKET/FOLDER')
        # Amazon's certificate doesn't cover a bucket with a dot in its name.
        regional = f"s3.{hosting.region}.amazonaws.com" if hosting.region else "s3.amazonaws.com"
        amazon = f"https://{regional}/{bucket}" if "." in bucket else f"https://{bucket}.{regional}"
        top = f"{endpoint}/{bucket}" if endpoint else amazon
        return partial(Bucket, path, endpoint, hosting.region), f"{top}/{quote(inside)}"
    if _REMOTE.match(to):
        github = _GITHUB.fullmatch(to)
        raw = f"https://raw.githubusercontent.com/{github[1]}/{hosting.branch or 'HEAD'}" if github else ""
        return partial(Repository, to, hosting.branch, title), raw
    if "://" in to or (_SITE.match(to) and not (start / to).exists()):
        raise AddressError(
            f'"{to}" is no kind of host; give s3://BUCKET, a repository\'s https://, or a folder'
        )
    folder = destination(start / os.path.expanduser(to)) if to else output  # noqa: PTH111
    is_bare = (folder / "HEAD").is_file() and (folder / "objects").is_dir()
    if is_bare or to.endswith(".git"):
        return partial(Repository, str(folder), hosting.branch, title), ""
    return partial(Folder, folder), ""
