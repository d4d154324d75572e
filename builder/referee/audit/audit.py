"""Every rule, applied to a saved game or to each player turn of a log."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from builder.art.artwork import Artwork
from builder.model.rule_names import rules_of
from builder.referee.audit import field, timing
from builder.referee.audit.continuity import discontinuities
from builder.referee.audit.findings import Finding
from builder.referee.audit.moment import Moment
from builder.referee.audit.play import PlayJudge
from builder.referee.audit.setting_up import set_up_breaches
from builder.referee.audit.summary import Summary, summary_of
from builder.referee.audit.victory import Holding, holdings
from builder.referee.game import SavedGame
from builder.resolve.field.board import has_hexes
from builder.rules.clock import SET_UP
from builder.savegame import format2
from builder.savegame.log import replay
from builder.savegame.state import GameState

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
    moment: Moment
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
            for side in self.moment.index.game.sides
        }


def audit(game: SavedGame, previous: SavedGame | None = None) -> Audit:
    with game.save.reading():
        return _audit(game, _end_of(previous) if previous else None)


def _audit(game: SavedGame, previous: Moment | None) -> Audit:
    atlas, steps = game.atlas(Artwork(game.index)), game.save.steps()
    by_step: dict[int, list[Finding]] = {}

    def judge(state: GameState) -> Moment:
        moment = Moment(game, atlas, state)
        by_step[moment.step] = _judged(moment)
        return moment

    play = PlayJudge(game, atlas) if _can_judge_play(game) else None
    played = replay(game.state, steps, judge, play.follow if play else lambda _: None)
    moment = judge(played.after)
    # A turn that was ended and then taken back counts only as it was played again.
    first_seen: dict[tuple[str, str, bool], Finding] = {}
    secret = {each.key for each in moment.counters if each.piece.id in played.hidden}
    for step in sorted(step for step in by_step if step <= moment.step):
        for finding in by_step[step]:
            if not finding.subject or finding.subject not in secret:
                key = finding.code, finding.subject or finding.message, finding.breach
                first_seen.setdefault(key, finding)
    in_play = [
        each
        for each in (play.findings() if play else ())
        if each.subject not in secret - {""}
        and (each.code, each.subject, each.breach) not in first_seen
    ]
    gaps = list(discontinuities(previous, Moment(game, atlas, game.state))) if previous else []
    undone = (roll for roll in played.rolls if roll.undone)
    findings = [
        *_outdated(game),
        *gaps,
        *in_play,
        *first_seen.values(),
        *(Finding("roll-undone", f"a roll was undone: {r.text}", breach=False) for r in undone),
    ]
    return Audit(
        moment,
        sorted(findings, key=lambda finding: not finding.breach),
        holdings(moment),
        list(_not_judged(moment, SET_UP in by_step)),
        summary_of(moment, played) if steps else None,
        not gaps if previous else None,
    )


def _can_judge_play(game: SavedGame) -> bool:
    """A module of release 0.1 knew no battles, so it cannot tell a retreat from a move."""
    rules = game.index.pack.rules
    return bool(rules) and has_hexes(game.start.grid) and game.progress.format >= format2.FORMAT


def _end_of(game: SavedGame) -> Moment:
    with game.save.reading():
        return Moment(
            game, game.atlas(Artwork(game.index)), replay(game.state, game.save.steps()).after
        )


def _judged(moment: Moment) -> list[Finding]:
    turn = moment.reading(moment.step)
    return [replace(finding, turn=turn) for rule in _RULES for finding in rule(moment)]


def _outdated(game: SavedGame) -> Iterator[Finding]:
    if game.translation.then != game.translation.now:
        message = "the pack has changed since this game's module was built; see `vmod upgrade`"
        yield Finding("other-version", message, breach=False)


def _not_judged(moment: Moment, saw_set_up: bool) -> Iterator[str]:
    rules = rules_of(moment.index.pack)
    parts: dict[str, object] = {"movement costs": rules.movement, "zones of control": rules.zones}
    parts |= {"combat": rules.combat, "supply": rules.supply}
    is_log = _can_judge_play(moment.game) and bool(moment.game.save.steps())
    unjudged = [name for name, given in parts.items() if not (given and is_log)]
    yield f"{', '.join(unjudged)} and command" if unjudged else "command"
    yield "the hex in which a reinforcement enters, and whether a held unit moves"
    yield "conditions that the players declare, and the scenario's special rules"
    if not (moment.index.game.stacking or rules.stacking):
        yield "stacking, since the pack gives no limit"
    if not saw_set_up:
        yield "the set-up, since the first turn has begun"
    elif any(
        not (p.where.allowed or p.where.anchors or p.where.is_put_away)
        for p in moment.start.placements
    ):
        yield "set-up limits that the pack gives only in words"
    if any(piece.hidden for piece in moment.state.pieces.values()):
        yield "hidden pieces"
