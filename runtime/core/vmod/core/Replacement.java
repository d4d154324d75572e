package vmod.core;

import java.util.List;
import java.util.stream.Collectors;

/** Points on a track that restore a step, or bring a unit back. */
public final class Replacement {
  public final String track;
  /** 0 where the player names it. */
  public final int cost;
  private final Selector selector;
  private final Guard guard;
  /** Where a unit that comes back waits for its player; null if none may. */
  private final Place rebuilt;

  Replacement(Row row) {
    track = row.text("track");
    cost = row.number("cost");
    selector = new Selector(row.child("selector"));
    guard = new Guard(row);
    rebuilt = row.has("rebuilt") ? Place.inBox(row.text("rebuilt")) : null;
  }

  /** Whether or not their tracks hold enough. */
  public static List<Replacement> offers(Rules rules, Position position, String id) {
    Piece piece = position.pieces.get(id);
    boolean isDead = piece.place.equals(rules.game.eliminated);
    return rules.replacements.stream()
        .filter(each -> isDead ? each.rebuilt != null : piece.isOnMap() && piece.losses > 0)
        .filter(each -> each.guard.applies(rules, position, each.selector, id))
        .collect(Collectors.toList());
  }

  /** A payment is the points and their track, as in `2:infantry`. Null if it buys nothing. */
  static Replacement bought(Rules rules, Position position, String id, String payment) {
    if (!payment.matches("[1-9][0-9]{0,3}:.+")) {
      return null;
    }
    String[] parts = payment.split(":", 2);
    int points = Integer.parseInt(parts[0]);
    return offers(rules, position, id)
        .stream()
        .filter(each -> each.track.equals(parts[1]) && (each.cost == 0 || each.cost == points))
        .filter(each -> points <= position.numberOn(each.track))
        .findFirst()
        .orElse(null);
  }

  /** A unit that comes back has one step, if its steps are known. */
  static void replace(Playing playing, String id, String payment) {
    Position position = playing.position;
    Piece piece = position.pieces.get(id);
    Replacement line = bought(playing.rules, position, id, payment);
    int points = Integer.parseInt(payment.split(":", 2)[0]);
    position.tracks.put(line.track, "" + (position.numberOn(line.track) - points));
    if (piece.isOnMap()) {
      piece.losses--;
    } else {
      Counter counter = playing.rules.game.counter(piece.counter);
      piece.losses = counter.hasKnownSteps() ? Math.max(0, counter.steps - 1) : piece.losses;
      piece.place = line.rebuilt;
      if (counter.fights) {
        position.replaced.merge(counter.side, 1, Integer::sum);
      }
    }
    playing.report(News.REPLACED, id, points);
    playing.report(News.TRACK, line.track);
  }
}
