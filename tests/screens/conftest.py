import shutil

import pytest

from game import paths
from tests.screens.small_campaign import HIDDEN, ROAD, write_level


@pytest.fixture
def small_campaign(tmp_path, monkeypatch):
    """Puts a short corridor in the place of each level of the road, and keeps the classic ones."""
    real = paths.levels_folder()
    folder = tmp_path / "levels"
    shutil.copytree(real / "classic", folder / "classic")  # they can be listed, but not played
    (folder / "replays").mkdir()
    for name in ROAD + HIDDEN:
        write_level(folder, name)
    monkeypatch.setattr(paths, "levels_folder", lambda: folder)
    return folder
