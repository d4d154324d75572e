package vmod.core;

import java.util.List;
import java.util.function.IntPredicate;

/** Where some units may move, or which statuses they may take. */
final class Limit {
  private final String kind;
  private final Selector selector;
  private final Guard guard;
  private final Area area;
  private final int first;
  private final int end;
  private final List<String> forbidden;

  Limit(Row row) {
    kind = row.text("kind");
    selector = new Selector(row.child("selector"));
    guard = new Guard(row);
    area = new Area(row.child("area"));
    first = row.number("first");
    end = row.number("end");
    forbidden = row.words("forbidden");
  }

  boolean forbids(Rules rules, Position position, Piece piece, String status) {
    return forbidden.contains(status) && isInForce(rules, position, piece);
  }

  /** Outside its own player turn a unit only retreats, and is free. */
  boolean isAgainstMove(Rules rules, Position position, Piece piece, int to) {
    int start = piece.place.hex;
    boolean isOwnTurn =
        rules.clock.player(position.step).equals(rules.game.counter(piece.counter).side);
    if (to == Place.NO_HEX || to == start || !isOwnTurn || position.step < 0
        || !isInForce(rules, position, piece)) {
      return false;
    }
    IntPredicate covers = area.covering(rules, position);
    if ("outside".equals(kind)) {
      return covers.test(to) && !(piece.isOnMap() && covers.test(start));
    }
    if (!piece.isOnMap() || "forbid".equals(kind)) {
      return false;
    }
    return !"inside".equals(kind)
        || !covers.test(to)
        && (covers.test(start) || area.gap(rules, position, to) > area.gap(rules, position, start));
  }

  private boolean isInForce(Rules rules, Position position, Piece piece) {
    return first <= position.step && position.step < end && selector.selects(rules.game, piece)
        && guard.allows(rules, position);
  }
}
