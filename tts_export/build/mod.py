"""Put the mod together: the save, a Saved Object for each deck and each pack, and their pictures."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tts_export.build.names import file_stem, larger_stem
from tts_export.build.plan import ModPlan
from tts_export.build.previews import TABLE_PICTURE, table_picture
from tts_export.build.sheets import DrawnSheets
from tts_export.build.store import Store
from tts_export.build.thumbnails import thumbnail
from tts_export.layout import Layout
from tts_export.layout.homes import starting_decks
from tts_export.model.copies import number_cards, own_decks, pack_decks
from tts_export.model.game import ExistingSheet, Game
from tts_export.support.problems import Problems
from tts_export.tts.bbcode import defuse
from tts_export.tts.card_definitions import card_definitions
from tts_export.tts.cards import Descriptions, PileMaker, Position, custom_deck
from tts_export.tts.endless_bags import empty_bag, originals
from tts_export.tts.global_script import write_script
from tts_export.tts.languages import DescriptionsInVersions, in_versions
from tts_export.tts.notebook import notebook
from tts_export.tts.objects import Guids, Json
from tts_export.tts.packs import empty_bags, fill_bag
from tts_export.tts.table_objects import TableObjects, make_table_objects
from tts_export.tts.top_level import save_bytes, saved_object, whole_save


class _Table(NamedTuple):
    """A save, and the cards in it: the piles of each deck, the endless decks' bags and the packs' bags."""

    save: Json
    piles: dict[str, list[Json]]
    endless: dict[str, Json]
    bags: dict[str, Json]


def _table(plan: ModPlan, maker: PileMaker, table_objects: TableObjects, guids: Guids) -> _Table:
    game = plan.game
    piles, bags = _piles(plan, maker), _bags(plan, table_objects, maker)
    script = write_script(game, plan.rules, plan.layout, table_objects)
    keys = {
        **table_objects.keys,
        "TabStates": notebook(game, plan.rulebook, plan.rules.summary),
        "LuaScript": script.lua,
        "XmlUI": script.xml,
        "SaveName": save_name(plan),
        "PlayerCounts": [game.min_players, len(plan.layout.seats)],
    }
    filled = {bag["GUID"]: bag for bag in bags.values()}
    on_table = [filled.get(made["GUID"], made) for made in table_objects.objects]
    endless = _endless_bags(plan, maker, guids)
    on_table += endless.values()
    save = whole_save(game, on_table + [pile for copies in piles.values() for pile in copies], keys)
    return _Table(save, piles, endless, bags)


def save_name(plan: ModPlan) -> str:
    return defuse(plan.layout.title(plan.game.title, plan.game.words))


class LargerTable(NamedTuple):
    layout: Layout
    guids: Guids
    objects: TableObjects


def larger_tables(plan: ModPlan, store: Store, problems: Problems) -> Iterator[LargerTable]:
    """Those for more players than the main one seats."""
    game, painter = plan.game, plan.renderer.painter
    for layout in plan.layout.larger:
        guids = Guids(game.slug)
        objects = make_table_objects(game, plan.rules, layout, guids, store, painter, problems)
        yield LargerTable(layout, guids, objects)


def describe_cards(plan: ModPlan) -> Descriptions:
    """Tooltips need no pictures, so they can be written while those are drawn."""
    games = [plan.game, *(each.game for each in plan.versions)]
    descriptions = DescriptionsInVersions(games) if plan.versions else Descriptions(plan.game)
    for deck in starting_decks(plan.game, plan.layout).values():
        descriptions.add(deck.cards)
    return descriptions


def _apart(table: _Table, guids: Guids) -> dict[str, tuple[Json, list[Json]]]:
    """Each Saved Object, with the piles that its thumbnail shows."""
    apart = {name: (copies[0], copies[:1]) for name, copies in table.piles.items()}
    apart |= {name: (bag, bag["ContainedObjects"]) for name, bag in table.endless.items()}
    # Under the GUID of the bag on the shelf, a pack that is dropped on the table would be taken for that one.
    return apart | {
        f"pack {name}": (bag | {"GUID": guids.take(f"pack {name}")}, bag["ContainedObjects"])
        for name, bag in table.bags.items()
    }


class WrittenMod(NamedTuple):
    """Paths in the output folder."""

    save: str
    objects: list[str]
    larger_saves: list[str]


def table_stem(game: Game) -> str:
    return game.with_language(Path(TABLE_PICTURE).stem)


def write_mod(
    plan: ModPlan,
    images: Mapping[int, tuple[str, str]],
    table_objects: TableObjects,
    guids: Guids,
    store: Store,
    larger: Iterable[LargerTable] = (),
    descriptions: Descriptions | None = None,
    versions: Mapping[str, DrawnSheets] = {},
) -> WrittenMod:
    """`images` has each drawn sheet's face and back, and `versions` those of any other languages."""
    game = plan.game
    sheets = sheet_entries(plan, images, store, versions)
    maker = PileMaker(game, plan.formats, sheets, plan.packing.card_ids, guids, descriptions)
    table = _table(plan, maker, table_objects, guids)
    save, apart = table.save, _apart(table, guids)
    pictures = {
        f"{table_stem(game)}.png": table_picture(save, store, game.words),
        f"{game.stem}.png": thumbnail([shown[0] for _, shown in apart.values()], store),
    }
    stems: list[str] = []
    for name, (thing, shown) in apart.items():
        stems.append(file_stem(game.with_language(name), stems))
        pictures[f"objects/{stems[-1]}.png"] = thumbnail(shown, store)
        upright = {"posX": 0.0, "posZ": 0.0, "rotY": 270.0 if thing.get("SidewaysCard") else 180.0}
        alone = thing | {"Transform": thing["Transform"] | upright}
        store.output.write(f"objects/{stems[-1]}.json", save_bytes(saved_object([alone])))
    saves = {f"{game.stem}.json": save}
    for layout, own_guids, objects in larger:
        table = _table(replace(plan, layout=layout), maker.with_guids(own_guids), objects, own_guids)
        stem, seats = larger_stem(game.stem, len(layout.seats)), len(layout.seats)
        pictures[f"{larger_stem(table_stem(game), seats)}.png"] = table_picture(table.save, store, game.words)
        pictures[f"{stem}.png"] = pictures[f"{game.stem}.png"]
        saves[f"{stem}.json"] = table.save
    # The tables take longest, so they are begun first.
    store.pictures(dict(sorted(pictures.items(), key=lambda pair: pair[0].startswith("objects/"))))
    # Last, so that all they name is in place before they are.
    main, *others = (store.output.write(path, save_bytes(each)).path for path, each in saves.items())
    return WrittenMod(main, [f"objects/{stem}.json" for stem in stems], others)


