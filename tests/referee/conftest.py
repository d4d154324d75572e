import pytest

from builder.build import build_module
from builder.project import open_project
from builder.referee.audit.audit import audit
from builder.referee.game import game_of
from builder.vassal.save import read_save
from tests.support.engine import playing
from tests.support.games import RULED, Draft
from tests.support.packs import write_pack


@pytest.fixture(scope="package")
def ruled(tmp_path_factory):
    return open_project(write_pack(tmp_path_factory.mktemp("ruled"), RULED)).require_clean()


@pytest.fixture(scope="package")
def _parts(ruled):
    return Draft(ruled).parts


@pytest.fixture
def draft(ruled, _parts):
    return Draft(ruled, parts=_parts)


@pytest.fixture
def project_with(tmp_path_factory):
    """The ruled pack, with some files replaced."""

    def opened(overrides, **options):
        folder = write_pack(tmp_path_factory.mktemp("pack"), RULED | overrides)
        return open_project(folder, **options).require_clean()

    return opened


@pytest.fixture(scope="module")
def engine(project, tmp_path_factory):
    """VASSAL with the module of a test file's own `project`."""
    with playing(build_module(project, tmp_path_factory.mktemp("module") / "ford.vmod")) as session:
        yield session


@pytest.fixture
def audited(session, project, tmp_path):
    """Ends the log of a test file's own `session`, and audits it."""

    def judge():
        session.end_log(tmp_path / "turn.vlog")
        assert session.warnings() == []
        return audit(game_of(read_save(tmp_path / "turn.vlog"), project))

    return judge
