"""What the module keeps beside the pieces must also pass from one file to the next."""

import pytest

from builder.referee.audit.audit import audit
from builder.referee.game import game_of
from builder.savegame.format2 import CHANGE


@pytest.mark.parametrize(
    ("fact", "value", "subject"),
    [
        ("battle/1", "1", "the battles"),
        ("spent/1st-div-hq", "360", "the movement points spent"),
        ("lost/1-1-art-bn", "2", "the counts of steps lost"),
    ],
)
def test_a_record_that_is_dropped_between_two_files_breaks_the_chain(
    draft, ruled, fact, value, subject
):
    without = game_of(draft.at(0).save(), ruled)
    draft.others.append(f"{CHANGE}{fact}\t\t{value}")
    whole = game_of(draft.save(), ruled)
    previous = audit(whole)
    assert audit(whole, previous).breaches == []
    found = audit(without, previous).breaches
    assert [(each.code, each.subject) for each in found] == [("broken-sequence", subject)]
