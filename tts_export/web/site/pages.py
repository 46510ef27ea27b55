"""Every file of the site but the cards' pictures."""

import io
import json
import pickle
import re
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup
from PIL import Image

from tts_export.build.cache import OutputFile
from tts_export.build.compiled import CompiledGame
from tts_export.build.fingerprint import digest
from tts_export.build.output import Output
from tts_export.model.card import faces
from tts_export.model.markup import Span
from tts_export.support import pages
from tts_export.versions.notes import marked_words
from tts_export.web.kit.words import PageWords
from tts_export.web.site import names
from tts_export.web.site.catalogue import Catalogue
from tts_export.web.site.history import Entry, Release
from tts_export.web.site.rulebook import rulebook_html
from tts_export.web.site.scripts import KIT, STATIC, classic_script

_SHEETS = KIT / "look.css", Path(pages.__file__).parent / "templates/rich_text.css", STATIC / "site.css"
_ICON_STYLES = "<style></style>\n"
_SURROGATE = re.compile("[\ud800-\udfff]")


class PageWriter:
    """`address` is where the site will be served, if that is known."""

    def __init__(self, compiled: CompiledGame, catalogue: Catalogue, output: Output, address: str) -> None:
        self._compiled, self._catalogue, self._output = compiled, catalogue, output
        self._address = address
        self._environment = pages.page_environment(Path(__file__).parent / "templates")
        self._environment.filters.update(marked_words=marked_words)
        self._environment.globals.update(
            _=PageWords(compiled.game.words, "site"),
            game=compiled.game,
            catalogue=catalogue,
            words=catalogue.words,
            address=address,
            names=names,
            faces=faces,
            plain=catalogue.words.plain,
            rich=self._rich,
            search=lambda key, value: f"index.html#{urlencode({key: _SURROGATE.sub('?', value)})}",
            stylesheet=self._asset("site", ".css", "".join(each.read_text("utf-8") for each in _SHEETS)),
            favicon=self._asset("icon", ".svg", (KIT / "icon.svg").read_text("utf-8")),
        )

    def write(
        self,
        releases: list[Release],
        decks: list[dict[str, Any]],
        earlier: Mapping[str, OutputFile],
        icons: str,
    ) -> dict[str, OutputFile]:
        """Gives the cards' pages by their keys, for the next run. `icons` covers the icons' files."""
        game, catalogue = self._compiled.game, self._catalogue
        self._environment.globals.update(has_builder=bool(decks))
        searchable = catalogue.search_data()
        cards = self._data("cards", searchable)
        stories: dict[str, list[tuple[Release, Entry | None]]] = {}
        for release in releases:
            for id, entry in (
                *((each.id, each) for each in release.changed),
                *dict.fromkeys(release.added).items(),
            ):
                stories.setdefault(id, []).append((release, entry))
        has = bool(decks), bool(catalogue.authors)
        shared = digest(repr((game.for_one_card(), icons, self._address, has)))
        made: dict[str, OutputFile] = {}
        for card in game.cards.values():
            story = stories.get(card.id, [])
            pictures = [catalogue.pictures.get(face.id) for face in faces(card)]
            told = [(release.name, release.date, entry and pickle.dumps(entry)) for release, entry in story]
            key = digest(repr((shared, card, catalogue.decks[card.id], pictures, told)))
            if key in earlier and self._output.still_has(earlier[key]):
                self._output.keep(made.setdefault(key, earlier[key]))
            else:
                made[key] = self._page(names.card_page(card.id), "card", card=card, story=story)
        for author in catalogue.authors.values():
            self._page(names.author_page(author.name), "author", author=author)
        if catalogue.authors:
            self._page("authors.html", "authors")
        self._page("notes.html", "notes", releases=releases)
        rulebook = rulebook_html(self._compiled.rulebook, game.root, catalogue.words, self._picture)
        used = {name for card in searchable["cards"] for name in card["traits"].get("keyword", ())}
        self._page("rules.html", "rules", rulebook=rulebook, used=used, summary=self._compiled.rules.summary)
        if decks:
            scripts = [cards, self._data("decks", decks), self._script("builder")]
            self._page("decks.html", "decks", scripts=scripts)
        self._page("index.html", "index", scripts=[cards, self._script("index")])
        return made

    def _page(self, path: str, template: str, **values: object) -> OutputFile:
        top = "../" * path.count("/")
        page = self._environment.get_template(f"{template}.html").render(values, path=path, top=top)
        styles = self._catalogue.words.icon_styles(page)
        page = page.replace(_ICON_STYLES, f"<style>{styles}</style>\n" if styles else "", 1)
        return self._output.write(path, page.encode(errors="replace"))

    def _rich(self, spans: Iterable[Span], top: str) -> Markup:
        return self._catalogue.words.html(spans, partial(_keyword_link, top))

    def _asset(self, stem: str, suffix: str, content: str | bytes) -> str:
        data = content.encode() if isinstance(content, str) else content
        return self._output.write(names.lasting_name(stem, suffix, data), data).path

    def _script(self, name: str) -> str:
        return self._asset(name, ".js", classic_script(f"{name}.js"))

    def _data(self, name: str, value: object) -> str:
        """A script, since a page on disk may fetch nothing. It is ASCII, whatever a host calls it."""
        text = json.dumps(json.dumps(value, separators=(",", ":")))
        return self._asset(name, ".js", f"(window.siteData ??= {{}}).{name} = JSON.parse({text});\n")

    def _picture(self, image: Image.Image) -> str:
        image.info.clear()
        image.save(buffer := io.BytesIO(), "PNG")
        return self._asset("images/rules", ".png", buffer.getvalue())


def _keyword_link(top: str, keyword: str) -> str:
    return f"{top}rules.html#{names.keyword_anchor(keyword)}"
