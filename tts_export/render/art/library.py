"""What an `art`, `image` or `back` names: a file, a URL or an icon."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from tts_export.render.art import fetch, images
from tts_export.render.art.picture import Picture
from tts_export.render.files import AssetError, Files
from tts_export.render.icons import Icons
from tts_export.support import picture_files

_DOWNLOADS_AT_ONCE = 6


def _pack(origin: str) -> str:
    parts = origin.split("/")
    return "/".join(parts[:2]) if parts[0] == "packs" and len(parts) > 2 else ""


def _folders(origin: str) -> tuple[str, ...]:
    """A pack's cards look in their pack only."""
    return (pack, f"{pack}/art") if (pack := _pack(origin)) else ("", "art")


def _icon_name(source: str) -> str:
    """An icon may be named as "icon:fire" or "{fire}", to set it apart from a file."""
    return source.removeprefix("icon:").removeprefix("{").removesuffix("}").strip()


class PictureFinder:
    """`origin` is always the file that names the picture, and `what` the word for it in messages."""

    def __init__(self, files: Files, icons: Icons) -> None:
        self._files = files
        self._icons = icons
        self._unreachable: dict[tuple[str, str], AssetError] = {}
        self.extra_files: Mapping[str, Path] = {}

    def find(
        self, source: str, what: str, origin: str, download: bool = True, measure: bool = True
    ) -> Picture | None:
        """None only for a URL that isn't in the cache, when it may not be downloaded.

        Without `measure`, a file of pixels is not opened, as drawing it will do that anyway.
        """
        label = f'{what} "{source}"'
        if fetch.is_url(source):
            if pack := _pack(origin):
                raise AssetError(f"{label} is outside its pack; save the picture in {pack}/art")
            if not download and not fetch.cached(source).is_file():
                return None
            return images.inspect(self._fetch(source, what), label)
        name = _icon_name(source)
        if name == source and (path := self._file(source, origin)):
            is_pixels = path.suffix.lower() in picture_files.PIXEL_ENDINGS
            return Picture(label, 0.0, path) if is_pixels and not measure else images.inspect(path, label)
        if name in self._icons:
            return self._icons.picture(name)
        if name != source:
            raise AssetError(self._icons.unknown(name))
        templates = self._files.stems("templates", (".yaml", ".yml")) if what == "back" else []
        others = [] if "." in source else [*self._icons, *templates]
        raise self._files.missing(what, source, _folders(origin), picture_files.ENDINGS, others)

    def is_icon(self, source: str, origin: str) -> bool:
        return (
            not fetch.is_url(source)
            and not self.path(source, "", origin)
            and _icon_name(source) in self._icons
        )

    def path(self, source: str, what: str, origin: str) -> Path | None:
        """The file that `find` would open, if there is one."""
        if fetch.is_url(source) and _pack(origin):
            return None
        try:
            return self._fetch(source, what) if fetch.is_url(source) else self._file(source, origin)
        except AssetError:
            return None

    def prefetch(self, urls: Iterable[str]) -> None:
        from concurrent.futures import ThreadPoolExecutor

        def attempt(url: str) -> None:
            with suppress(AssetError):
                self._fetch(url, "art")

        with ThreadPoolExecutor(_DOWNLOADS_AT_ONCE) as pool:
            list(pool.map(attempt, dict.fromkeys(urls)))

    def _file(self, source: str, origin: str) -> Path | None:
        try:
            return self.extra_files.get(source) or self._files.find(
                source, _folders(origin), ("", *picture_files.ENDINGS)
            )
        except AssetError:
            if pack := _pack(origin):
                raise AssetError(
                    f'art "{source}" is outside its pack; save the picture in {pack}/art'
                ) from None
            raise

    def _fetch(self, url: str, what: str) -> Path:
        if (url, what) not in self._unreachable:
            try:
                return fetch.fetch(url, f'{what} "{url}"')
            except AssetError as error:
                self._unreachable[url, what] = error
        raise self._unreachable[url, what]
