"""Acceptances and open questions."""

import pytest

from tests.support.examples import findings

TWICE = ["{at: W0506, units: [1/12 Inf Bn]}"]


def said(found):
    return sorted((each.code, each.severity) for each in found)


def accept(subject, more=""):
    return [f"accept: [{{code: unit-placed-twice, subject: {subject}, reason: Yes{more}}}]"]


QUESTION = [
    "questions:",
    "  - {id: q, question: Which, findings: [{code: unit-placed-twice, subject: 1/12 Inf Bn}]}",
]


@pytest.mark.parametrize("subject", ["1/12 Inf Bn", "1/12 inf bn.", "1/12 Inf", "12Rgt", "1Div"])
def test_an_acceptance_goes_by_any_spelling_or_formation(subject, tmp_path):
    assert findings(tmp_path, lines=TWICE, errata=accept(subject)) == ()


@pytest.mark.parametrize(
    "errata", [accept("2/12 Inf Bn"), accept("1/12 Inf Bn", ", in: [pursuit]")]
)
def test_an_acceptance_of_something_else_is_stale(errata, tmp_path):
    found = findings(tmp_path, lines=TWICE, errata=errata)
    assert said(found) == [("stale-finding", "warning"), ("unit-placed-twice", "error")]


def test_an_acceptance_in_a_scenario_covers_the_manifest_that_it_uses(tmp_path):
    assert findings(tmp_path, lines=TWICE, errata=accept("1/12 Inf Bn", ", in: [battle]")) == ()


def test_as_printed_nothing_is_stale(tmp_path):
    assert findings(tmp_path, errata=accept("1/12 Inf Bn"), as_printed=True) == ()


@pytest.mark.parametrize(
    ("as_printed", "more"), [(False, []), (True, [("unit-placed-twice", "error")])]
)
def test_a_question_stands_for_its_error_except_as_printed(as_printed, more, tmp_path):
    found = findings(tmp_path, lines=TWICE, errata=QUESTION, as_printed=as_printed)
    assert said(found) == [("open-question", "warning"), *more]