def sheet_entries(
    plan: ModPlan, images: Mapping[int, tuple[str, str]], store: Store, versions: Mapping[str, DrawnSheets]
) -> dict[int, Json]:
    paths = {plan.game.language: images} | {language: each.paths for language, each in versions.items()}
    sheets = {key: custom_deck(plan.game.sheets[name]) for name, key in plan.packing.existing.items()}
    for sheet in plan.packing.sheets:
        face, back = (
            in_versions({language: store.url(each[sheet.key][side]) for language, each in paths.items()})
            for side in (0, 1)
        )
        sheets[sheet.key] = custom_deck(ExistingSheet(face, back, *sheet.grid), sheet.format.shape)
    return sheets


def _piles(plan: ModPlan, maker: PileMaker) -> dict[str, list[Json]]:
    """Each deck's piles: one, or one for each seat."""
    decks = starting_decks(plan.game, plan.layout)
    piles: dict[str, list[Json]] = {}
    for key, copies in number_cards(decks).items():
        spot = plan.layout.spots[key]
        at = Position(spot.x, spot.y, spot.z, spot.rot_y, plan.rules.zones[spot.zone].face_up)
        piles.setdefault(spot.zone, []).append(maker.pile(key, decks[key], copies, at))
    return piles


def _endless_bags(plan: ModPlan, maker: PileMaker, guids: Guids) -> dict[str, Json]:
    return {
        name: empty_bag(
            plan.game.slug,
            deck,
            guids.take(f"endless {name}"),
            Position(at.x, at.y, at.z, at.rot_y),
            plan.game.words,
        )
        | {"ContainedObjects": [originals(deck, maker)]}
        for name, deck in own_decks(plan.game).items()
        if deck.endless
        for at in [plan.layout.spots[name]]
    }


def _bags(plan: ModPlan, table_objects: TableObjects, maker: PileMaker) -> dict[str, Json]:
    bags, definitions = empty_bags(table_objects), card_definitions(plan.game, plan.rules.program)
    return {
        pack: fill_bag(bags[pack], pack, decks, plan.game.slug, maker, definitions)
        for pack, decks in pack_decks(plan.game).items()
    }
