from fractions import Fraction

import pytest

from builder.resolve.field.columns import odds_in
from builder.rules.field.battle import declare
from builder.rules.field.odds import odds
from tests.support.field import changed_pack, rules_in, situation_of


@pytest.mark.parametrize(
    ("heading", "by_ratio", "meant"),
    [
        ("3–2", True, Fraction(3, 2)),
        ("1½:1", True, Fraction(3, 2)),
        ("6:1+", True, 6),
        ("1 to 4", True, Fraction(1, 4)),
        ("1-0", True, None),
        ("+2,3", False, 2),
        ("+6-8", False, 6),
        ("-4,3", False, -4),
        ("-6,-5", False, -6),
        ("≤ −3", False, -3),
        ("many", False, None),
    ],
)
def test_a_heading_is_read_as_printed(heading, by_ratio, meant):
    assert odds_in(heading, by_ratio) == meant


@pytest.mark.parametrize(
    ("rounding", "headings"),
    [
        ("down", ["3:2", "1:2", "2:1"]),
        ("nearest", ["3:2", "1:1", "3:1"]),
        ("up", ["2:1", "1:1", "3:1"]),
    ],
)
def test_odds_between_columns_are_rounded(rounding, headings, tmp_path):
    edit = ("rules.yaml", "  below:", f"  round: {rounding}\n  below:")
    rules, found = rules_in(changed_pack(tmp_path, edit, examples=False)), []
    # 5 to 3, 4 to 5, and 5 to 2.
    for attacker, defender in (("r2", "b2"), ("r1", "b3"), ("r2", "b1")):
        now = situation_of(rules, **{attacker: "0605", defender: "0604"})
        battle = declare(now, [now.units[attacker]], [now.units[defender].hex])
        found.append(odds(now, battle).heading)
    assert found == headings
