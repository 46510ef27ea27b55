"""A skipped test proves nothing, so CI turns each skip that it doesn't expect into a failure."""

import pytest


def pytest_addoption(parser):
    parser.addoption("--strict-skips", action="store_true", help="fail on a skip that is not expected")
    parser.addoption(
        "--expect-skip", action="append", default=[], metavar="REASON", help="a skip's exact reason, to allow"
    )


def _judge(report, config):
    if config.getoption("strict_skips") and report.skipped and not hasattr(report, "wasxfail"):
        reason = report.longrepr[2].removeprefix("Skipped: ")
        if reason not in config.getoption("expect_skip"):
            report.outcome, report.longrepr = "failed", f"unexpected skip: {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    return _judge((yield), item.config)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report(collector):
    return _judge((yield), collector.config)
