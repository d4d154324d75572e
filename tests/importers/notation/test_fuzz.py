"""Seeded trials: a PDF's layout changes nothing, and damage is never passed over in silence."""

import random
import re

import pytest

from builder.load.document import parse_document
from builder.load.dump import dump
from tests.support.notation import BOOK, lines_of

SEEDS = range(60)


def as_pasted(line, chance):
    """The line with hard wraps, page breaks, odd spaces and odd dashes."""
    line = line.replace("(-", "(" + chance.choice("-–−‑") + chance.choice(["", "\n"]))
    head, colon, units = line.partition(": ")
    gaps = [" ", " ", "  ", "\u00a0", " \n", " \n\n", " \n \n\f", "\n "]
    return (
        head + re.sub(" ", lambda _: chance.choice(gaps), colon + units) + chance.choice(["", " "])
    )


def damaged(text, chance):
    letters = list(text)
    for _ in range(chance.randint(1, 12)):
        at = chance.randrange(len(letters))
        letters[at : at + chance.randint(0, 3)] = chance.choice(
            [*"(){}[]:;,./-x019 \n#\"'", "", "ü"]
        )
    return "".join(letters)


@pytest.mark.parametrize("seed", SEEDS)
def test_wraps_and_odd_characters_change_nothing(imported, seed):
    chance = random.Random(seed)
    pasted = "\n".join(as_pasted(line, chance) for line in BOOK.splitlines())
    assert imported(pasted, "2") == imported(BOOK, "2")


@pytest.mark.parametrize("seed", SEEDS)
def test_damaged_text_gives_valid_yaml_and_loses_no_counter_unreported(imported, seed):
    text = damaged(BOOK.partition("3.0")[0], random.Random(seed))
    record, found = imported(text)
    if record:
        assert parse_document(dump(record), "out.yaml", type(record)) == (record, [])
    written = " ".join(lines_of(record))
    intact = [name for name in ("9/1 Tk", "1/1 Art", "77/7 Art", "2/70/7 Inf") if name in text]
    assert found or all(name in written for name in intact)
    assert all(each.source.line <= text.count("\n") + 1 for each in found)
