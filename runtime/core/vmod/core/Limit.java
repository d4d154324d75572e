package vmod.core;

import java.util.List;
import java.util.function.IntPredicate;

/** What some units may not do. `builder/rules/terms.py` explains its parts. */
final class Limit {
  final String kind;
  final List<String> names;
  final int number;
  final Counted required;
  private final Selector selector;
  private final Guard guard;
  private final Area area;

  Limit(Row row) {
    kind = row.text("kind");
    selector = new Selector(row.child("selector"));
    guard = new Guard(row);
    area = new Area(row.child("area"));
    names = row.words("names");
    number = row.number("number");
    required = new Counted(row);
  }

  boolean isInForce(Rules rules, Position position, String id) {
    return guard.applies(rules, position, selector, id);
  }

  boolean isAgainstMove(Rules rules, Position position, String id, int to) {
    Piece piece = position.pieces.get(id);
    int start = piece.place.hex;
    IntPredicate covers = area.covering(rules, position);
    switch (kind) {
      case "away":
        int players = rules.clock.players;
        int turnLeft = Math.floorDiv(position.left.getOrDefault(id, -Clock.NEVER), players);
        return !piece.isOnMap() && position.step / players < turnLeft + number;
      case "outside":
        return covers.test(to) && !(piece.isOnMap() && covers.test(start));
      case "furthest":
        return piece.isOnMap() && rules.board.distance(start, to) > number;
      case "inside":
        return piece.isOnMap() && !covers.test(to)
            && (covers.test(start)
                || area.gap(rules, position, to) > area.gap(rules, position, start));
      default:
        return piece.isOnMap();
    }
  }
}
