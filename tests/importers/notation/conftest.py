import pytest

from tests.support.notation import Importer


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    return Importer(tmp_path_factory.mktemp("import"))
