"""A folder of logs as one game."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from builder.art.artwork import Artwork
from builder.diagnostics import InputError
from builder.referee.audit.audit import Audit, audit
from builder.referee.audit.continuity import discontinuities
from builder.referee.audit.moment import Moment
from builder.referee.game import SavedGame
from builder.savegame.log import replay


def logs_in(folder: Path) -> list[Path]:
    """By name. A Mac leaves files that start with a dot beside those that it copies."""
    try:
        files = sorted(each for each in folder.iterdir() if each.suffix.lower() == ".vlog")
    except OSError as error:
        raise InputError.at(str(folder), "unreadable-file", str(error.strerror)) from error
    if logs := [each for each in files if not each.name.startswith(".")]:
        return logs
    raise InputError.at(str(folder), "unreadable-file", "this folder holds no log (.vlog)")


def audit_series(
    games: Sequence[SavedGame], previous: Audit | None, viewer: str | None
) -> list[Audit]:
    """In the order of play, each checked against the one before it."""
    audits: list[Audit] = []
    for game in _in_order(games) if len(games) > 1 else games:
        previous = audit(game, previous, viewer)
        told = {each for done in audits for each in done.findings if each.code == "other-version"}
        audits.append(replace(previous, findings=[f for f in previous.findings if f not in told]))
    return audits


def _in_order(games: Sequence[SavedGame]) -> list[SavedGame]:
    """By their clocks. Of those that begin at one time, each follows the one that leads to it."""
    waiting = sorted((_Span(game) for game in games), key=lambda span: span.times)
    ordered: list[_Span] = []
    while waiting:
        first = [span for span in waiting if span.times[0] == waiting[0].times[0]]
        if len(first) > 1:
            following = [span for span in first if ordered and ordered[-1].leads_to(span)]
            heads = [s for s in first if not any(o is not s and o.leads_to(s) for o in first)]
            first = following or heads or first
        ordered.append(first[0])
        waiting.remove(first[0])
    return [span.game for span in ordered]


class _Span:
    def __init__(self, game: SavedGame) -> None:
        self.game = game
        with game.save.reading():
            atlas, last = game.atlas(Artwork(game.index)), replay(game.state, game.save.steps())
            self.began, self.ended = (Moment(game, atlas, s) for s in (game.state, last.after))
        self.times = [(each.step, each.position.phase) for each in (self.began, self.ended)]

    def leads_to(self, other: "_Span") -> bool:
        return not any(each.breach for each in discontinuities(self.ended, other.began))
