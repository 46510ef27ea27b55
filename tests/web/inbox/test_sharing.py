"""How workers and allowances are shared among viewers."""

import asyncio
import time
from pathlib import Path

import pytest
from starlette.exceptions import HTTPException
from starlette.requests import Request

from tts_export.web.inbox import limits, workers


def wait_for_file(_, path):
    while path and not Path(path).exists():
        time.sleep(0.01)
    return "done"


@pytest.mark.slow
def test_a_slow_job_holds_up_only_its_own_visitor_and_is_ended(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_PRELOAD", __name__)
    monkeypatch.setattr(limits, "JOB_SECONDS", 600)
    quick, slow = (wait_for_file, ""), (wait_for_file, str(tmp_path / "go"))

    async def outcome(job):
        try:
            return await job
        except HTTPException as refusal:
            return refusal.status_code

    async def scene():
        pool = workers.Workers()
        pool.use(None, quick)
        running = asyncio.create_task(pool.run())
        anns = [asyncio.create_task(outcome(pool.do(slow, "ann"))) for _ in range(8)]
        previews = [asyncio.create_task(outcome(pool.do(quick, "ann", replaces="card"))) for _ in range(3)]
        assert await pool.do(quick, "bob") == "done"
        assert not any(job.done() for job in anns)
        (tmp_path / "go").touch()
        assert await asyncio.gather(*anns, *previews) == ["done"] * 8 + [409, 409, "done"]
        monkeypatch.setattr(limits, "JOB_SECONDS", 0.1)
        assert await outcome(pool.do((wait_for_file, str(tmp_path / "never")), "ann")) == 422
        monkeypatch.setattr(limits, "JOB_SECONDS", 600)
        assert await pool.do(quick, "ann") == "done"
        running.cancel()
        await asyncio.wait([running])

    asyncio.run(scene())


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("127.0.0.1", "", ""),
        ("172.17.0.1", "nonsense", ""),
        ("127.0.0.1", "198.51.100.1, 203.0.113.7, 10.0.0.2", "203.0.113.7"),
        ("203.0.113.7", "198.51.100.1", "203.0.113.7"),
        ("::ffff:127.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"),
    ],
)
def test_a_visitors_address_is_the_last_that_is_no_proxys(peer, forwarded, address):
    request = Request(
        {"type": "http", "client": (peer, 1), "headers": [(b"x-forwarded-for", forwarded.encode())]}
    )
    assert limits.visitor_of(request, "owner").address == address
