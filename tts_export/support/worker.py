"""What each process of a `ProcessPool` runs. It imports little, so that it starts quickly."""

import gc
import importlib
import os
import pickle
import sys
from contextlib import suppress


def serve(preload: str) -> None:
    """Answer batches of jobs until the parent goes. A batch's results stop at the first job that fails."""
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "wb", buffering=0)
    with suppress(OSError):  # A program with no console has no stderr.
        os.dup2(2, 1)  # Whatever a library prints must not get among the replies.
    importlib.import_module(preload)
    gc.freeze()
    while True:
        try:
            pickled, jobs = pickle.load(requests)
        except (EOFError, pickle.UnpicklingError):
            return
        if pickled:
            function = pickle.loads(pickled)
        results = []
        with suppress(Exception):
            for job in jobs:
                results.append(function(job))
        reply = memoryview(pickle.dumps(results))
        try:
            while reply:
                reply = reply[replies.write(reply) :]
        except OSError:
            return
