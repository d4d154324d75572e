"""Movement, zones of control and stacking as tables."""

import itertools
from collections.abc import Iterator
from typing import Literal

from builder.model.rules import StackingLimit, TerrainEffect, ZoneEffect
from builder.resolve.field.names import Binder, adjustment, points
from builder.resolve.field.tables import (
    UNKNOWN,
    UNLIMITED,
    AllowanceChange,
    ChartLine,
    MoveCost,
    MovementRules,
    Scope,
    Site,
    StackLimit,
    ZoneCosts,
    ZoneRules,
)


def barriers(binder: Binder, what: str, rule: str | None) -> tuple[ChartLine, ...]:
    lines = (line for line in binder.rules.terrain if what in line.blocks)
    return tuple(binder.chart_line(one, rule) for line in lines for one in one_by_one(line))


def singly(names: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [(name,) for name in names] if names else [()]


def one_by_one(line: TerrainEffect) -> Iterator[TerrainEffect]:
    """The line once for each terrain that it names, so that a message can name the one meant."""
    lists = (line.in_, line.across, line.along, line.from_)
    for entered, across, along, left in itertools.product(*map(singly, lists)):
        yield line.but(in_=entered, across=across, along=along, from_=left)


def movement_rules(binder: Binder) -> MovementRules | None:
    if not (movement := binder.rules.movement):
        return None
    subjects: dict[object, int] = {}
    costs, stops = [], []
    for number, whole in enumerate(binder.rules.terrain):
        for each in one_by_one(whole):
            line = binder.chart_line(each, movement.rule)
            site = line.site
            about = (site.entered, site.crossed | site.followed, site.left)
            subject = subjects.setdefault(about if each.terrain else number, len(subjects))
            if each.move:
                costs.append(MoveCost(line, *_cost(each, each.move.lower()), subject))
            if each.stop:
                stops.append(line)
    return MovementRules(
        movement.rule or "",
        points(movement.cost),
        movement.several == "sum",
        movement.minimum,
        binder.phases(movement.phases),
        tuple(
            AllowanceChange(binder.scope(each), adjustment(each.move), each.round)
            for each in movement.allowances
        ),
        tuple(costs),
        tuple(stops),
    )


def _cost(
    line: TerrainEffect, text: str
) -> tuple[Literal["hex", "road", "add", "times", "no"], int]:
    if text == "no":
        return "no", 0
    change = adjustment(text)
    if change.kind != "set":
        return change.kind, change.amount
    amount = UNLIMITED if text == "all" else change.amount
    if line.along:
        return "road", amount
    return ("add" if line.across or (line.from_ and not line.in_) else "hex"), amount


def zone_rules(binder: Binder) -> ZoneRules | None:
    if not (zones := binder.rules.zones):
        return None

    def cost(text: str | None) -> int:
        return UNKNOWN if text is None else UNLIMITED if text.lower() == "no" else points(text)

    def costs(line: ZoneEffect, scope: Scope) -> ZoneCosts:
        stop = UNKNOWN if line.stop is None else int(line.stop)
        extras = map(cost, (line.enter, line.leave, line.between))
        return ZoneCosts(line.rule or zones.rule or "", scope, stop, *extras)

    return ZoneRules(
        binder.scope(zones, leaders=False),
        zones.same_unit,
        frozenset(zones.friends_cancel),
        (costs(zones, Scope()), *(costs(each, binder.scope(each)) for each in zones.exceptions)),
        barriers(binder, "zones", zones.rule),
    )


def stack_limits(binder: Binder) -> tuple[StackLimit, ...]:
    lines, plain = binder.rules.stacking, binder.index.game.stacking
    if plain and not lines:
        lines = (StackingLimit(limit=str(plain.units), rule=plain.rule),)
    subjects: dict[object, int] = {}
    limits = []
    for each in lines:
        scope = binder.scope(each, leaders=False)
        factor = binder.factor(each.points) if each.points else UNKNOWN
        counted = (scope.excluded, scope.statuses, scope.without, factor)
        line = ChartLine(each.points or "", each.rule or "", scope, Site(binder.mask(each.in_)))
        subject = subjects.setdefault(counted, len(subjects))
        limits.append(StackLimit(line, points(each.limit), factor, each.passing, subject))
    return tuple(limits)
