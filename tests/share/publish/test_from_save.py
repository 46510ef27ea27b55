"""Learning addresses from a save, after TTS's Upload All."""

import hashlib
import io
import json
import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.build.games import contents, edit, picture
from tests.share.publish.hosts import urls
from tts_export import InputError, build_game, publish_game, update_save
from tts_export.build.hosted import read_hosted
from tts_export.headless import Table
from tts_export.share.publish import from_save
from tts_export.support.file_urls import local_file
from tts_export.support.net.transfer import DownloadError, Reply, Trouble
from tts_export.support.problems import Problems


class Cloud:
    """Stands in for Steam. Its addresses may or may not hold a SHA-1, and its files may not be ours."""

    def __init__(self):
        self.files, self.is_online, self.hashes, self.recodes = {}, True, False, False

    def get(self, url, limits):
        if not self.is_online:
            raise DownloadError("can't be fetched; check the address and your connection", Trouble.NO_HOST)
        if url not in self.files:
            raise DownloadError("can't be fetched (HTTP 404); check the address")
        return Reply(url, self.files[url], "")

    def upload_all(self, path):
        """The table is loaded and saved again, with new addresses everywhere but in its script."""
        save = Table(path).save()
        script, text = save.pop("LuaScript"), json.dumps(save)
        for url in sorted(url for url in urls(path) if url.startswith("file:")):
            data = local_file(url).read_bytes()
            digits = hashlib.sha1(data if self.hashes else url.encode()).hexdigest().upper()
            address = f"https://cloud.example/ugc/{len(self.files)}/{digits}/"
            self.files[address] = recoded(data) if self.recodes else data
            text = text.replace(url, address)
        Path("saved.json").write_text(json.dumps(json.loads(text) | {"LuaScript": script}), encoding="utf-8")
        # All that has been written so far is well in the past, whatever the grain of the clock.
        for file in Path.cwd().rglob("*"):
            os.utime(file, (0, file.stat().st_mtime - 60))
        return Path("saved.json")


def recoded(data):
    Image.open(io.BytesIO(data)).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


@pytest.fixture(params=["online", "offline", "offline, with hashes", "recoded"])
def cloud(request, monkeypatch):
    cloud = Cloud()
    cloud.is_online = "offline" not in request.param
    cloud.hashes, cloud.recodes = "hashes" in request.param, request.param == "recoded"
    monkeypatch.setattr(from_save, "get", cloud.get)
    return cloud


online = pytest.mark.parametrize("cloud", ["online"], indirect=True)


@pytest.mark.slow
def test_every_address_is_learned_and_later_builds_need_only_the_changed_sheet(game, cloud):
    saved = cloud.upload_all(build_game(game).save)
    assert urls(saved) == set(cloud.files)
    result = publish_game(game, from_save=saved)
    assert (urls(result.build.save), result.build.unpublished) == (set(cloud.files), ())
    assert len(result.warnings) == (not cloud.is_online and not cloud.hashes)
    (game / "art/2.png").write_bytes(picture("red"))
    built = build_game(game)
    (left,) = built.unpublished
    assert publish_game(game, from_save=cloud.upload_all(built.save)).new == (left.name,)


@pytest.mark.slow
@pytest.mark.parametrize("has_build", [True, False])
def test_a_sheet_that_was_edited_after_the_upload_is_not_given_the_old_address(game, cloud, has_build):
    saved = cloud.upload_all(build_game(game).save)
    (game / "art/2.png").write_bytes(picture("red"))
    build_game(game) if has_build else shutil.rmtree("output")
    if not has_build and (cloud.recodes or not (cloud.is_online or cloud.hashes)):
        with pytest.raises(InputError, match="none of today's images"):
            publish_game(game, from_save=saved)
    else:
        left = publish_game(game, from_save=saved).build.unpublished
        assert [each.name.partition("-")[0] for each in left] == ["side"]


@pytest.mark.parametrize("cloud", ["offline"], indirect=True)
def test_an_older_build_that_is_uploaded_late_is_told_by_its_words(game, cloud):
    old = shutil.copy(build_game(game, "old").save, "old.json")
    edit(game / "cards/cards.yaml", "art: art/2.png", "art: art/3.png, text: Draw two.")
    build_game(game)
    left = publish_game(game, from_save=cloud.upload_all(Path(old))).build.unpublished
    assert [each.name.partition("-")[0] for each in left] == ["side"]


@pytest.mark.slow
@online
def test_a_table_in_play_is_updated_uploaded_and_learned_from(game, cloud):
    table = shutil.copy(cloud.upload_all(build_game(game).save), "table.json")
    publish_game(game, from_save=table)
    (game / "art/2.png").write_bytes(picture("red"))
    (new,) = update_save(game, table).images
    result = publish_game(game, from_save=cloud.upload_all(Path(table)))
    assert (result.new, result.build.unpublished) == ((new.name,), ())


@pytest.mark.slow
@online
def test_a_dead_address_is_forgotten_and_a_new_upload_takes_an_old_ones_place(game, cloud):
    local = Path(shutil.copy(build_game(game, "first").save, "local.json"))
    publish_game(game, from_save=cloud.upload_all(local))
    saved = cloud.upload_all(local)
    result = publish_game(game, from_save=saved)
    assert (len(result.new), urls(result.build.save)) == (6, urls(saved))
    cloud.files.popitem()
    result = publish_game(game, from_save=saved)
    assert (
        [each.subject for each in result.warnings] == [each.name for each in result.build.unpublished] != []
    )
    with pytest.raises(InputError, match="none of today's images"):
        publish_game(game, from_save=local)


@pytest.mark.slow
@pytest.mark.parametrize("cloud", ["offline"], indirect=True)
def test_a_translations_save_is_learned_from_only_in_its_language(game, cloud):
    (game / "translations/de/art").mkdir(parents=True)
    (game / "translations/de/art/0.png").write_bytes(picture("red"))
    edit(game / "cards/cards.yaml", "art: art/2.png", "art: art/2.png, name (de): Zwei")
    own = build_game(game).unpublished
    saved = cloud.upload_all(build_game(game, language="de").save)
    with pytest.raises(InputError, match="this save is in Deutsch; publish it with --language de"):
        publish_game(game, from_save=saved)
    assert urls(publish_game(game, from_save=saved, language="de").build.save) == set(cloud.files)
    assert (
        {each.name for each in build_game(game).unpublished}
        >= {each.name for each in own if each.name.startswith(("main-1", "side-1"))}
        != set()
    )


@online
def test_a_save_with_nothing_to_learn_changes_nothing(game, cloud, run):
    local = shutil.copy(build_game(game).save, "local.json")
    dead = cloud.upload_all(Path(local))
    cloud.files.clear()
    before = contents(game)
    for save in (local, dead):
        failed = run("publish", game, "--from-save", save)
        assert (failed.exit_code, "Upload All, and save" in failed.stderr) == (1, True)
    assert contents(game) == before


@pytest.mark.slow
@online
def test_each_size_of_table_is_learned_from_its_own_save(game, cloud):
    edit(game / "game.yaml", "players: 1", "players: 2-5")
    edit(game / "game.yaml", "table: {", "table: {sizes: [2], kind: own, ")
    first = publish_game(game, from_save=cloud.upload_all(build_game(game).larger_saves[0])).build
    assert urls(first.larger_saves[0]) == set(cloud.files)
    assert first.unpublished
    second = publish_game(game, from_save=cloud.upload_all(first.save)).build
    assert second.unpublished == ()
    assert read_hosted(game, Problems()).current == {path.name for path in second.published}
