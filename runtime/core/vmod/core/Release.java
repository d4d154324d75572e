package vmod.core;

import java.util.List;

/** Flags held units, and then ends the statuses that held them. */
final class Release implements Effect {
  /** Whether it passes over units that another release has freed. */
  private final boolean once;

  Release(Row row) {
    once = row.flag("once");
  }

  @Override
  public void happen(Playing playing, Event event) {
    List<Piece> held = playing.members(event);
    held.removeIf(piece -> once && !piece.call.equals(Piece.HELD));
    if (once && held.isEmpty()) {
      playing.state(event).finish();
    } else {
      Calls.call(playing, event, Piece.RELEASE, held);
    }
  }

  @Override
  public void carryOut(Playing playing, Event event) {
    for (Line line : playing.lines(event)) {
      Piece piece = playing.piece(line);
      if (piece.isUnit() && (!once || piece.call.equals(Piece.RELEASE))) {
        piece.statuses.removeAll(playing.rules.game.endedByRelease);
        line.instruct(playing.rules.game, piece);
      }
    }
    Calls.answer(playing, event, Piece.RELEASE);
  }
}
