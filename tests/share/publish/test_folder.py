"""Publishing to a folder, and what builds and updates do from then on."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from tests.build.games import contents, edit, picture
from tests.share.publish.hosts import check_site_follows, game_files, name, serving, urls
from tts_export import InputError, build_game, check_game, check_links, diff_games, publish_game, update_save

SITE = Path("site/published")


@pytest.fixture
def game(write_game, site):
    return write_game(game_files(f"hosting: {{to: ../site, base_url: '{site}'}}\n"))


def repaint(game, color="red"):
    (game / "art/2.png").write_bytes(picture(color))


def test_the_save_and_its_objects_name_only_what_is_served(game, site, run):
    done = run("publish", game, "--json")
    assert done.stderr.splitlines()[0] == "Published Tiny: uploaded 6 of 6 images."
    result = json.loads(done.stdout)
    served = {f"{site}/published/{file.name}" for file in SITE.iterdir()}
    assert urls(Path(result["save"])) == served
    assert all(urls(Path(each)) < served for each in result["objects"])
    assert (len(result["new"]), result["unpublished"], result["snapshot"]) == (6, [], "published-1")


def test_a_language_adds_its_own_pictures_and_leaves_the_others(game):
    own = urls(publish_game(game).build.save)
    (game / "translations/de/art").mkdir(parents=True)
    (game / "translations/de/art/2.png").write_bytes(picture("red"))
    german = publish_game(game, language="de")
    assert [each.partition("-")[0] for each in german.new] == ["side"]
    assert german.build.save.parts[-2:] == ("tiny-de", "tiny-de.json")
    assert urls(build_game(game).save) == own != urls(german.build.save)
    assert publish_game(game, language="all").new == ()
    assert check_links(game, allow_private=True).links == len([*SITE.iterdir()]) == 7


@pytest.mark.slow
def test_each_languages_site_has_its_own_folder_at_the_host(game, site, run):
    (game / "translations/de").mkdir(parents=True)
    for folder, language in (("site", "all"), ("site-de", "de")):
        done = run("publish", game, "--site", "--json", "-o", "built", "--language", language)
        assert json.loads(done.stdout)["site"]["address"] == f"{site}/{folder}/index.html"
    for folder, language in (("site", "en"), ("site-de", "de")):
        assert f'<html lang="{language}"' in (SITE.parent / folder / "index.html").read_text(encoding="utf-8")


def test_only_new_images_go_up_old_ones_stay_and_each_publish_is_a_snapshot(game):
    before = urls(publish_game(game).build.save)
    assert publish_game(game).new == ()
    repaint(game)
    again = publish_game(game, name="v2")
    assert [each.partition("-")[0] for each in again.new] == ["side"]
    assert {file.name for file in SITE.iterdir()} == {*map(name, before), *again.new}
    assert sorted(path.stem for path in (game / "snapshots").iterdir()) == [
        "published-1",
        "published-2",
        "v2",
    ]
    assert [card.id for card in diff_games(game, since="published-1").changed] == ["card-2"]


def test_a_damaged_image_on_the_host_is_sent_again(game):
    (first, *_) = publish_game(game).new
    (SITE / first).write_bytes(b"half")
    assert publish_game(game).new == (first,)


@pytest.mark.slow
def test_later_builds_reuse_the_addresses_and_list_what_is_left(game, run):
    published = publish_game(game).build
    shared = published.save.read_bytes()
    assert build_game(game, "elsewhere").save.read_bytes() == shared
    repaint(game)
    lines = run("build", game).stderr.splitlines()
    (local,) = (url for url in urls(published.save) if url.startswith("file:"))
    at = lines.index("These images still need uploading, and until then other players won't see them:")
    assert lines[at + 1] == f"  {name(local)}"
    assert lines[at + 2].startswith("To share them")
    assert not any("127.0.0.1" in url for url in urls(build_game(game, base_url="https://a.example").save))


@pytest.mark.slow
def test_after_publish_edit_publish_update_no_local_path_remains(game):
    table = Path(shutil.copy(build_game(game).save, "table.json"))
    publish_game(game)
    repaint(game)
    edit(game / "game.yaml", "text: Yes", "text: Maybe")
    edit(game / "cards/cards.yaml", "- {name: Card 1, art: art/1.png}\n", "")
    edit(game / "game.yaml", "card-0, card-1", "card-0")
    publish_game(game)
    updated = update_save(game, table)
    assert (updated.warnings, updated.images, [card.id for card in updated.retired]) == ((), (), ["card-1"])
    assert all(url.startswith("http") and (SITE / name(url)).is_file() for url in urls(table))
    assert not update_save(game, table).changed


@pytest.mark.slow
def test_update_names_a_sheet_that_is_not_published(game):
    table = Path(shutil.copy(publish_game(game).build.save, "table.json"))
    repaint(game)
    planned = update_save(game, table, dry_run=True)
    assert list(map(str, planned.warnings)) == [
        f"table.json: warning: {planned.images[0].name}: this picture is not published, so other players "
        'won\'t see it; run "tts-export publish", then this again'
    ]
    update_save(game, table)
    assert len([url for url in urls(table) if url.startswith("file:")]) == 1
    publish_game(game)
    assert update_save(game, table).warnings == ()
    assert all(url.startswith("http") for url in urls(table))


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        (None, "can't be fetched (HTTP 404)"),
        (b"<html>", "gives a web page"),
        (b"?", "gives a different file"),
    ],
)
def test_nothing_is_written_until_every_address_is_right(game, run, body, fault):
    publish_game(game)
    repaint(game)
    before = contents(game), contents(Path("output"))
    with serving(lambda path: body if "side-" in path else Path("site", path).read_bytes()) as url:
        failed = run("publish", game, "--base-url", url, "--wait", 0)
    assert failed.exit_code == 1
    assert f"game.yaml:16: hosting: the images are at the host, but {url}/published/side-" in failed.stderr
    assert f".jpg {fault}; copy " in failed.stderr
    assert (contents(game), contents(Path("output"))) == before
    assert publish_game(game).new == ()


def test_a_slow_host_is_waited_for(game):
    waited = []
    with serving(lambda path: Path("site", path).read_bytes() if waited else None) as url:
        result = publish_game(
            game, base_url=url, progress=lambda stage, *_: "Waiting" in stage and waited.append(1)
        )
    assert (waited, len(result.build.published)) == ([1], 6)


def test_with_no_host_the_output_folder_is_served_and_builds_leave_it_alone(write_game, site):
    game = write_game(game_files())
    first = publish_game(game, "site", base_url=site)
    repaint(game)
    build_game(game, "site")
    assert sorted(file.name for file in SITE.iterdir()) == sorted(first.new)


def test_a_snapshot_leaves_out_secrets_and_what_was_published(write_game):
    game = write_game(
        game_files() | dict.fromkeys((".env", "keys.env", "publish.ps1", "me_accessKeys.csv"), "hush")
    )
    with serving(lambda path: (game / "docs" / path).read_bytes()) as url:
        snapshot = publish_game(game, to="game/docs", base_url=url).snapshot
    with zipfile.ZipFile(snapshot) as archive:
        assert [each for each in archive.namelist() if "docs" in each or archive.read(each) == b"hush"] == []


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ((), 1, 'say where the images go, with "hosting" in game.yaml or with --to'),
        (("--to", "site"), 2, "give the web address at which site is served"),
        (("--to", "ftp://a.example"), 2, "is no kind of host"),
        (("--to", "https://hush@a.example/a.git"), 2, "--to has a name, a password or"),
        (("--to", "http://me:hu/sh@127.0.0.1/hush.git"), 2, "--to has a name, a password or"),
        (("--to", "https://a.example/a.git?token=hush"), 2, "--to has a name, a password or"),
        (("--base-url", "https://a.example?token=hush"), 2, 'with no "?"'),
        (("--to", "a.example.com/art"), 2, "is no kind of host"),
        (("--to", "~nobody of that name/art"), 2, "give the web address"),
        (("--base-url", "https://me:hush@a.example"), 2, "has a name or password in it"),
        (("--to", "site", "--name", "a/b"), 2, "cannot name a snapshot"),
        (("--to", "game/back.png", "--base-url", "https://a.example"), 1, "cannot be written"),
        (("--to", "site", "--from-save", "a.json"), 2, "--from-save takes no --to"),
    ],
)
def test_mistakes_are_explained_and_change_nothing(write_game, run, arguments, code, message):
    game = write_game(game_files())
    before = contents(game)
    failed = run("publish", game, *arguments)
    assert (failed.exit_code, message in failed.stderr, "hush" in failed.stderr) == (code, True, False)
    assert (contents(game), contents(Path("output"))) == (before, {})


def test_check_finds_a_bad_address_and_a_password_which_it_does_not_repeat(write_game):
    game = write_game(game_files("hosting:\n  to: https://me:hush@a.example/a.git\n  base_url: a.example\n"))
    assert list(map(str, check_game(game).problems)) == [
        'game.yaml:17: hosting: to has a name, a password or a "?" in it, and secrets must not be stored; '
        "take that out",
        'game.yaml:18: hosting: base_url is "a.example", but must be a web address, such as https://example.com',
    ]


def test_update_names_what_is_left_with_a_local_picture(game):
    table = Path(shutil.copy(build_game(game).save, "table.json"))
    edit(game / "cards/cards.yaml", "- {name: Card 1, art: art/1.png}\n", "")
    edit(game / "game.yaml", "card-0, card-1", "card-0")
    publish_game(game)
    (warning,) = update_save(game, table).warnings
    (left,) = (name(url) for url in urls(table) if url.startswith("file:"))
    assert str(warning).startswith(
        f"table.json: warning: Card 1: other players won't see {left}, which is local"
    )


def test_update_follows_a_move_to_another_host(game, site):
    table = Path(shutil.copy(publish_game(game).build.save, "table.json"))
    moved = publish_game(game, to="site/new", base_url=f"{site}/new").build.save
    update_save(game, table)
    assert urls(table) == urls(moved)


def test_a_check_of_links_finds_a_lost_and_a_replaced_image(game):
    publish_game(game)
    assert check_links(game, allow_private=True).problems == ()
    (main,), (side,) = SITE.glob("main-1-*"), SITE.glob("side-2-*")
    main.replace(side)
    found = check_links(game, allow_private=True).broken
    assert [(link.used_by, link.message.partition("; publish again")[0]) for link in found] == [
        (("Card 0", "Card 1"), "can't be fetched (HTTP 404)"),
        (("Card 2",), "is not the file that was published"),
    ]


def test_a_snapshot_that_cannot_be_written_is_a_warning(game):
    (game / "snapshots").touch()
    result = publish_game(game)
    assert (result.snapshot, [each.place.file for each in result.warnings]) == (
        None,
        ["snapshots/published-1.zip"],
    )


def test_a_save_is_found_by_its_name_alone(game, run):
    Path("tts/Saves").mkdir(parents=True)
    shutil.copy(build_game(game).save, "tts/Saves/TS_Save_3.json")
    assert run("update", game, "TS_Save_3.json").stderr.startswith("TS_Save_3.json is up to date")
    assert (
        " are TS_Save_3.json.\nTS_Save_4.json: cannot be read" in run("update", game, "TS_Save_4.json").stderr
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version: 1", "version: 2", "hosting.lock:3: a newer tts-export wrote this file; upgrade"),
        ("version: 1", "=======", "hosting.lock:3: a merge left a conflict here"),
        ('"http', '"file', "hosting.lock:4: this line is damaged; delete it, and publish again"),
    ],
)
def test_a_damaged_lock_stops_a_build(game, old, new, message):
    publish_game(game)
    edit(game / "hosting.lock", old, new)
    with pytest.raises(InputError, match=message):
        build_game(game)


def test_a_lock_merged_on_windows_is_read(game):
    publish_game(game)
    lock = game / "hosting.lock"
    lock.write_bytes(b"\xef\xbb\xbf" + 2 * lock.read_bytes().replace(b"\n", b"\r\n"))
    assert build_game(game).unpublished == ()


@pytest.mark.parametrize(
    ("url", "is_local"),
    [
        ("{verifycache}https://a.example/1", False),
        ("C:/1.png", True),
        ("{en}C:/1.png{fr}https://a.example/1", True),
    ],
)
def test_a_sheet_from_elsewhere_that_is_a_local_file_is_named(write_game, site, url, is_local):
    sheets = f"sheets:\n  old: {{face_url: '{url}', back_url: 'https://a.example/2', columns: 2, rows: 2}}\n"
    warnings = publish_game(write_game(game_files(sheets)), to="site", base_url=site).warnings
    assert [each.subject for each in warnings if "is a local file" in each.message] == ["old"] * is_local


@pytest.mark.parametrize("option", ["--to", "-o"])
def test_on_windows_a_device_is_not_taken_for_a_folder(game, site, run, monkeypatch, option):
    monkeypatch.setattr("tts_export.support.file_names.ON_WINDOWS", True)
    done = run("publish", game, option, "nul", "--base-url", site)
    assert done.exit_code == 2
    assert 'nul: Windows keeps the name "nul" for a device; choose another name' in done.stderr


@pytest.mark.slow
def test_the_site_goes_beside_the_images_and_replaces_nobodys_page(game, site, run):
    options, page = ("--to", "site", "--base-url", site), Path("site/site/index.html")
    page.parent.mkdir(parents=True)
    page.write_bytes(b"Mine")
    assert "did not put there" in run("publish", game, "--site", *options).stderr
    assert page.read_bytes() == b"Mine"
    page.unlink()
    assert run("publish", game, "--site", *options).exit_code == 0
    assert f'"{site}/site/index.html"' in page.read_text(encoding="utf-8")
    check_site_follows(game, run, lambda: [path.as_posix() for path in Path("site").rglob("*")], *options)
