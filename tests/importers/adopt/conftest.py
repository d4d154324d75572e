import pytest

from builder.project import open_project
from tests.support import handmade as made


@pytest.fixture
def adopted(tmp_path, vmod):
    def run(*parts, **options):
        module = made.write_module(tmp_path / "old.vmod", *parts, **options)
        result = vmod("init", tmp_path / "pack", "--from", module)
        assert result.exit_code == 0, result.output
        return open_project(tmp_path / "pack").require_clean(), result.stdout

    return run
