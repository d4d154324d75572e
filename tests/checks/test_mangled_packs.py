"""No pack that loads, however wrong, makes a check fail to finish."""

import random
import re

import pytest

from builder.checks.catalogue import CHECKS
from builder.diagnostics import InputError
from builder.project import open_project
from tests.support.examples import example_pack

_VALUE = re.compile(r"(?<=: |, |.\[)[^][{},:#\n]+(?=[],}\n])")


@pytest.mark.parametrize("seed", range(2))
def test_values_swapped_about_give_findings_and_no_traceback(seed, tmp_path):
    chance, codes = random.Random(seed), set()
    for number, check in enumerate(CHECKS):
        folder = example_pack(tmp_path / str(number), check.example)
        texts = {path: path.read_text("utf-8") for path in sorted(folder.rglob("*.yaml"))}
        values = [value for text in texts.values() for value in _VALUE.findall(text)]
        for path, text in texts.items():
            path.write_text(_mangled(text, values, chance), encoding="utf-8")
        try:
            codes |= {each.code for each in open_project(folder).diagnostics}
        except InputError as error:
            assert error.diagnostics
    assert len(codes) > 25


def _mangled(text, values, chance):
    return _VALUE.sub(lambda old: chance.choice(values) if chance.random() < 0.03 else old[0], text)
