package vmod.core;

/** A side has lost so many combat units, counting those that came back. */
final class Destroyed implements Test {
  private final String side;
  private final int count;

  Destroyed(Row row) {
    side = row.text("side");
    count = row.number("count");
  }

  @Override
  public Timing timing() {
    return Timing.WATCHED;
  }

  @Override
  public boolean holds(Rules rules, Position position) {
    int lost = position.replaced.getOrDefault(side, 0);
    for (Piece piece : position.pieces.values()) {
      if (piece.place.equals(rules.game.eliminated) && rules.game.fightsFor(piece).equals(side)) {
        lost++;
      }
    }
    return lost >= count;
  }
}
