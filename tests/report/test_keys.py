"""The reference of keys is current, and its examples load."""

import re

import pytest

from builder.load.document import parse_document
from builder.model.fields import fields_of
from builder.report.keys import example, records, reference
from tests.support.packs import ROOT

PAGE = (ROOT / "docs" / "keys.md").read_text(encoding="utf-8")


def test_the_reference_is_current():
    assert reference() == PAGE, "run: python -m builder.report.keys > docs/keys.md"


@pytest.mark.parametrize("record", records(), ids=lambda each: each.__name__)
def test_each_key_has_an_example_on_the_page_that_loads(record):
    lines = {each.name: f"{each.key}: {example(record, each)}" for each in fields_of(record)}
    loaded, faults = parse_document("\n".join(lines.values()), "example.yaml", record)
    assert faults == []
    for name, line in lines.items():
        assert f"`{line}`" in PAGE
        assert getattr(loaded, name) not in (None, (), {})


def test_each_link_leads_to_a_record():
    assert set(re.findall(r"\[(\w+)\]\(#", PAGE)) == set(re.findall(r"(?m)^## (\w+)$", PAGE))
