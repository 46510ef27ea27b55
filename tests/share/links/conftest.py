import socket
from dataclasses import replace

import pytest
from click.testing import CliRunner

from tests.share.computers import pretend
from tests.support.net.server import serving
from tts_export.cli.commands import commands
from tts_export.share.links import web as looking


@pytest.fixture(autouse=True)
def web(tmp_path, monkeypatch):
    """The whole of the web: each name in `web.sites` leads to this one server, and no other is found."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(looking, "LIMITS", replace(looking.LIMITS, pause=0.001))
    pretend(monkeypatch, tmp_path / "home")
    with serving() as server:
        server.sites, server.looked_up, server.failure = {"127.0.0.1", "site.test"}, [], socket.EAI_NONAME

        def look_up(host, *_, **__):
            server.looked_up.append(host)
            if host not in server.sites:
                raise socket.gaierror(server.failure, "not found")
            return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", server.server_address)]

        monkeypatch.setattr(socket, "getaddrinfo", look_up)
        yield server


@pytest.fixture
def check():
    return lambda *more: CliRunner().invoke(commands, ["check", *map(str, more)], catch_exceptions=False)
