package vmod.core;

import java.util.List;

/** Flags units, and then sends them to the withdrawn box. */
final class Withdrawal implements Effect {
  @Override
  public void happen(Playing playing, Event event) {
    Calls.call(playing, event, Piece.WITHDRAW, inPlay(playing, event));
  }

  @Override
  public void carryOut(Playing playing, Event event) {
    inPlay(playing, event).forEach(unit -> unit.place = playing.rules.game.withdrawn);
    Calls.answer(playing, event, Piece.WITHDRAW);
  }

  private static List<Piece> inPlay(Playing playing, Event event) {
    List<Place> out = List.of(Place.WAITING, playing.rules.game.eliminated);
    List<Piece> units = playing.members(event);
    units.removeIf(piece -> !piece.isUnit() || out.contains(piece.place));
    return units;
  }
}
