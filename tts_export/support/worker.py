"""What each process of a `ProcessPool` runs. It imports little, so that it starts quickly."""

import gc
import importlib
import os
import pathlib
import pickle
import threading
from contextlib import suppress
from queue import SimpleQueue


def _receive(pipe: int, requests: SimpleQueue[tuple[bytes, bytes]]) -> None:
    """The pipe closes when the parent ends, however it ends. The process then stops, even in mid-job."""
    try:
        with os.fdopen(pipe, "rb") as stream:
            while True:
                requests.put(pickle.load(stream))
    finally:
        os._exit(0)


def _send(pipe: int, replies: SimpleQueue[bytes]) -> None:
    """In a thread, so that the next batch need not wait until the parent has read the last."""
    try:
        with os.fdopen(pipe, "wb") as stream:
            while True:
                stream.write(replies.get())
                stream.flush()
    finally:
        os._exit(0)


def serve(preload: str) -> None:
    """Answer batches of jobs until the parent goes. A batch's results stop at the first job that fails."""
    incoming, outgoing = os.dup(0), os.dup(1)
    # On Windows, loading a library hangs while another thread waits on the standard input.
    with pathlib.Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    with suppress(OSError):  # A program with no console has no stderr.
        os.dup2(2, 1)  # Whatever a library prints must not get among the replies.
    requests: SimpleQueue[tuple[bytes, bytes]] = SimpleQueue()
    replies: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_receive, args=(incoming, requests), daemon=True).start()
    threading.Thread(target=_send, args=(outgoing, replies), daemon=True).start()
    gc.set_threshold(500_000)  # Most objects live long, and looking for cycles in them is slow.
    importlib.import_module(preload)
    gc.freeze()
    while True:
        pickled, jobs = requests.get()
        if pickled:
            function = pickle.loads(pickled)
        results = []
        with suppress(Exception):
            for result in function(pickle.loads(jobs)):
                results.append(result)
        replies.put(pickle.dumps(results))
