"""Tests marked `slow` run only with --slow, as in CI, or when they are asked for by their own names."""


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of the usual run, to keep that to about three minutes")


def pytest_collection_modifyitems(config, items):
    if config.getoption("slow") or any("::" in argument for argument in config.args):
        return
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
    items[:] = [item for item in items if not item.get_closest_marker("slow")]
