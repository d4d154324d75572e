"""Every default hex of the flagship against 27.3.0, judged from the lines as they are written."""

import collections

import pytest

from builder.resolve.scenario import play_area
from tests.support.bundled import bundled_project
from tests.support.packs import FLAGSHIP

STARTS = sorted(file.stem for file in (FLAGSHIP / "scenarios").glob("*.yaml"))


class Table:
    """The units on the map as one start opens."""

    def __init__(self, id_):
        project = bundled_project("wacht-am-rhein")
        self.index, self.start = project.index, project.start(id_)
        self.grid = self.start.grid
        self.units = [each for each in self.start.placements if each.cell]
        self.stacks = collections.defaultdict(list)
        for unit in self.units:
            self.stacks[unit.cell].append(unit)
        self.wary = [each for each in self.units if each.line.enemy_distance]
        self.free = [each for each in self.units if len(self.listed(each)) > 1]

    def listed(self, unit):
        """The hexes that its line names, with those in reach of them and on the right rows."""
        line, grid = unit.line, self.grid
        named = [grid.cell(name) for name in (line.at, *line.or_) if name]
        reach = {near for cell in named for near in grid.within(cell, line.within or 0)}
        if not line.bounds:
            return reach
        assert line.bounds == type(line.bounds)(max_row=line.bounds.max_row)
        return {cell for cell in reach if int(grid.name(cell)[-2:]) <= line.bounds.max_row}

    def enemies(self, unit, cell, reach):
        around = self.grid.within(cell, reach)
        return [e for near in around for e in self.stacks.get(near, ()) if e.side != unit.side]

    def is_legal(self, unit, cell):
        return not self.enemies(unit, cell, (unit.line.enemy_distance or 1) - 1) and all(
            self.grid.distance(cell, each.cell) >= each.line.enemy_distance
            for each in self.wary
            if each.side != unit.side
        )

    def in_play(self, unit):
        options = [each for each in self.start.options if each.default or each.id == unit.option]
        return play_area(self.index, self.grid, self.start.scenario, options)

    def height(self, cell):
        return sum(not each.counter.is_leader for each in self.stacks.get(cell, ()))

    def commanders(self, unit):
        """Its heading, the headings above that, and the formations that those belong to."""
        found, id_ = set(), unit.attached
        while id_ and id_ not in found:
            found |= {each.id for each in self.index.lineage(self.index.formations.get(id_))}
            id_ = self.start.superiors.get(id_)
        return found

    def hosts(self, unit):
        """The units with a listed hex that it may set up with."""
        settled = [each for each in self.units if each.line.at and each.side == unit.side]
        if unit.line.near == "division":
            return [each for each in settled if unit.attached in self.commanders(each)]
        if counter := self.index.counter(unit.line.near):
            return [each for each in settled if each.counter == counter]
        id_ = self.index.formations.get(unit.line.near).id
        return [
            each
            for each in settled
            if id_ in self.commanders(each) | {above.id for above in each.counter.lineage}
        ]

    def named(self, units):
        return [f"{each.name} in {self.grid.name(each.cell)}" for each in units]


@pytest.fixture(scope="module", params=STARTS)
def table(request):
    id_ = request.param if request.param.startswith("52") else request.param[:2]
    return Table(id_)


def test_all_starts_are_judged():
    assert len(STARTS) == len(bundled_project("wacht-am-rhein").starts) == 24


def test_a_unit_is_in_a_hex_that_its_line_lists_or_within_its_reach_and_rows(table):
    listed = [each for each in table.units if each.line.at]
    assert listed
    assert table.named(each for each in listed if each.cell not in table.listed(each)) == []


def test_only_a_place_that_needs_the_printed_map_leaves_a_unit_in_a_tray(table):
    waiting = [each for each in table.start.placements if each.where.tray]
    assert [each.name for each in waiting if each.line.at or each.line.near] == []


def test_no_unit_is_in_an_enemy_s_hex_or_nearer_to_him_than_a_line_allows(table):
    assert table.named(each for each in table.units if not table.is_legal(each, each.cell)) == []


def test_a_unit_is_with_or_beside_its_formation_and_never_alone_beside_the_enemy(table):
    for unit in (each for each in table.units if each.line.near):
        reach = 1 if unit.line.within is None else unit.line.within
        gaps = [table.grid.distance(unit.cell, host.cell) for host in table.hosts(unit)]
        assert min(gaps) <= reach, table.named([unit])
        assert table.height(unit.cell) > 1 or not table.enemies(unit, unit.cell, 1), unit.name


def test_one_with_each_unit_means_no_more(table):
    single = [each for each in table.units if each.line.one_each]
    for unit in single:
        guests = [each for each in single if each.cell == unit.cell and each.line is unit.line]
        assert len(guests) <= sum(host.cell == unit.cell for host in table.hosts(unit))


def test_a_unit_that_can_start_in_the_play_area_does(table):
    for unit in (each for each in table.units if each.line.near or each in table.free):
        if unit.cell not in (area := table.in_play(unit)):
            hosts = table.hosts(unit) if unit.line.near else ()
            others = (table.listed(unit) | {host.cell for host in hosts}) & area
            assert not any(table.is_legal(unit, cell) for cell in others), table.named([unit])


def test_no_unit_is_in_a_pile_that_it_could_leave_for_a_lower_one(table):
    """The stacking limit is in the series rules, which the pack lacks. A pair is taken as safe."""
    for unit in (each for each in table.free if not each.counter.is_leader):
        mates = [each for each in table.stacks[unit.cell] if not each.line.near]
        if (height := sum(not each.counter.is_leader for each in mates)) > 2:
            others = table.listed(unit) & table.in_play(unit)
            lower = [cell for cell in others if table.height(cell) + 1 < height]
            assert not any(table.is_legal(unit, cell) for cell in lower), table.named([unit])


def test_a_listed_hex_that_is_legal_and_in_play_is_not_left_empty(table):
    for unit in table.free:
        cell = table.grid.cell(unit.line.at)
        if cell in table.listed(unit) & table.in_play(unit) and table.is_legal(unit, cell):
            assert table.stacks.get(cell), table.named([unit])


def test_no_victory_hex_is_held_only_because_a_pile_was_spread(table):
    for prize in table.start.victory_hexes:
        stack = table.stacks.get(prize.cell, ())
        named = [name for each in stack for name in (each.line.at, *each.line.or_) if name]
        assert not stack or prize.cell in table.grid.known(named), prize.hex


def test_the_62nd_division_fills_its_five_hexes_and_the_609th_is_far_from_bastogne():
    table = Table("51")
    heights = [table.height(table.grid.cell(f"NE{n}")) for n in (3024, 3123, 3223, 3323, 3423)]
    assert sorted(heights) == [1, 2, 2, 2, 2]
    (destroyers,) = (each for each in table.units if each.name == "609/10A TD Bn")
    assert table.grid.distance(destroyers.cell, table.grid.cell("SE2115")) > 20
