"""The processes that draw and check cards. This imports no renderer, so they can start before one loads."""

from tts_export.support.processes import ProcessPool


def drawing_pool() -> ProcessPool:
    return ProcessPool("drawing cards", preload="tts_export.build.worker_start")
