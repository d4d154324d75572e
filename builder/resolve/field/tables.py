"""What the rules of movement, combat and supply look things up in.

A hex is its place among the board's sorted cells. Terrain is a mask with a bit for each name that
the rules use. Points and strengths are whole numbers of `POINT`ths, so that Python and Java agree.
"""

from dataclasses import dataclass
from typing import Literal

POINT = 360
UNKNOWN = -1
UNLIMITED = 1 << 30
# The places of the factors that every face has.
ATTACK, DEFENCE, MOVE = 0, 1, 2

Rounding = Literal["keep", "down", "nearest", "up"]


@dataclass(frozen=True)
class Face:
    factors: tuple[int, ...]


@dataclass(frozen=True)
class UnitKind:
    id: str
    name: str
    number: int
    # How many losses eliminate it: 0 if it takes none, or UNKNOWN.
    steps: int
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class AnyFact:
    """Facts of the moment, such as `phase:Combat`, of which one must hold."""

    facts: frozenset[str]


@dataclass(frozen=True)
class Scope:
    # The numbers of the unit kinds that it leaves out.
    excluded: frozenset[int] = frozenset()
    statuses: frozenset[str] = frozenset()
    without: frozenset[str] = frozenset()
    needs: tuple[AnyFact, ...] = ()


@dataclass(frozen=True)
class Site:
    """The terrain that a step must have. A mask of 0 asks for nothing."""

    entered: int = 0
    crossed: int = 0
    followed: int = 0
    left: int = 0
    unless: int = 0


@dataclass(frozen=True)
class ChartLine:
    name: str
    rule: str
    scope: Scope
    site: Site


@dataclass(frozen=True)
class MoveCost:
    line: ChartLine
    kind: Literal["hex", "road", "add", "times", "no"]
    # UNLIMITED stands for the unit's whole allowance.
    amount: int
    # Costs of one subject are about the same terrain. The last of each kind counts.
    subject: int


@dataclass(frozen=True)
class Adjustment:
    kind: Literal["set", "add", "times"]
    amount: int


@dataclass(frozen=True)
class AllowanceChange:
    scope: Scope
    change: Adjustment
    rounding: Rounding


@dataclass(frozen=True)
class MovementRules:
    rule: str
    usual_cost: int
    sums: bool
    minimum: int
    phases: frozenset[str]
    allowances: tuple[AllowanceChange, ...]
    costs: tuple[MoveCost, ...]
    stops: tuple[ChartLine, ...]


@dataclass(frozen=True)
class ZoneCosts:
    """UNKNOWN keeps the value of an earlier line, and UNLIMITED forbids the step."""

    rule: str
    scope: Scope
    stop: int
    enter: int
    leave: int
    between: int


@dataclass(frozen=True)
class ZoneRules:
    exerted_by: Scope
    same_unit: bool
    friends_cancel: frozenset[str]
    costs: tuple[ZoneCosts, ...]
    barriers: tuple[ChartLine, ...]


@dataclass(frozen=True)
class StackLimit:
    line: ChartLine
    limit: int
    # UNKNOWN where units are counted.
    factor: int
    passing: bool
    # Of the limits of one subject, the last that fits the hex counts.
    subject: int


@dataclass(frozen=True)
class PartyTest:
    scope: Scope
    count: Literal["any", "all", "none"]


@dataclass(frozen=True)
class CombatModifier:
    line: ChartLine
    attackers: tuple[PartyTest, ...]
    defenders: tuple[PartyTest, ...]
    crossing: Literal["all", "any", "whole-attack"]
    kind: Literal["attack", "defence", "hex", "shift", "die", "line"]
    # For `line`, the amount is the place of a line of headings.
    change: Adjustment
    # Of one group and kind, only the strongest counts.
    group: int


@dataclass(frozen=True)
class Column:
    """It takes odds from `attack` to `defence` upward, or a differential of `attack` or more."""

    heading: str
    attack: int
    defence: int
    # Whether exactly those odds still belong to the column before.
    exclusive: bool


