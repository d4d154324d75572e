import shutil

import pytest

from tests.support.boxed_game import STARTER, bare_pack, skip_without_scan_extra


@pytest.fixture
def studio():
    skip_without_scan_extra()
    from tests.support.studio import Owner

    return Owner


@pytest.fixture
def owner(studio, tmp_path):
    return studio(bare_pack(tmp_path / "my [game]"))


@pytest.fixture
def author(studio, tmp_path):
    """Of a pack whose terrain was typed by hand."""
    return studio(shutil.copytree(STARTER, tmp_path / "typed"))
