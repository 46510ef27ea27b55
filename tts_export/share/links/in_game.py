"""The links of a game: those that its builds fetch, and those that they hand to TTS."""

from collections.abc import Iterator
from pathlib import Path

from tts_export.build.hosted import HOSTING_LOCK, read_hosted
from tts_export.build.lock import read_lock
from tts_export.build.names import file_stem
from tts_export.model.card import Card, faces
from tts_export.model.game import Game
from tts_export.model.languages import PICTURE_KEYS, split_language
from tts_export.model.load import GAME_FILE
from tts_export.render.art.fetch import is_url
from tts_export.render.files import Files
from tts_export.render.template.layer import PLACEHOLDER
from tts_export.render.template.load import TemplateFinder
from tts_export.render.template.pictures import source_of
from tts_export.render.template.values import of_card
from tts_export.share.links.uses import Kind, Use
from tts_export.source.node import Node, entries, items
from tts_export.source.text_file import read_text
from tts_export.source.yaml_file import read_yaml
from tts_export.support.problems import Place, Problems
from tts_export.tts.values import as_urls


def links_in_game(game: Game, source: Path, problems: Problems) -> list[Use]:
    """`source` is the folder or the file that the game was loaded from."""
    file = source if source.is_file() else game.root / GAME_FILE
    top = entries(read_yaml(file, file.name, Problems()))
    art = [*_of_cards(game), *_of_templates(game), *_of_decks(game, top), *_of_components(game)]
    # A pack's art is never fetched, and a check of the game says so.
    art = [use for use in art if is_url(use.url) and not use.place.file.startswith("packs/")]
    return list(dict.fromkeys([*art, *_of_sheets(game, top), *_published(game, problems)]))


def _faces(game: Game) -> Iterator[Card]:
    return (face for card in game.cards.values() for face in faces(card))


def _of_cards(game: Game) -> Iterator[Use]:
    for face in _faces(game):
        pictures = {key: getattr(face, key) for key in PICTURE_KEYS}
        pictures |= {key: it for key, it in face.translations.items() if split_language(key)[0] in pictures}
        yield from (Use(url, Kind.ART, key, face.name, face.place_of(key)) for key, url in pictures.items())


def _of_templates(game: Game) -> Iterator[Use]:
    """A template may spell out a URL, or make one from a card's fields."""
    files = Files(game.root)
    finder = TemplateFinder(files)
    names = {
        *files.stems("templates", (".yaml", ".yml")),
        *(kind.template for kind in game.card_types.values()),
    }
    for name in sorted(names):
        template = finder.load(name, Place(GAME_FILE), Problems())
        layers = template.root.walk() if template else ()
        pictures = [(layer, key) for layer in layers for key in ("image", "mask") if getattr(layer, key)]
        drawn = [
            face
            for face in _faces(game)
            if game.card_types[face.type].template == name and not (face.image or face.face)
        ]
        for face in drawn:
            values = of_card(face, game)
            for layer, key in pictures:
                url, place, is_cards = source_of(layer, key, values)
                yield Use(url, Kind.ART, "art" if is_cards else key, face.name, place)
        for layer, key in () if drawn else pictures:
            if not PLACEHOLDER.search(getattr(layer, key)):
                yield Use(getattr(layer, key), Kind.ART, key, f"the template {name}", layer.place_of(key))


def _of_decks(game: Game, top: dict[str, Node]) -> Iterator[Use]:
    for name, deck in game.decks.items():
        place = _place(top, "decks", name, "back")
        drawn = (card for card in deck.cards if not (card.back or card.face))
        yield from (Use(deck.back, Kind.ART, "back", card.name, place) for card in drawn)


def _of_components(game: Game) -> Iterator[Use]:
    things = [*entries(game.sections.get("components")).items(), ("the table", game.sections.get("table"))]
    for name, node in things:
        keys = entries(node)
        sides = [entries(side) for side in items(keys["faces"])] if "faces" in keys else []
        for key, (value, place) in (pair for each in (keys, *sides) for pair in each.items()):
            if key in ("art", "image", "back", "file") and isinstance(value, str):
                yield Use(value.strip(), Kind.FILE if key == "file" else Kind.ART, key, name, place)


def _of_sheets(game: Game, top: dict[str, Node]) -> Iterator[Use]:
    for face in _faces(game):
        if not face.face:
            continue
        name, sheet = face.face.sheet, game.sheets[face.face.sheet]
        for key, is_grid in (("face_url", True), ("back_url", sheet.unique_back)):
            grid, cell = ((sheet.columns, sheet.rows), face.face.cell) if is_grid else ((1, 1), 0)
            for url in as_urls(getattr(sheet, key)):
                yield Use(url, Kind.PICTURE, key, face.name, _place(top, "sheets", name, key), grid, cell)


def _place(keys: dict[str, Node], *path: str) -> Place:
    place = Place(GAME_FILE)
    for key in path:
        if key in keys:
            place, keys = keys[key].place, entries(keys[key])
    return place


def _published(game: Game, problems: Problems) -> Iterator[Use]:
    hosted = read_hosted(game.root, problems)
    if not hosted.in_use:
        return
    names = {face.id: face.name for face in _faces(game)}
    cards: dict[str, list[str]] = {}
    for sheet in read_lock(game.root, problems):
        for label in (f"{sheet.deck}-{sheet.key}", f"{sheet.deck}-back"):
            cards.setdefault(file_stem(label), []).extend(names[id] for id in sheet.cells if id in names)
    text = read_text(game.root / HOSTING_LOCK, HOSTING_LOCK, Problems()) or ""
    lines = {line.partition(":")[0].strip(): number for number, line in enumerate(text.splitlines(), 1)}
    for file in sorted(hosted.in_use):
        label, is_picture = file.rpartition("-")[0], file.endswith((".jpg", ".png"))
        kind, what = (Kind.PICTURE, "published image") if is_picture else (Kind.FILE, "published file")
        place, digest = Place(HOSTING_LOCK, lines.get(file, 0)), Path(file).stem.rpartition("-")[2]
        for user in cards.get(label) or [label]:
            yield Use(hosted.urls[file], kind, what, user, place, digest=digest)
