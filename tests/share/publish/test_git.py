"""Publishing to a real bare repository, whose files a server gives out."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.build.games import picture
from tests.share.publish.hosts import check_site_follows, game_files, name, serving, urls
from tts_export import InputError, publish_game
from tts_export.rules.load import load_game
from tts_export.share.publish import git as host
from tts_export.share.publish.target import find_target
from tts_export.support.problems import Problems

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def git(*arguments, at="images é.git"):
    settings = ("-c", "user.name=Test", "-c", "user.email=test@localhost")
    done = subprocess.run(["git", "-C", at, *settings, *arguments], capture_output=True, check=False)
    return None if done.returncode else done.stdout


def files(branch="HEAD"):
    return git("ls-tree", "-r", "--name-only", branch).decode().split()


@pytest.fixture
def served(tmp_path):
    git("init", "--bare", "--initial-branch=trunk", "images é.git", at=".")
    git("config", "uploadpack.allowFilter", "true")
    with serving(lambda path: git("show", path.replace("/", ":", 1), at=tmp_path / "images é.git")) as url:
        yield url


@pytest.mark.slow
def test_an_empty_repository_gets_the_images_and_then_only_new_ones(game, served):
    options = {"to": Path("images é.git").resolve().as_uri(), "base_url": f"{served}/trunk"}
    first = publish_game(game, **options)
    assert files() == sorted(f"published/{name(url)}" for url in urls(first.build.save))
    assert publish_game(game, **options).new == ()
    (game / "art/2.png").write_bytes(picture("red"))
    (new,) = publish_game(game, **options).new
    assert git("show", "--format=%s", "--name-status").decode().split("\n\n") == [
        "Publish images of Tiny",
        f"A\tpublished/{new}\n",
    ]
    assert git("rev-list", "--count", "HEAD") == b"2\n"
    assert git("fsck", "--strict") is not None


def test_other_files_and_branches_are_left_as_they_are(write_game, served):
    git("clone", "images é.git", "work", at=".")
    Path("work/.gitattributes").write_text("* text eol=crlf\n", encoding="utf-8")
    for step in (("add", "."), ("commit", "-m", "Start"), ("push", "origin", "HEAD:trunk", "HEAD:pages")):
        assert git(*step, at="work") is not None
    hosting = f"hosting: {{to: ../images é.git, branch: pages, base_url: '{served}/pages'}}\n"
    result = publish_game(write_game(game_files(hosting)))
    assert files("trunk") == [".gitattributes"]
    assert files("pages") == [".gitattributes", *sorted(f"published/{each}" for each in result.new)]


def test_the_only_branch_is_used_whatever_head_says(game, served):
    first = publish_game(game, to="images é.git", base_url=f"{served}/trunk")
    git("symbolic-ref", "HEAD", "refs/heads/never")
    assert (len(first.new), publish_game(game, to="images é.git", base_url=f"{served}/trunk").new) == (6, ())


def test_an_interrupted_upload_resumes(game, served, monkeypatch):
    def stop(stage, done, total):
        if (stage, done) == ("Uploading", 2):
            raise KeyboardInterrupt

    monkeypatch.setattr(host, "_PUSH_BYTES", 1)
    options = {"to": "images é.git", "base_url": f"{served}/trunk"}
    with pytest.raises(KeyboardInterrupt):
        publish_game(game, progress=stop, **options)
    assert (len(files()), Path("output/tiny/tiny.json").exists()) == (2, False)
    assert (len(publish_game(game, **options).new), len(files())) == (4, 6)


def test_a_missing_repository_or_a_refused_push_is_explained(game, served):
    with pytest.raises(InputError, match=r"git could not read the repository \(.*nowhere.git.*\); check"):
        publish_game(game, to="nowhere.git", base_url=served)
    git("config", "receive.hideRefs", "refs/heads")
    with pytest.raises(InputError, match=r"git could not push \(.*hidden ref.*\); check"):
        publish_game(game, to="images é.git", base_url=served)


@pytest.mark.parametrize("to", ["https://github.com/me/art", "git@github.com:me/art.git"])
def test_the_address_of_a_repository_on_github_is_known(game, to):
    target = find_target(load_game(game, Problems()), Path("output"), to, None)
    assert target.base_url == "https://raw.githubusercontent.com/me/art/HEAD"


@pytest.mark.slow
def test_the_site_follows_the_game_however_many_pushes_it_takes(game, served, run, monkeypatch):
    options = "--to", Path("images é.git").resolve().as_uri(), "--base-url", f"{served}/trunk"
    monkeypatch.setattr(host, "_PUSH_BYTES", 20_000)
    assert f"{served}/trunk/site/index.html" in run("publish", game, "--site", *options).stderr
    check_site_follows(game, run, files, *options)
