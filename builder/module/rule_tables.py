"""The rules as the tables that `runtime/core` reads."""

from collections.abc import Iterator
from typing import assert_never

from builder.model.index import Index
from builder.model.scenarios import Outcome
from builder.module import term_tables
from builder.module.xml_tables import Row, encoded, ids, numbers, optional_id, row
from builder.rules.clock import NEVER
from builder.rules.compile.scenario import board_of, game_rules
from builder.rules.tables import (
    Arrival,
    Board,
    Combined,
    ConditionRule,
    Counted,
    CounterRule,
    Destroyed,
    Effect,
    EventRule,
    GameRules,
    Happened,
    Line,
    Presence,
    Question,
    Release,
    Reminder,
    Roll,
    Rules,
    Test,
    Withdrawal,
)
from builder.savegame.spelling import escape, spell_place

_METRICS = {"squares": "squares", "none": "straight", "spaces": "spaces"}


def shared_tables(index: Index) -> Iterator[tuple[str, bytes]]:
    yield "vmod/rules/game.xml", encoded(_game(game_rules(index, index.game)))
    for board in index.map_boards:
        table = _board(board_of(index, index.grid(board.id)))
        yield f"vmod/rules/board-{escape(board.id)}.xml", encoded(table)


def scenario_table(id_: str, rules: Rules) -> tuple[str, bytes]:
    return f"vmod/rules/scenario-{escape(id_)}.xml", encoded(_scenario(rules))


def _game(game: GameRules) -> Row:
    alike: dict[CounterRule, list[str]] = {}
    for id_, rule in game.counters.items():
        alike.setdefault(rule, []).append(id_)
    return row(
        "game",
        *(
            row("track", id=escape(id_), values=ids(values), lowest=lowest, highest=highest)
            for id_, (values, lowest, highest) in game.tracks.items()
        ),
        *(
            row("status", id=escape(id_), group=escape(s.group), lasts=s.lasts)
            for id_, s in game.statuses.items()
        ),
        *(
            row(
                "counters",
                side=escape(side),
                fights=fights,
                steps=steps,
                statuses=ids(statuses),
                ids=ids(members),
            )
            for (side, fights, steps, statuses), members in alike.items()
        ),
        sides=ids(game.sides),
        endedByRelease=ids(id_ for id_, status in game.statuses.items() if status.until_released),
        eliminated=escape(game.eliminated),
        withdrawn=escape(game.withdrawn),
    )


def _board(board: Board) -> Row:
    grid = board.grid
    across, down = zip(*(map(grid.axial, board.cells) if grid.is_hex else board.cells), strict=True)
    spaces = (
        row("space", neighbours=numbers(board.numbers[near] for near in grid.neighbours(cell)))
        for cell in (board.cells if grid.board.grid == "spaces" else ())
    )
    metric = _METRICS.get(grid.board.grid, "hexes")
    return row("board", *spaces, metric=metric, across=numbers(across), down=numbers(down))


def _scenario(rules: Rules) -> Row:
    clock = rules.clock
    return row(
        "scenario",
        *map(_event, rules.events.values()),
        *map(_condition, rules.conditions.values()),
        *(
            row(
                "victory",
                *(row("side", id=escape(side), points=n) for side, n in hex_.points.items()),
                id=escape(id_),
                hex=hex_.hex,
                option=optional_id(hex_.option),
            )
            for id_, hex_ in rules.victory_hexes.items()
        ),
        *(row("limit", id=escape(s), hexes=numbers(sorted(h))) for s, h in rules.limits.items()),
        *term_tables.rows_of(rules),
        *(row("step", phases=numbers(each)) for each in clock.sequence),
        joint=numbers(sorted(clock.joint)),
        clearing=numbers(sorted(clock.clearing)),
        stops=numbers(rules.stops),
        board=escape(rules.board.grid.board.id),
        order=ids(clock.order),
        steps=clock.steps,
        first=clock.first,
        phases=len(clock.phases),
        options=ids(rules.options),
    )


def _event(event: EventRule) -> Row:
    return row(
        "event",
        _effect(event.effect),
        *map(_line, event.lines),
        *map(term_tables.change, event.changes),
        id=escape(event.id),
        open=numbers(event.open),
        forced=event.forced,
        owner=event.owner,
        phase=event.phase,
        optional=event.optional,
        expires=event.expires,
        outcome=isinstance(event.origin, Outcome),
        condition=optional_id(event.condition),
        waitTurns=event.wait_turns,
        waitSteps=event.wait_steps,
        option=optional_id(event.option),
    )


def _line(line: Line) -> Row:
    return row(
        "line",
        piece=escape(line.piece),
        to=spell_place(line.destination) if line.destination else None,
        losses=line.losses,
        statuses=ids(line.statuses),
        attached=escape(line.attached),
    )


def _effect(effect: Effect) -> Row:
    match effect:
        case Arrival(direct, returns, can_place):
            return row("arrival", direct=direct, returns=returns, canPlace=can_place)
        case Withdrawal(grace, fine, enemy_free):
            fines, turns = map(term_tables.change, fine), NEVER if grace is None else grace
            return row("withdrawal", *fines, grace=turns, enemyFree=enemy_free)
        case Release(once):
            return row("release", once=once)
        case Reminder(stay, repeats, quiet):
            return row("reminder", stay=stay, repeats=repeats, quiet=quiet)
        case _:
            assert_never(effect)


def _condition(condition: ConditionRule) -> Row:
    wanted = (
        row("wanted", id=optional_id(option), steps=numbers(sorted(steps)))
        for option, steps in condition.wanted.items()
    )
    return row(
        "condition",
        _test(condition.test),
        *wanted,
        id=escape(condition.id),
        watchedFrom=condition.watched.start,
        watchedTo=condition.watched.stop - 1,
        watchedEvery=condition.watched.step,
        watchedIn=NEVER if condition.watched_in is None else condition.watched_in,
        wantedIn=condition.wanted_in,
        confirm=condition.confirm,
    )


def _test(test: Test) -> Row:
    match test:
        case Presence(side, hexes, counters, within):
            near, cells = ids(sorted(counters)), numbers(sorted(hexes))
            return row("presence", side=escape(side), hexes=cells, counters=near, within=within)
        case Destroyed(side, count):
            return row("destroyed", side=escape(side), count=count)
        case Roll(lowest, highest, low, high):
            return row("roll", lowest=lowest, highest=highest, needsLowest=low, needsHighest=high)
        case Happened(event):
            return row("happened", event=escape(event))
        case Combined(parts, needed):
            return row("combined", parts=ids(parts), needed=needed)
        case Counted(bounds, at_once):
            return row("counted", *map(term_tables.bounded, bounds), atOnce=at_once)
        case Question():
            return row("question")
        case _:
            assert_never(test)
