"""Every rule, applied to a saved game or to each player turn of a log."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from builder.art.artwork import Artwork
from builder.module import names
from builder.referee.atlas import Atlas
from builder.referee.audit import field, timing
from builder.referee.audit.continuity import discontinuities
from builder.referee.audit.findings import Finding
from builder.referee.audit.replay import replay
from builder.referee.audit.setting_up import set_up_breaches
from builder.referee.audit.summary import Summary, summary_of
from builder.referee.audit.table import Table
from builder.referee.audit.victory import Holding, holdings
from builder.referee.game import SavedGame
from builder.referee.position import Position
from builder.referee.remembered import terms_of

_RULES = (
    set_up_breaches,
    timing.early_entries,
    timing.overdue_arrivals,
    timing.overdue_withdrawals,
    timing.unplaced_units,
    field.miscounted,
    field.out_of_bounds,
    field.outside_their_areas,
    field.overstacked,
)


@dataclass(frozen=True)
class Audit:
    # The saved game, or the end of the log.
    table: Table
    findings: list[Finding]
    victory_hexes: list[Holding]
    not_judged: list[str]
    log: Summary | None
    # Whether it starts where the previous file ended, if one was given.
    follows: bool | None

    @property
    def breaches(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.breach]

    @property
    def scores(self) -> dict[str, int]:
        return {
            side.id: sum(each.points for each in self.victory_hexes if each.held_by == side.id)
            for side in self.table.index.game.sides
        }


def audit(game: SavedGame, previous: SavedGame | None = None) -> Audit:
    atlas, steps = _atlas(game), game.save.steps()
    by_step: dict[int, list[Finding]] = {}

    def judge(position: Position) -> None:
        by_step[position.step] = _judged(Table(game, atlas, position))

    with game.save.reading():
        played = replay(game.position, steps, judge)
    judge(played.after)
    table = Table(game, atlas, played.after)
    # A turn that was ended and then taken back counts only as it was played again.
    first_seen: dict[tuple[str, str, bool], Finding] = {}
    secret = {played.after.pieces[id_].key[1] for id_ in played.hidden & played.after.pieces.keys()}
    for step in sorted(step for step in by_step if step <= played.after.step):
        for finding in by_step[step]:
            if not finding.subject or finding.subject not in secret:
                key = finding.code, finding.subject or finding.message, finding.breach
                first_seen.setdefault(key, finding)
    gaps = (
        list(discontinuities(_end_of(previous), Table(game, atlas, game.position)))
        if previous
        else []
    )
    undone = (roll for roll in played.rolls if roll.undone)
    findings = [
        *_outdated(game),
        *gaps,
        *first_seen.values(),
        *(Finding("roll-undone", f"a roll was undone: {r.text}", breach=False) for r in undone),
    ]
    return Audit(
        table,
        sorted(findings, key=lambda finding: not finding.breach),
        holdings(table),
        list(_not_judged(table, names.SET_UP in by_step)),
        summary_of(table, played) if steps else None,
        not gaps if previous else None,
    )


def _atlas(game: SavedGame) -> Atlas:
    return Atlas(game, Artwork(game.index))


def _end_of(game: SavedGame) -> Table:
    with game.save.reading():
        return Table(game, _atlas(game), replay(game.position, game.save.steps()).after)


def _judged(table: Table) -> list[Finding]:
    turn = table.reading(table.step)
    return [replace(finding, turn=turn) for rule in _RULES for finding in rule(table)]


def _outdated(game: SavedGame) -> Iterator[Finding]:
    if game.then.terms != terms_of(game.start):
        message = "the pack has changed since this game's module was built; see `vmod upgrade`"
        yield Finding("other-version", message, breach=False)


def _not_judged(table: Table, saw_set_up: bool) -> Iterator[str]:
    yield "movement costs, zones of control, combat, supply and command"
    yield "the hex in which a reinforcement enters, and whether a held unit moves"
    yield "conditions that the players declare, and the scenario's special rules"
    if not table.index.game.stacking:
        yield "stacking, since the pack gives no limit"
    if not saw_set_up:
        yield "the set-up, since the first turn has begun"
    elif any(
        not (p.where.allowed or p.where.anchors or p.where.is_put_away)
        for p in table.start.placements
    ):
        yield "set-up limits that the pack gives only in words"
    if any(piece.hidden for piece in table.position.pieces.values()):
        yield "hidden pieces"
