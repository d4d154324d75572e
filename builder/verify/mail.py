"""What play by e-mail does to a game: undo, stepping back, saving, and a log for the opponent."""

import re
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from builder.rules.clock import SET_UP
from builder.savegame import names
from builder.vassal import sequence
from builder.vassal.engine.session import Session
from builder.vassal.piece import unnest
from builder.verify.engine_game import EngineGame
from builder.verify.faults import UNSAFE_PLAY, Faults

_EXAMPLES = 3
# A basic piece's state starts with its map, position and gpid.
_PLACE_FIELDS = 4
# A Movement Trail, to which merely painting the piece adds a point. VASSAL 3.8 adds a count.
_TRAIL = re.compile(r"(true|false);[^;]*;[0-9]+(;-?[0-9]+,-?[0-9]+)*;(true|false)(;[0-9]+)?")


@dataclass(frozen=True)
class Snapshot:
    pieces: dict[str, str]
    facts: dict[str, str]

    @classmethod
    def of(cls, session: Session) -> "Snapshot":
        return cls(session.states(), session.facts())

    def changes(self, other: "Snapshot") -> list[str]:
        """The pieces and facts that differ, each with its first difference."""
        found = []
        for id_ in sorted(self.pieces.keys() | other.pieces.keys()):
            before, after = self.pieces.get(id_, ""), other.pieces.get(id_, "")
            if before != after:
                pairs = zip_longest(_essence(before), _essence(after), fillvalue="")
                found += [(id_, old, new) for old, new in pairs if _differ(old, new)][:1]
        listed = sorted(self.facts.keys() | other.facts.keys())
        found += ((name, self.facts.get(name, ""), other.facts.get(name, "")) for name in listed)
        return [f'{name} ("{old}" became "{new}")' for name, old, new in found if old != new]


def _differ(old: str, new: str) -> bool:
    return old != new and not _TRAIL.fullmatch(old)


def _essence(state: str) -> list[str]:
    """Without VASSAL's own notes of where the piece last was and where it was clicked."""
    *traits, basic = unnest(state)
    return [*traits, *sequence.decode(basic, ";")[:_PLACE_FIELDS]]


@dataclass(frozen=True)
class MailedTurn:
    """A log, and what its sender saw."""

    log: Path
    end: Snapshot
    chat: list[str]


def try_undo(game: EngineGame, arriving: list[str], faults: Faults) -> None:
    """Try Undo and Step back on the next advance, which brings these counters; then undo all."""
    session, before = game.session, Snapshot.of(game.session)
    game.advance()
    session.undo()
    _expect_same(before, session, faults, "one Undo does not take back an advance")
    if faults or game.position.step == SET_UP:
        return
    game.advance()
    victims = [id_ for id_, view in game.counters(arriving).items() if view.map != names.BOXES][:1]
    for victim in victims:
        session.key(game.piece_ids([victim])[0], names.ELIMINATE)
    _step_back_and_forward(game, faults)
    for _ in ("forward", "back", *victims, "advance"):
        session.undo()
    _expect_same(before, session, faults, "Undo does not take back stepping back and forward")


def try_mail(game: EngineGame, arriving: list[str], folder: Path, faults: Faults) -> MailedTurn:
    """Save the game, log a turn with an Undo and dice in it, and reopen the save."""
    session, before = game.session, Snapshot.of(game.session)
    session.save(folder / "game.vsav")
    session.start_log()
    session.chat()
    game.advance()
    session.undo()
    game.advance()
    for victim in arriving[:1]:
        session.key(game.piece_ids([victim])[0], names.ELIMINATE)
    for die in game.index.game.dice:
        session.press(die.id)
    session.end_log(folder / "turn.vlog")
    mailed = MailedTurn(folder / "turn.vlog", Snapshot.of(session), session.chat())
    session.load(folder / "game.vsav")
    _expect_same(before, session, faults, "a saved game reopens changed")
    return mailed


def _step_back_and_forward(game: EngineGame, faults: Faults) -> None:
    def whereabouts() -> list[tuple[str, str, str, str]]:
        views = game.session.pieces(names.LOSSES)
        return [(view.id, view.map, view.location, view.properties[names.LOSSES]) for view in views]

    before = whereabouts()
    game.session.hotkey(names.STEP_BACK)
    game.advance()
    if changed := sorted({piece[0] for piece in set(before) ^ set(whereabouts())}):
        faults.add(UNSAFE_PLAY, f"stepping back and forward changes {_some(changed)}")


def replay(opponent: Session, mailed: MailedTurn, faults: Faults) -> None:
    """`opponent` is another process, with dice of its own."""
    opponent.replay(mailed.log)
    _expect_same(mailed.end, opponent, faults, "a replayed log ends in another state")
    seen = iter(opponent.chat())
    # Lines that start with a dash are VASSAL's own, about files.
    for line in (each for each in mailed.chat if not each.startswith("-")):
        if line not in seen:
            faults.add(UNSAFE_PLAY, f'a replayed log does not show "{line}"')
            break
    faults.add_warnings(opponent, "replaying a log")


def _expect_same(wanted: Snapshot, session: Session, faults: Faults, complaint: str) -> None:
    if changed := wanted.changes(Snapshot.of(session)):
        faults.add(UNSAFE_PLAY, f"{complaint}: {_some(changed)}")


def _some(things: list[str]) -> str:
    more = len(things) - _EXAMPLES
    return ", ".join(things[:_EXAMPLES]) + (f" and {more} more" if more > 0 else "")