@dataclass(frozen=True)
class Headings:
    """The table's `count` columns from `first` on, between others that continue them."""

    name: str
    columns: tuple[Column, ...]
    first: int
    count: int


@dataclass(frozen=True)
class Loss:
    steps: int = 0
    steps_each: int = 0
    eliminated: bool = False
    exchange: bool = False
    retreat: int = 0


@dataclass(frozen=True)
class CombatResult:
    name: str
    # What it means, in words.
    text: str
    rule: str
    # False where the pack does not say what the entry means.
    known: bool
    # Whether it has more to it than its losses and retreats.
    has_more: bool
    attacker: Loss
    defender: Loss
    advance: int


@dataclass(frozen=True)
class ResultRow:
    highest: int
    # Places in `CombatRules.results`.
    results: tuple[int, ...]


@dataclass(frozen=True)
class SupportRule:
    rule: str
    scope: Scope
    # Places of factors. `defence` may be UNKNOWN.
    range: int
    attack: int
    defence: int
    alone: bool


@dataclass(frozen=True)
class RetreatRules:
    rule: str
    into_zones: bool
    overstack: bool
    blocked: Literal["eliminated", "step", "stays"]
    barriers: tuple[ChartLine, ...]


@dataclass(frozen=True)
class AdvanceRules:
    rule: str
    scope: Scope
    units: int
    defenders: bool


@dataclass(frozen=True)
class CombatRules:
    rule: str
    by_ratio: bool
    fractions: Rounding
    fractions_of: Literal["unit", "hex", "side"]
    at_least_one: bool
    # Left of the table: its first column, no attack, or the last of `results`.
    below: Literal["first", "no", "result"]
    shifts_from_table: bool
    most_shift: int
    most_die: int
    phases: frozenset[str]
    most_hexes: int
    whole_hex: bool
    attack_once: bool
    defend_once: bool
    hex_once: bool
    support: tuple[SupportRule, ...]
    modifiers: tuple[CombatModifier, ...]
    barriers: tuple[ChartLine, ...]
    # Both are empty without a table.
    lines: tuple[Headings, ...]
    rows: tuple[ResultRow, ...]
    results: tuple[CombatResult, ...]
    retreat: RetreatRules
    advance: AdvanceRules


@dataclass(frozen=True)
class LabelledDie:
    label: str
    lowest: int
    faces: int
    # Whether it is added to the total that is looked up in the combat table.
    counts: bool


@dataclass(frozen=True)
class SupplyRule:
    rule: str
    scope: Scope
    hexes: frozenset[int]
    terrain: int
    # The numbers of the unit kinds that are sources.
    units: frozenset[int]
    limit: int
    in_points: bool
    then_along: int
    blocked_by: frozenset[str]
    barriers: tuple[ChartLine, ...]
    gives: str
    worse: frozenset[str]
    automatic: bool
    phases: frozenset[str]


@dataclass(frozen=True)
class MarkerTerrain:
    id: str
    adds: int
    cancels: int


@dataclass(frozen=True)
class HexMap:
    names: tuple[str, ...]
    neighbours: tuple[tuple[int, ...], ...]
    terrain: tuple[int, ...]
    # For each hex, the terrain of the step to each of its neighbours.
    hexsides: tuple[tuple[int, ...], ...]
    inferred: frozenset[int]


@dataclass(frozen=True)
class FieldRules:
    """The rules on one board. A part that is None is unknown, and is not judged."""

    map: HexMap
    kinds: dict[str, UnitKind]
    markers: dict[str, MarkerTerrain]
    movement: MovementRules | None
    zones: ZoneRules | None
    stacking: tuple[StackLimit, ...]
    combat: CombatRules | None
    dice: tuple[LabelledDie, ...]
    supply: tuple[SupplyRule, ...]
