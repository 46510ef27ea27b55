from contextlib import ExitStack

import pytest

from tests.web.browser import chromium, watched_page
from tests.web.preview.running import running_preview


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with watched_page(browser) as page:
        yield page


@pytest.fixture
def preview(write_game):
    with ExitStack() as stack:
        yield lambda files: stack.enter_context(running_preview(write_game(files)))
