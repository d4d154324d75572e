"""The tables of a game and of each of its scenarios."""

from collections.abc import Iterator

from builder.model import rule_names
from builder.model.counts import Selection
from builder.model.game import Game
from builder.model.grid import Cell, Grid
from builder.model.index import Counter, Index
from builder.resolve.boxes import boxes_of
from builder.resolve.memo import once_per_pack
from builder.resolve.start import Start, VictoryHex
from builder.rules.clock import Clock
from builder.rules.compile.conditions import condition_rules
from builder.rules.compile.events import event_rules
from builder.rules.compile.limits import limit_rules, replacement_rules
from builder.rules.compile.missions import mission_rules, reaction_rules, table_results, table_rules
from builder.rules.compile.terms import Terms
from builder.rules.compile.victory import early_ends, score_rules, verdict_rules
from builder.rules.tables import (
    MOST_LOSSES,
    Board,
    CounterRule,
    GameRules,
    Rules,
    StatusRule,
    TrackRule,
    VictoryRule,
)


def rules_of(index: Index, start: Start) -> Rules:
    board, game = board_of(index, start.grid), game_rules(index, index.game)
    clock = Clock.of(index, start)
    terms = Terms(index, start, board, clock)
    events, control = event_rules(terms, clock), rule_names.rules_of(index.pack).control
    # The hexes come last, since whatever is bound may add to those of `terms`.
    return Rules(
        game=game,
        board=board,
        clock=clock,
        options=tuple(option.id for option in start.options),
        events=events,
        conditions=condition_rules(terms, clock, events.values()),
        unit_limits=tuple(limit_rules(terms)),
        replacements=tuple(replacement_rules(terms)),
        missions=mission_rules(terms),
        reactions=tuple(reaction_rules(terms)),
        tables=dict(table_rules(terms)),
        results=table_results(terms),
        takers=terms.selector(Selection(except_=control.except_)) if control else None,
        scores=tuple(score_rules(terms)),
        verdicts=tuple(verdict_rules(terms)),
        ends=dict(early_ends(terms, clock)),
        exits=terms.exits,
        victory_hexes={name: VictoryRule(at, {}, None) for name, at in terms.controlled.items()}
        | {id_: _victory_rule(board, game, lines) for id_, lines in victory_lines(start).items()},
        limits=dict(_limits(index, board)),
    )


@once_per_pack
def board_of(index: Index, grid: Grid) -> Board:
    return Board(grid)


@once_per_pack
def game_rules(index: Index, game: Game) -> GameRules:
    boxes = boxes_of(game)
    suited = {
        type_.id if type_ else None: tuple(
            status.id
            for status in game.statuses
            if not (status.types and type_) or type_ in map(index.types.get, status.types)
        )
        for type_ in (None, *game.unit_types)
    }

    def rule(counter: Counter) -> CounterRule:
        type_, most = counter.type, MOST_LOSSES + 1
        steps = most if counter.steps is None else min(counter.steps, most)
        fights = type_ is None or type_.role == "combat"
        return CounterRule(counter.side, fights, steps, suited[type_.id if type_ else None])

    return GameRules(
        sides=tuple(side.id for side in game.sides),
        counters={counter.id: rule(counter) for counter in index.counters},
        statuses={
            each.id: StatusRule(each.group, each.until_released, each.lasts)
            for each in game.statuses
        },
        tracks={each.id: TrackRule(each.values, each.lowest, each.highest) for each in game.tracks},
        eliminated=boxes.eliminated.id,
        withdrawn=boxes.withdrawn.id,
    )


def victory_lines(start: Start) -> dict[str, list[VictoryHex]]:
    """By an id for each hex and option, since several lines may give one hex points."""
    lines: dict[str, list[VictoryHex]] = {}
    for line in start.victory_hexes:
        id_ = start.grid.name(line.cell) + (f"/{line.option}" if line.option else "")
        lines.setdefault(id_, []).append(line)
    return lines


def _victory_rule(board: Board, game: GameRules, lines: list[VictoryHex]) -> VictoryRule:
    points = {
        side: sum(line.points for line in lines if line.side in (None, side)) for side in game.sides
    }
    return VictoryRule(board.numbers[lines[0].cell], points, lines[0].option)


def _limits(index: Index, board: Board) -> Iterator[tuple[str, frozenset[int]]]:
    for status in index.game.statuses:
        area = index.areas.get(status.area)
        cells: frozenset[Cell] = index.cells_of(area) if area else frozenset()
        if area and cells and index.grid(area.board) is board.grid:
            yield status.id, board.hexes(cells)
