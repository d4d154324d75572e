"""A scenario made explicit. The module, listings, preview, diff and audit all read this."""

from collections.abc import Mapping
from dataclasses import dataclass

from builder.diagnostics import Source
from builder.model.boards import Area, BoardPixel
from builder.model.calendar import Turn
from builder.model.events import Event, EventKind, Trigger
from builder.model.game import Box, Marker, Status
from builder.model.grid import Cell, Grid
from builder.model.index import Counter
from builder.model.limits import Limit, PhaseTerms
from builder.model.missions import Mission, Reaction
from builder.model.scenarios import Option, Scenario
from builder.model.setups import Entry, Location, Placement
from builder.model.windows import Deck, Window


@dataclass(frozen=True, slots=True, kw_only=True)
class Aside:
    """A place that is no cell of the map: in a further window, in a deck, or beside the grid."""

    grid: Grid
    # None on the map.
    window: Window | None
    # One of the two is given.
    cell: Cell | None
    pixel: BoardPixel | None
    deck: Deck | None

    @property
    def holder(self) -> str:
        """The name of its deck or window."""
        named = self.deck or self.window
        return named.name if named else "Beside the grid"

    @property
    def label(self) -> str:
        if self.deck:
            return self.holder
        if self.cell:
            return f"{self.holder}: {self.grid.name(self.cell)}"
        return f"{self.holder}: pixel {self.pixel.x},{self.pixel.y}" if self.pixel else self.holder


@dataclass(frozen=True, slots=True, kw_only=True)
class Where:
    """What a line allows. Pieces without a `cell` lie in `box` or `aside`, else in `tray`."""

    location: Location
    # The hex that the rulebook lists, as printed.
    hex: str | None = None
    within: int = 0
    # Every hex allowed, before enemies are considered. Empty where that depends on other
    # units or on terrain that the pack lacks.
    allowed: frozenset[Cell] = frozenset()
    # Ids of the units that the pieces set up with, or within `within` of.
    anchors: tuple[str, ...] = ()
    hexside: tuple[Cell, Cell] | None = None
    areas: tuple[Area, ...] = ()
    box: Box | None = None
    aside: Aside | None = None
    tray: str | None = None
    # The player's choice in a few words; empty where there is none.
    freedom: str = ""

    @property
    def is_put_away(self) -> bool:
        """Whether the pieces have a place of their own outside the map's cells."""
        return bool(self.box or self.aside)

    @property
    def in_words(self) -> str:
        """Saved games know the trays of a set-up by this."""
        if self.box:
            return self.box.name
        if self.aside:
            return self.aside.label
        place = f" ({self.location.place})" if self.location.place else ""
        return (self.freedom or self.tray or self.hex or "") + place


@dataclass(frozen=True, slots=True, kw_only=True)
class Placed:
    """One piece of a set-up or an event: a counter or a marker."""

    # The counter's id. Copies of a generic counter or marker add "#" and a part of their own.
    id: str
    name: str
    counter: Counter | None = None
    marker: Marker | None = None
    side: str
    where: Where
    # Where it is put: the hex listed, or a legal default. On a hexside, the first hex.
    cell: Cell | None = None
    losses: int = 0
    statuses: tuple[Status, ...] = ()
    # The id of the formation that commands it.
    attached: str | None = None
    # The id of the option that brings it into play.
    option: str | None = None
    notes: tuple[str, ...] = ()
    rule: str | None = None
    # The line that puts it here, and its entry in that line; field works have no entry.
    line: Placement
    entry: Entry | None = None
    source: Source

    @property
    def original(self) -> str:
        """The id of the counter or marker that this is, or is a copy of."""
        thing = self.counter or self.marker
        return thing.id if thing else self.id

    @property
    def face_down(self) -> bool:
        return self.entry is not None and self.entry.face_down

    @property
    def is_seen(self) -> bool:
        return self.marker is None or self.marker.is_seen


@dataclass(frozen=True, slots=True, kw_only=True)
class Happening:
    """An event of this scenario."""

    # Unique in its scenario, and unchanged when an erratum moves the event to another turn.
    id: str
    kind: EventKind
    turn: Turn
    side: str | None
    # Those that arrive, or those that are withdrawn or released wherever they stand.
    pieces: tuple[Placed, ...]
    where: Where
    # The turns on which a conditional event is open or a reminder repeats; else just `turn`.
    turns: tuple[Turn, ...]
    # The turn on which it happens regardless, if that falls within the scenario.
    forced: Turn | None = None
    trigger: Trigger | None = None
    option: str | None = None
    rule: str | None = None
    # As the scenario has changed it. Holds `text`, `optional`, `delay` and `table`.
    event: Event

    @property
    def conditional(self) -> bool:
        return self.event.conditional


@dataclass(frozen=True, slots=True, kw_only=True)
class VictoryHex:
    hex: str
    cell: Cell
    # None where it scores for every side.
    side: str | None
    points: int
    held_by: str | None
    option: str | None
    rule: str | None
    source: Source


@dataclass(frozen=True, kw_only=True)
class Start:
    """Who stands where, and what happens on which turn. Names are ids as the pack defines them."""

    scenario: Scenario
    grid: Grid
    # The board that each further window shows, and the decks on all the boards shown.
    windows: Mapping[Window, Grid]
    decks: tuple[Aside, ...]
    # The turns that are played. Empty only in a pack with errors.
    turns: tuple[Turn, ...]
    player_order: tuple[str, ...]
    # The sides before this one in `player_order` skip the first turn.
    first_player: str
    phases: tuple[str, ...]
    # With the regions that options open.
    play_area: frozenset[Cell]
    # Both in the rulebook's order. Pieces of every option are here, on or off.
    placements: tuple[Placed, ...]
    markers: tuple[Placed, ...]
    # The two together, each above those that follow it in its stack or deck.
    set_up: tuple[Placed, ...]
    # In the order of their turns.
    events: tuple[Happening, ...]
    # Every trigger that its events need, by id, each after those that it is made of.
    triggers: Mapping[str, Trigger]
    # The superior of each formation that heads part of the set-up, by id.
    superiors: Mapping[str, str]
    options: tuple[Option, ...]
    stocks: Mapping[str, str]
    victory_hexes: tuple[VictoryHex, ...]
    sequence: tuple[PhaseTerms, ...] = ()
    limits: tuple[Limit, ...] = ()
    missions: tuple[Mission, ...] = ()
    reactions: tuple[Reaction, ...] = ()

    @property
    def id(self) -> str:
        return self.scenario.id

    @property
    def title(self) -> str:
        return self.scenario.title
