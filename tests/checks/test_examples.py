from typing import get_args

import pytest

from builder.checks.catalogue import CHECKS
from builder.model.fields import Kind
from builder.project import open_project
from tests.support.examples import EXAMPLE_PACK, example_pack

each_check = pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.code)


def test_the_example_pack_is_clean():
    assert open_project(EXAMPLE_PACK).diagnostics == ()


@each_check
def test_the_failing_example_fails_its_own_check(check, tmp_path):
    found = open_project(example_pack(tmp_path, check.example)).diagnostics
    own = [each for each in found if each.code == check.code]
    assert len(own) == 1, found
    assert own[0].severity == check.severity
    assert own[0].source.line and own[0].subject
    assert {each.code for each in found if each.severity == "error"} <= {check.code}


@each_check
def test_the_passing_example_passes_every_check(check, tmp_path):
    assert open_project(example_pack(tmp_path, check.example, leave_out="-")).diagnostics == ()


def test_every_kind_of_name_has_a_check():
    codes = [check.code for check in CHECKS]
    special = {"hex": "malformed-hex", "rule": "unknown-section"}
    assert {special.get(kind, f"unknown-{kind}") for kind in get_args(Kind)} <= set(codes)
    assert len(set(codes)) == len(codes)
