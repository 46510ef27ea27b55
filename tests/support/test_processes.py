import functools
import operator
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tts_export.support import processes
from tts_export.support.problems import InputError
from tts_export.support.processes import ProcessPool


@pytest.fixture
def pool(monkeypatch):
    """Two workers, which do every job."""
    monkeypatch.setattr(processes, "cores", lambda: 2)
    monkeypatch.setattr(processes, "_FEW_CORES", 0)
    with ProcessPool("counting", preload="operator", slow=True) as made:
        yield made


def test_results_come_in_order_from_other_processes_and_the_function_may_change(pool):
    assert os.getpid() not in set(pool.map(operator.call, [os.getpid] * 10))
    for factor in (2, 3):
        times = functools.partial(operator.mul, factor)
        assert list(pool.map(times, range(100))) == [factor * number for number in range(100)]


def test_neighbouring_jobs_of_one_kind_are_sent_together(pool, monkeypatch):
    sent, run = [], processes.Worker.run
    monkeypatch.setattr(processes.Worker, "run", lambda *given: sent.append(given[2]) or run(*given))
    assert list(pool.map(abs, range(200), kind=lambda job: job // 7)) == list(range(200))
    assert sorted(sent, key=min)[:3] == [range(21), range(21, 42), range(42, 63)]


def test_a_worker_holds_several_batches_and_each_reply_reaches_its_own_caller():
    worker, size = processes.Worker("operator"), 3_000_000  # More than a pipe holds.
    repeat = pickle.dumps(functools.partial(map, functools.partial(operator.mul, size)))
    letters = [bytes([number]) for number in range(12)]
    try:
        with ThreadPoolExecutor(3) as threads:
            replies = threads.map(lambda letter: worker.run(repeat, [letter]), letters)
            assert [(reply[:1], len(reply)) for (reply,) in replies] == [(each, size) for each in letters]
    finally:
        worker.kill()
        worker.close()


def test_few_jobs_start_no_process():
    with ProcessPool("counting", preload="operator") as pool:
        assert set(pool.map(operator.call, [os.getpid] * 39)) == {os.getpid()}


def test_a_job_raises_its_own_error_and_the_pool_goes_on(pool):
    results = pool.map(int, ["1", "2", "three", "4"])
    assert (next(results), next(results)) == (1, 2)
    with pytest.raises(ValueError, match="'three'"):
        next(results)
    assert list(pool.map(int, "567")) == [5, 6, 7]


def test_what_a_job_prints_does_not_get_among_the_results(pool):
    assert list(pool.map(functools.partial(os.write, 1), [b"a", b"bc"])) == [1, 2]


def test_a_dead_worker_is_an_error(pool):
    with pytest.raises(InputError, match="a process that was counting stopped"):
        list(pool.map(os._exit, [1, 1]))


@pytest.mark.parametrize("ending", ["raise SystemExit", "os._exit(0)"])
def test_a_script_with_no_main_guard_leaves_no_worker_however_it_ends(tmp_path, ending):
    # `os._exit` tidies nothing up, as when a process is killed.
    script = tmp_path / "script.py"
    script.write_text(
        "import os, time\n"
        "from tts_export.support import processes\n"
        "processes.cores, processes._FEW_CORES = lambda: 2, 0\n"
        "print('once', flush=True)\n"
        "with processes.ProcessPool('sleeping', 'time', slow=True) as pool:\n"
        "    results = pool.map(time.sleep, [0.5, 100, 100])\n"
        "    next(results)\n"
        f"    {ending}\n",
        encoding="utf-8",
    )
    # Workers inherit stderr, so this returns only when the last of them has gone.
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, "once\n", "")
