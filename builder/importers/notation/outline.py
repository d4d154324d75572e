"""What has been read so far: the headings with their chain of command, and the lines."""

from dataclasses import dataclass, field
from typing import Any, get_args

from builder.model.events import Event
from builder.model.game import Echelon
from builder.model.index import Index
from builder.model.setups import Entry, Placement, Section

_RANKS = get_args(Echelon)
# Lower headings stand side by side, unless one is a permanent part of the other.
_LOWEST_SUPERIOR = _RANKS.index("corps")


@dataclass
class Heading:
    section: Section
    rank: int = 0
    # The sheet of hexes that are printed without one.
    sheet: str | None = None
    lines: list[Placement] = field(default_factory=list)


class Outline:
    def __init__(self, index: Index, sheet: str | None) -> None:
        self._index = index
        self._headings: list[Heading] = []
        self._chain: list[Heading] = []
        self._sheet = sheet
        self._group: dict[str, Any] = {}
        self.events: list[Event] = []
        self.side: str | None = None
        self.rule: str | None = None
        # Set within a reinforcement list.
        self.turn: str | None = None
        # The line that is still taking units.
        self.line: Placement | None = None

    @property
    def sections(self) -> tuple[Section, ...]:
        return tuple(
            heading.section.but(place=tuple(heading.lines))
            for heading in self._headings
            if heading.lines or heading.section.formation
        )

    @property
    def formation(self) -> str | None:
        return self._chain[-1].section.formation if self._chain else None

    @property
    def sheet(self) -> str | None:
        return next((each.sheet for each in reversed(self._chain) if each.sheet), self._sheet)

    def use_sheet(self, sheet: str) -> None:
        """For the current formation and those under it, else from here on."""
        if self.formation:
            self._chain[-1].sheet = sheet
        else:
            self._sheet = sheet

    def open_group(self, **labels: Any) -> None:
        self._chain, self._group = [], labels

    def open_side(self, side: str) -> None:
        if side != self.side:
            self._group = {}
        self._chain, self.side, self.turn = [], side, None

    def open_heading(self, name: str | None) -> None:
        index = self._index
        formation = index.formations.get(name)
        if formation and (side := index.side_of(formation)) and side != self.side:
            self._chain, self.side = [], side
        size = index.sizes.get(formation.size if formation else name and name.split()[-1])
        rank = _RANKS.index(size.echelon) if size else 0
        parent = formation and index.formations.get(formation.parent)

        def commands(above: Heading) -> bool:
            if parent and index.formations.get(above.section.formation) is parent:
                return True
            # A named formation without a size stands outside every chain of command.
            return above.rank > rank and above.rank >= _LOWEST_SUPERIOR and bool(size or not name)

        while self._chain and not commands(self._chain[-1]):
            self._chain.pop()
        section = Section(
            formation=formation.id if formation else name,
            under=self.formation if name else None,
            side=None if formation else self.side,
            rule=self.rule,
            **self._group,
        )
        self._chain.append(Heading(section, rank))
        self._headings.append(self._chain[-1])

    def amend_heading(self, **fields: Any) -> None:
        if self._chain:
            self._chain[-1].section = self._chain[-1].section.but(**fields)

    def open_line(self, **fields: Any) -> None:
        self.close_line()
        if self.turn:
            self.line = Event(turn=self.turn, side=self.side, rule=self.rule, **fields)
        else:
            self.line = Placement(**fields)

    def add(self, entry: Entry) -> None:
        if self.line:
            self.line = self.line.but(units=(*self.line.units, entry))

    def close_line(self) -> None:
        line, self.line = self.line, None
        if not line or not (line.units or line.works):
            return
        if isinstance(line, Event):
            self.events.append(line)
            return
        if not self._chain:
            self.open_heading(None)
        self._chain[-1].lines.append(line)
