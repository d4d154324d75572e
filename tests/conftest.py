import os

import pytest
from click.testing import CliRunner
from hypothesis import settings

from builder.cli.main import main
from tests.support.java import compiled_core, java_rules

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _scratch_cache(tmp_path_factory):
    os.environ["VMOD_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def vmod():
    """Runs the command in this process. An exception that escapes it fails the test."""
    return lambda *args: CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)


@pytest.fixture(scope="session")
def java_classes(tmp_path_factory):
    return compiled_core(tmp_path_factory.mktemp("classes"))


@pytest.fixture(scope="session")
def java(java_classes, tmp_path_factory):
    with java_rules(java_classes, tmp_path_factory.mktemp("tables")) as server:
        yield server
