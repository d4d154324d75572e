package vmod.core;

import java.util.List;

/** The flags that withdrawals and releases put on units until a player carries them out. */
final class Calls {
  private Calls() {}

  static void call(Playing playing, Event event, String call, List<Piece> pieces) {
    playing.report(News.HAPPENS, event.id);
    pieces.stream().filter(Piece::isUnit).forEach(unit -> unit.call = call);
    playing.state(event).become(Stage.DUE, Clock.NEVER);
  }

  static void answer(Playing playing, Event event, String call) {
    playing.report(News.CARRIED_OUT, event.id);
    for (Piece piece : playing.members(event)) {
      if (piece.call.equals(call)) {
        piece.call = "";
      }
    }
    playing.state(event).finish();
  }
}
