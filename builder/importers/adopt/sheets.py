"""Stretches that lie on one lattice, gathered into the sheets of a pack's board."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from builder.importers.adopt.numbering import Rule, Site, rule_of
from builder.importers.adopt.stretches import GridCell, Stretch
from builder.model.boards import Axis
from builder.model.sheets import HEX_SLOT
from builder.vassal.foreign_boards import Count

# In cells. Each sheet's grid was laid over its picture by eye.
_MOST_MISFIT = 0.3
_HIGHEST = 9999


@dataclass(eq=False)
class Draft:
    """A sheet in the making."""

    rule: Rule
    label: str
    stretches: list[Stretch] = field(default_factory=list)
    cells: dict[Site, GridCell] = field(default_factory=dict)

    @property
    def is_oblique(self) -> bool:
        return self.rule.run in ("north-east", "south-east")

    def share_of(self, sites: Iterable[Site]) -> float:
        """How many of them lie within its rectangle."""
        (left, right), (top, bottom) = (
            (min(each), max(each)) for each in zip(*self.cells, strict=True)
        )
        inside = [left <= line <= right and top <= halves <= bottom for line, halves in sites]
        return sum(inside) / len(inside)

    @property
    def lower(self) -> int:
        """The parity of the lines that it has further south or east."""
        if self.is_oblique:
            return min((1, 0), key=lambda parity: len(self._span(parity)))
        return int(self.rule.run != "even-lower")

    def _span(self, lower: int) -> range:
        rows = [
            (halves + line % 2 * (1 - 2 * lower) * bool(self.rule.run)) // 2
            for line, halves in self.cells
        ]
        return range(min(rows), max(rows) + 1)

    def axes(self) -> tuple[Axis, Axis]:
        """That of its lines, and that along them."""
        numbering, rule, lower = self.stretches[0].numbering, self.rule, self.lower
        lines = sorted({line for line, _ in self.cells})
        first, span = lines[0 if rule.signs[0] > 0 else -1], self._span(lower)
        lean = first % 2 * (1 - 2 * lower) * bool(rule.run)
        across = [rule.numbers((line, 0))[0] for line in lines]
        along = [rule.numbers((first, 2 * row - lean))[1] for row in span]
        return (
            _axis(across, numbering.horizontal, rule.signs[0]),
            _axis(along, numbering.vertical, rule.signs[1]),
        )


def drafts_of(stretches: Sequence[Stretch]) -> list[Draft]:
    """The sheets on the lattice of the first stretch. A stretch that is off it joins none."""
    drafts: list[Draft] = []
    for stretch in stretches:
        if sites := _sites(stretch, stretches[0]):
            _add(drafts, stretch, sites)
    # Behind sheets that have names, a board's own grid only numbers the margins.
    total = sum(len(each.cells) for each in drafts)
    return [
        each
        for each in drafts
        if not all(not s.zone.name and s.panel.board.zones for s in each.stretches)
        or not any(_shares_a_board(each, other) for other in drafts if other is not each)
        or 4 * len(each.cells) > total
    ]


def _shares_a_board(one: Draft, other: Draft) -> bool:
    return any(a.panel is b.panel for a in one.stretches for b in other.stretches)


def _sites(stretch: Stretch, main: Stretch) -> dict[Site, GridCell]:
    """Empty unless its cells are the main stretch's in kind, size, place and spelling."""
    grid = main.grid
    kinds = ((each.grid.kind, each.grid.sideways, each.spelling[1:]) for each in (stretch, main))
    if len(set(kinds)) > 1 or abs(stretch.grid.dy / grid.dy - 1) > 0.05:
        return {}
    sites = {}
    for cell in stretch.cells:
        x, y = (cell.centre[axis] - main.cells[0].centre[axis] for axis in (0, 1))
        across, along = (y / grid.dx, x / grid.dy) if grid.sideways else (x / grid.dx, y / grid.dy)
        line = round(across)
        half = line % 2 * (grid.kind == "hexes")
        row = round(along - half / 2)
        if max(abs(across - line), abs(along - half / 2 - row)) > _MOST_MISFIT:
            return {}
        sites[line, 2 * row + half] = cell
    return sites


def _add(drafts: list[Draft], stretch: Stretch, sites: dict[Site, GridCell]) -> None:
    numbered = {site: cell.numbers for site, cell in sites.items()}
    label = stretch.spelling.label
    alike = [each for each in drafts if each.rule.explains(numbered)]
    # Names such as "France 0405" and "Belgium 0406" tell of countries, not of sheets.
    draft = next((each for each in alike if each.label == label), None) or next(
        (each for each in alike if stretch.zone.name and each.share_of(sites) > 0.5), None
    )
    rule = draft.rule if draft else rule_of(numbered, is_hex=stretch.grid.kind == "hexes")
    if rule is None:
        return
    own = Draft(rule, label)
    counts = stretch.numbering.horizontal, stretch.numbering.vertical
    lowest = counts[0].letters, -_HIGHEST if own.is_oblique else counts[1].letters
    cells = {
        site: cell
        for site, cell in sites.items()
        if rule.numbers(site) == cell.numbers
        and all(low <= number <= _HIGHEST for low, number in zip(lowest, cell.numbers, strict=True))
    }
    if not cells:
        return
    if draft is None:
        drafts.append(draft := own)
    elif draft.label != label:
        draft.label = HEX_SLOT
    draft.stretches.append(stretch)
    draft.cells = cells | draft.cells


def _axis(numbers: Sequence[int], count: Count, sign: int) -> Axis:
    return Axis(
        first=min(numbers),
        last=max(numbers),
        digits=2 if count.letters else max(1, min(4, count.leading_zeros + 1)),
        letters=count.letters,
        descending=sign < 0,
    )
