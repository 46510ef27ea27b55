"""Publishing to a real S3 server, MinIO, on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import boto3
import pytest
import requests

from tests.build.games import contents, picture
from tests.share.publish.hosts import check_site_follows, game_files, name, urls
from tts_export import InputError, publish_game
from tts_export.rules.load import load_game
from tts_export.share.publish import s3
from tts_export.share.publish.host import HostError
from tts_export.share.publish.target import find_target
from tts_export.support.problems import Problems

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("s3")]
KEY, SECRET = "key-of-the-tests", "secret-of-the-tests"
_numbers = count()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture(scope="module")
def endpoint(tmp_path_factory):
    if not (program := shutil.which("minio")):
        pytest.skip("needs minio")
    folder, address = tmp_path_factory.mktemp("minio"), f"127.0.0.1:{free_port()}"
    settings = {"ROOT_USER": KEY, "ROOT_PASSWORD": SECRET, "BROWSER": "off", "UPDATE": "off", "CI_CD": "on"}
    command = [program, "server", folder / "data", "--address", address, "--quiet", "--certs-dir", folder]
    environment = os.environ | {f"MINIO_{key}": value for key, value in settings.items()}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as server:
        try:
            while not is_ready(address):
                assert server.poll() is None
                time.sleep(0.1)
            yield f"http://{address}"
        finally:
            server.kill()


def is_ready(address):
    with requests.Session() as session:
        session.trust_env = False
        try:
            return session.get(f"http://{address}/minio/health/cluster", timeout=5).ok
        except requests.RequestException:
            return False


@pytest.fixture
def keys(monkeypatch):
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", KEY)
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", SECRET)


@pytest.fixture
def bucket(endpoint, keys):
    made = boto3.Session().resource("s3", endpoint_url=endpoint).create_bucket(Bucket=f"art-{next(_numbers)}")
    rule = {"Effect": "Allow", "Principal": "*", "Action": "s3:GetObject"}
    everything = {"Resource": f"arn:aws:s3:::{made.name}/*"}
    made.Policy().put(Policy=json.dumps({"Version": "2012-10-17", "Statement": [rule | everything]}))
    return made


@pytest.fixture
def game(write_game, bucket, endpoint):
    return write_game(game_files(f"hosting: {{to: s3://{bucket.name}/my game, endpoint: '{endpoint}'}}\n"))


def test_only_new_images_go_up_and_no_key_reaches_a_file(game, bucket, endpoint, run):
    done = run("publish", game, "--json")
    first = urls(Path(json.loads(done.stdout)["save"]))
    assert {url.rpartition("/")[0] for url in first} == {f"{endpoint}/{bucket.name}/my%20game/published"}
    (game / "art/2.png").write_bytes(picture("red"))
    (new,) = publish_game(game).new
    assert {name(each.key) for each in bucket.objects.all()} == {*map(name, first), new}
    assert bucket.Object(f"my game/published/{new}").content_type == "image/jpeg"
    written = [*contents(Path.cwd()).values(), *contents(Path(os.environ["TTS_EXPORT_CACHE"])).values()]
    assert not any(b"-of-the-tests" in data for data in [*written, done.output.encode()])


def test_a_damaged_image_is_sent_again_and_another_folder_is_at_the_same_service(game, bucket, endpoint):
    to = f"s3://{bucket.name}/trial"
    assert find_target(load_game(game, Problems()), Path(), to, None).base_url.startswith(endpoint)
    damaged = bucket.Object(f"trial/published/{publish_game(game, to=to).new[0]}")
    damaged.put(Body=bytes(damaged.content_length))
    assert publish_game(game, to=to).new == (name(damaged.key),)


def test_an_interrupted_upload_resumes(game, bucket, monkeypatch):
    def stop(stage, done, total):
        if stage == "Uploading":
            raise KeyboardInterrupt

    monkeypatch.setattr(s3, "_THREADS", 1)
    with pytest.raises(KeyboardInterrupt):
        publish_game(game, progress=stop)
    there = {name(each.key) for each in bucket.objects.all()}
    assert 0 < len(there) < 6
    result = publish_game(game)
    assert set(result.new) == {each.name for each in result.build.published} - there


@pytest.mark.parametrize(
    ("variable", "message"),
    [
        ("AWS_ACCESS_KEY_ID", "the host does not know this key"),
        ("AWS_SECRET_ACCESS_KEY", "secret key is wrong"),
    ],
)
def test_a_wrong_key_is_not_repeated(game, run, monkeypatch, variable, message):
    monkeypatch.setenv(variable, "wrong-of-the-tests")
    failed = run("publish", game)
    assert (failed.exit_code, message in failed.stderr, "of-the-tests" in failed.output) == (1, True, False)


def test_a_private_or_missing_bucket_gives_no_save(game, bucket):
    bucket.Policy().delete()
    with pytest.raises(InputError, match=r"\(HTTP 403\), and 5 more of the 6 failed; let anyone read"):
        publish_game(game, wait=0)
    bucket.objects.delete()
    bucket.delete()
    with pytest.raises(InputError, match="there is no such bucket"):
        publish_game(game)
    assert not Path("output/tiny/tiny.json").exists()


def test_a_missing_key_or_package_is_explained(write_game, monkeypatch):
    game = write_game(game_files(f"hosting: {{to: s3://art, endpoint: 'http://127.0.0.1:{free_port()}'}}\n"))
    with pytest.raises(InputError, match="there is no key for the bucket; set AWS_ACCESS_KEY_ID and"):
        publish_game(game)
    monkeypatch.setitem(sys.modules, "boto3", None)
    with pytest.raises(InputError, match="run: pip install boto3"):
        publish_game(game)


@pytest.mark.parametrize(
    ("hosting", "address"),
    [
        ("{to: s3://art/tiny}", "https://art.s3.amazonaws.com/tiny"),
        ("{to: s3://my.art, region: eu-west-2}", "https://s3.eu-west-2.amazonaws.com/my.art"),
    ],
)
def test_the_address_of_a_bucket_at_amazon_is_known(write_game, keys, hosting, address):
    game = load_game(write_game(game_files(f"hosting: {hosting}\n")), Problems())
    assert find_target(game, Path("output"), None, None).base_url == address


R2 = "https://0123abcd.eu.r2.cloudflarestorage.com"


@pytest.mark.parametrize(
    ("hosting", "setting"),
    [(f"endpoint: '{R2}'", ""), ("region: auto", R2), (f"endpoint: '{R2}', base_url: '{R2}/art'", "")],
)
def test_r2_is_refused_without_its_public_address(write_game, keys, monkeypatch, hosting, setting):
    monkeypatch.setenv("AWS_ENDPOINT_URL", setting)
    game = load_game(write_game(game_files(f"hosting: {{to: s3://art, {hosting}}}\n")), Problems())
    with pytest.raises(HostError, match="R2 serves players nothing from its endpoint"):
        find_target(game, Path("output"), None, None)
    assert find_target(game, Path("output"), None, "https://example.com").base_url == "https://example.com"


def test_the_site_is_served_as_pages_and_a_removed_cards_page_goes(game, bucket, endpoint, run):
    bucket.Object("my game/site/mine.html").put(Body=b"Mine")
    site = json.loads(run("publish", game, "--site", "--json").stdout)["site"]
    assert site["address"] == f"{endpoint}/{bucket.name}/my%20game/site/index.html"
    served = {Path(path).suffix: bucket.Object(f"my game/site/{path}") for path in site["sent"]}
    lasting = "public, max-age=31536000, immutable"
    assert {ending: (each.content_type, each.cache_control) for ending, each in served.items()} == {
        ".html": ("text/html; charset=utf-8", "no-cache"),
        ".css": ("text/css; charset=utf-8", lasting),
        ".js": ("text/javascript; charset=utf-8", lasting),
        ".jpg": ("image/jpeg", lasting),
        ".svg": ("image/svg+xml", lasting),
    }
    pages = check_site_follows(game, run, lambda: [each.key for each in bucket.objects.all()])
    assert "mine.html" in pages
