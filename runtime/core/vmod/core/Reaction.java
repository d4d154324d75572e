package vmod.core;

import java.util.List;

/** What follows at once when a unit enters a hex, attacks or defends. */
public final class Reaction {
  static final String ENTERING = "entering";

  private final String occasion;
  private final Selector selector;
  private final Guard guard;
  private final List<Change> changes;

  Reaction(Row row) {
    occasion = row.text("occasion");
    selector = new Selector(row.child("selector"));
    guard = new Guard(row);
    changes = row.all("change", Change::new);
  }

  /** One that changes nothing is not reported. */
  static void follow(Playing playing, String id, String occasion) {
    Rules rules = playing.rules;
    int here = playing.position.pieces.get(id).place.hex;
    if (here == Place.NO_HEX || rules.clock.player(playing.position.step).isEmpty()) {
      return;
    }
    for (int number = 0; number < rules.reactions.size(); number++) {
      Reaction each = rules.reactions.get(number);
      if (each.applies(rules, playing.position, id, occasion)) {
        playing.report(News.REACTS, id, number);
        int said = playing.reports.size();
        Change.applyAt(playing, here, each.changes);
        if (playing.reports.size() == said) {
          playing.reports.remove(said - 1);
        }
      }
    }
  }

  /** The unit stands there for a moment, and goes on unless a reaction has taken it away. */
  static void passThrough(Playing playing, String id, Place way) {
    Piece piece = playing.position.pieces.get(id);
    Place end = piece.place;
    if (piece.isOnMap() && way.hex != Place.NO_HEX) {
      piece.place = way;
      follow(playing, id, ENTERING);
      piece.place = piece.place.equals(way) ? end : piece.place;
    }
  }

  /** Whether any would follow if the unit entered that hex. */
  public static boolean awaits(Rules rules, Position position, String id, int hex) {
    Piece piece = position.pieces.get(id);
    Place end = piece.place;
    piece.place = Place.inHex(hex);
    boolean any = rules.reactions.stream().anyMatch(e -> e.applies(rules, position, id, ENTERING));
    piece.place = end;
    return any;
  }

  private boolean applies(Rules rules, Position position, String id, String given) {
    return occasion.equals(given) && guard.applies(rules, position, selector, id);
  }
}
