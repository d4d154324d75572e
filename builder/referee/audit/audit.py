"""Every check, applied to a saved game or to a log."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from builder.art.artwork import Artwork
from builder.referee.audit import standing
from builder.referee.audit.conduct import misconduct
from builder.referee.audit.continuity import discontinuities
from builder.referee.audit.deeds import History, Recorder
from builder.referee.audit.fights import Fights
from builder.referee.audit.findings import Finding, grouped
from builder.referee.audit.inquiry import Inquiry
from builder.referee.audit.moment import Moment
from builder.referee.audit.play import PlayJudge, can_judge_play
from builder.referee.audit.sight import Sight
from builder.referee.audit.story import Chapter, Narrator
from builder.referee.audit.summary import Summary, summary_of
from builder.referee.audit.unjudged import not_judged
from builder.referee.audit.victory import Holding, holdings
from builder.referee.game import SavedGame
from builder.rules import victory
from builder.rules.clock import SET_UP
from builder.rules.sight import Seen
from builder.savegame.format2 import FINGERPRINT
from builder.savegame.log import Entry, replay
from builder.savegame.state import GameState
from builder.vassal.text import plain

# A finding of one of these codes says no more than one of the others about the same piece.
_IMPLIED = {
    "extra-counter": ("counter-without-source",),
    "counter-without-source": ("doubled-counter",),
    "out-of-turn": ("enemy-unit",),
    "wrong-entry": ("early-entry",),
}


@dataclass(frozen=True)
class Audit:
    # The saved game, or the end of the log.
    moment: Moment
    history: History
    sight: Sight
    findings: list[Finding]
    victory_hexes: list[Holding]
    not_judged: list[str]
    log: Summary | None
    story: list[Chapter]
    # Whether it starts where the previous file ended, if one was given.
    follows: bool | None

    @property
    def breaches(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.breach]

    @property
    def scores(self) -> dict[str, int]:
        return victory.scores(self.moment.rules, self.moment.position)


def audit(game: SavedGame, previous: Audit | None = None, viewer: str | None = None) -> Audit:
    """`viewer` is the side whose secrets may be told."""
    with game.save.reading():
        return _audit(game, previous, viewer)


def _audit(game: SavedGame, previous: Audit | None, viewer: str | None) -> Audit:
    atlas, steps = game.atlas(Artwork(game.index)), game.save.steps()
    recorder = Recorder(game, atlas)
    play = PlayJudge(game, atlas) if steps and can_judge_play(game) else None
    by_step: dict[int, list[Finding]] = {}

    def judge(state: GameState) -> Moment:
        moment = Moment(game, atlas, state)
        by_step[moment.step] = standing.judged(moment)
        return moment

    def follow(entry: Entry) -> None:
        recorder.follow(entry)
        if play:
            play.follow(entry)

    played = replay(game.state, steps, judge, follow)
    moment, began = judge(played.after), Moment(game, atlas, game.state)
    victory.reckon(moment.rules, moment.position)
    inquiry = Inquiry(moment, recorder.history())
    history, fights, sight = inquiry.history, Fights(inquiry), Sight(game, viewer, played.hidden)
    gaps = list(discontinuities(previous.moment, began)) if previous else []
    inherited = standing.inherited(inquiry, began, previous is not None) if steps else []
    old = set(map(standing.key_of, inherited))
    found = _once(
        misconduct(inquiry, fights, sight),
        (
            each
            for each in standing.first_seen(inquiry, by_step)
            if standing.key_of(each) not in old
        ),
        (inquiry.at_entry(each) for each in (play.findings() if play else ())),
    )
    tables = [history.last, *([previous.history.last] if previous and gaps else [])]
    findings = [
        *_outdated(game),
        *sight.censored(gaps, [history.first, *tables]),
        *sorted(sight.censored(found, [history.last]), key=lambda each: each.deed or len(steps)),
    ]
    seen = history.last.progress.copy()
    seen.pieces = {
        id_: token.state
        for id_, token in history.last.tokens.items()
        if sight.of(history.last, token) is not Seen.NOTHING
    }
    earlier = 0 if previous else sum(each.breach for each in grouped(inherited))
    return Audit(
        moment,
        history,
        sight,
        sorted(grouped(findings), key=lambda finding: not finding.breach),
        holdings(moment, seen),
        list(not_judged(moment, SET_UP in by_step, earlier)),
        summary_of(inquiry, sight, played.undos) if steps else None,
        Narrator(inquiry, fights, sight).chapters(),
        not any(each.breach for each in gaps) if previous else None,
    )


def _once(*sources: Iterable[Finding]) -> list[Finding]:
    """What several checks find is told by the first."""
    found: list[Finding] = []
    for source in sources:
        told = {(each.code, each.subject) for each in found if each.subject}
        found += (each for each in source if (each.code, each.subject) not in told)
    told = {(each.code, each.subject) for each in found if each.breach}
    return [
        each
        for each in found
        if not any((code, each.subject) in told for code in _IMPLIED.get(each.code, ()))
    ]


def _outdated(game: SavedGame) -> Iterator[Finding]:
    now = game.project.fingerprint
    if (then := game.state.facts.get(FINGERPRINT, now)) != now:
        message = (
            f"this game's module was built from another pack (fingerprint {plain(then)[:8]}, and "
            f"here {now}); name that module with --pack, or see `vmod upgrade`"
        )
        yield Finding("other-version", message, breach=False)
    elif game.translation.then != game.translation.now:
        message = "the pack has changed since this game's module was built; see `vmod upgrade`"
        yield Finding("other-version", message, breach=False)
