"""A scenario to its start. What cannot be looked up is skipped here, and reported by the checks."""

import functools
from collections.abc import Iterable, Iterator

from builder.model.calendar import Turn
from builder.model.events import Schedule
from builder.model.fields import source_of
from builder.model.grid import Cell, Grid
from builder.model.index import Index
from builder.model.names import name_key
from builder.model.rule_names import rules_of
from builder.model.scenarios import Option, Scenario, SetupUse
from builder.model.setups import Setup
from builder.resolve.aside import decks_on, window_grids
from builder.resolve.binding import bound
from builder.resolve.defaults import Ground, with_defaults
from builder.resolve.rule_lines import lines_for
from builder.resolve.setup import set_up
from builder.resolve.start import Placed, Start, VictoryHex
from builder.resolve.timeline import timeline


def resolve(
    index: Index, scenario: Scenario, *, keep_repeats: bool = False, defaults: bool = True
) -> Start:
    """A counter that is listed twice comes only the first time, unless `keep_repeats`.

    Without `defaults`, only pieces with a listed hex have a cell.
    """
    grid = index.grid(scenario.board)
    turns = _turns(index, scenario)
    options = (*index.game.options, *scenario.options)
    pieces, superiors = set_up(index, scenario, keep_repeats=keep_repeats)

    @functools.cache
    def in_play(option: str | None) -> frozenset[Cell]:
        chosen = (each for each in options if each.default or each.id == option)
        return play_area(index, grid, scenario, chosen)

    victory_hexes = tuple(_victory_hexes(index, grid, scenario))
    if defaults:
        ground = Ground(grid, in_play, frozenset(each.cell for each in victory_hexes))
        pieces = with_defaults(index, ground, pieces, superiors)
    events, triggers = timeline(index, grid, scenario, turns, pieces, keep_repeats=keep_repeats)
    order = [side for name in scenario.player_order if (side := index.side(name))]
    order = order or [side.id for side in index.sides]
    first = index.side(scenario.first_player)
    windows = window_grids(index, scenario)
    rules = rules_of(index.pack)
    start = Start(
        scenario=scenario,
        grid=grid,
        windows=windows,
        decks=decks_on(index, [grid, *windows.values()]),
        turns=turns,
        player_order=tuple(order),
        first_player=first if first in order else order[0],
        phases=scenario.phases or index.game.phases,
        play_area=play_area(index, grid, scenario, options),
        placements=tuple(piece for piece in pieces if piece.counter),
        markers=tuple(piece for piece in pieces if piece.marker),
        set_up=tuple(sorted(pieces, key=_lies_below)),
        events=tuple(events),
        triggers=triggers,
        superiors=superiors,
        options=options,
        stocks={
            track.id: stock.value
            for stock in scenario.stocks
            if (track := index.tracks.get(stock.track))
        },
        victory_hexes=victory_hexes,
        sequence=lines_for(index, scenario, rules.sequence),
        limits=lines_for(index, scenario, rules.limits),
        missions=lines_for(index, scenario, rules.missions),
        reactions=lines_for(index, scenario, rules.reactions),
    )
    return bound(index, start)


def resolve_setup(index: Index, setup: Setup) -> Start:
    """A whole manifest, repeats and all, as a start without events."""
    scenario = _over_all_turns(index, setup).but(setup=(SetupUse(use=setup.id),))
    if index.turn(setup.turn):
        scenario = scenario.but(first_turn=setup.turn)
    return resolve(index, scenario, keep_repeats=True)


def resolve_schedule(index: Index, schedule: Schedule) -> Start:
    """A whole schedule, repeats and all, after the manifest that it follows."""
    scenario = _over_all_turns(index, schedule).but(
        setup=(SetupUse(use=schedule.follows),) if schedule.follows else (),
        triggers=schedule.triggers,
        events=schedule.events,
    )
    return resolve(index, scenario, keep_repeats=True, defaults=False)


def _over_all_turns(index: Index, holder: Setup | Schedule) -> Scenario:
    return Scenario(
        source=holder.source,
        format=holder.format,
        id=holder.id,
        title=holder.title or holder.id,
        rule=holder.rule,
        board=holder.board,
        first_turn=index.turns[0].name,
        last_turn=index.turns[-1].name,
    )


def _lies_below(piece: Placed) -> bool:
    """Markers go under the units, but cards and the pieces of a deck stay as they are listed."""
    return not (piece.counter or piece.line.deck or (piece.marker and piece.marker.card))


def _turns(index: Index, scenario: Scenario) -> tuple[Turn, ...]:
    first, last = index.turn(scenario.first_turn), index.turn(scenario.last_turn)
    if first is None or last is None:
        return ()
    skipped = set(map(name_key, scenario.skip))
    span = index.turns[first.order : last.order + 1]
    return tuple(turn for turn in span if name_key(turn.time) not in skipped)


def play_area(
    index: Index, grid: Grid, scenario: Scenario, options: Iterable[Option]
) -> frozenset[Cell]:
    def cells(names: Iterable[str]) -> set[Cell]:
        areas = filter(None, map(index.areas.get, names))
        return {cell for area in areas for cell in index.cells_of(area)}

    area = scenario.play_area
    if area is None:
        return grid.cells
    opened = cells(name for option in options for name in option.opens)
    return ((grid.region(area) or grid.cells) - cells(area.except_)) | opened


def _victory_hexes(index: Index, grid: Grid, scenario: Scenario) -> Iterator[VictoryHex]:
    for group in scenario.victory.hexes:
        for name in group.hexes:
            if cell := grid.cell(name):
                yield VictoryHex(
                    hex=grid.tidy(name),
                    cell=cell,
                    side=index.side(group.side),
                    points=group.points,
                    held_by=index.side(group.held_by),
                    option=group.option,
                    rule=group.rule or scenario.victory.rule or scenario.rule,
                    source=source_of(name, group.source),
                )
