import sys

import pytest

from tests.share.computers import NATIVE, tts_folder
from tts_export.share.install.api import install_build


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
def test_a_save_that_was_moved_and_linked_to_is_no_longer_ours(built, home):
    tts_folder(home / NATIVE)
    save = install_build(built).save
    save.symlink_to(save.rename(home / "synced.json"))
    assert install_build(built).save.name == "tiny (2).json"
    assert save.is_symlink()
