import collections

import pytest

from builder.project import open_project
from tests.support.packs import FILES, edited, write_pack

GAME = FILES["game.yaml"].replace("areas:\n", "areas:\n  - {id: Z, hexes: [W0202, W0203]}\n")


def project(folder, line, count):
    new = f"{line}, units: [{{unit: Inf BU Co, count: {count}}}]"
    files = edited("setups/opening.yaml", "at: W0806, units: [{unit: Inf BU Co, count: 2}]", new)
    return open_project(write_pack(folder, files | {"game.yaml": GAME + "stacking: {units: 2}\n"}))


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("areas: [Z]", 4),
        ("at: W0202, or: [W0203]", 4),
        ("at: W0804, within: 1", 9),
        ("near: 1D", 9),
    ],
)
def test_default_places_keep_to_the_stacking_limit(tmp_path, line, count):
    opened = project(tmp_path, line, count)
    units = [each for each in opened.start("1").placements if not each.counter.is_leader]
    stacks = collections.Counter(each.cell for each in units if not each.where.box)
    assert (opened.diagnostics, max(stacks.values()), stacks[None]) == ((), 2, 0)


@pytest.mark.parametrize("line", ["areas: [Z]", "at: W0202, or: [W0203]"])
def test_more_units_than_a_zone_holds_are_an_error_unless_the_limit_is_waived(tmp_path, line):
    (fault,) = project(tmp_path, line, 5).diagnostics
    assert (fault.code, fault.severity) == ("overstacked", "error")
    assert "5 units must set up in 2 hexes, with room for 4" in fault.message
    assert project(tmp_path, f"{line}, overstack: true", 5).diagnostics == ()
