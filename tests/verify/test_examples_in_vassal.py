import pytest

from builder.build import build_module
from builder.project import open_project
from builder.verify.run import verify
from tests.support.engine import vassal
from tests.support.field import FIELD_PACK, changed_pack

pytestmark = pytest.mark.engine


def test_a_module_with_other_rules_fails_just_the_examples_that_show_it(tmp_path):
    other = changed_pack(
        tmp_path / "pack", ("rules.yaml", "minimum: 1", "minimum: 0"), examples=False
    )
    module, project = (
        build_module(open_project(other), tmp_path / "m.vmod"),
        open_project(FIELD_PACK),
    )
    (outcome,) = verify(vassal(), project, project.starts, module=module, play=False)
    (fault,) = outcome.faults
    assert (fault.code, outcome.examples) == ("example-fails", len(project.index.pack.examples))
    assert 'example "minimum move" fails at move allowed' in fault.message
