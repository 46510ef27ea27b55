from contextlib import ExitStack

import pytest

from tests.web.preview.running import running_preview


@pytest.fixture
def preview(write_game):
    with ExitStack() as stack:
        yield lambda files: stack.enter_context(running_preview(write_game(files)))
