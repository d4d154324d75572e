package vmod.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What happens to one piece: moves, losses and statuses. */
public final class Units {
  private Units() {}

  /** Those of its statuses whose area it has left. */
  public static List<String> brokenLimits(Rules rules, Piece piece) {
    List<String> broken = new ArrayList<>(piece.statuses);
    broken.retainAll(rules.limits.keySet());
    broken.removeIf(status
        -> piece.place.hex == Place.NO_HEX || rules.limits.get(status).contains(piece.place.hex));
    return broken;
  }

  static void move(Playing playing, String id, Place to) {
    GameRules game = playing.rules.game;
    Piece piece = playing.position.pieces.get(id);
    String side = game.fightsFor(piece);
    if (piece.place.equals(game.eliminated) && !to.equals(game.eliminated) && !side.isEmpty()) {
      playing.position.replaced.merge(side, 1, Integer::sum);
    }
    playing.warn(id, playing.limits(id).againstMove(to.hex));
    if (to.equals(game.eliminated) != piece.place.equals(game.eliminated)) {
      countLost(playing, piece, stepsLeft(game, piece) * (to.equals(game.eliminated) ? 1 : -1));
    }
    String leftBy = playing.rules.exits.getOrDefault(piece.place.hex, "");
    if (piece.isUnit() && piece.isOnMap() == (to.hex == Place.NO_HEX)
        && (!leftBy.isEmpty() || playing.position.exits.containsKey(id))) {
      playing.position.exits.put(id, leftBy);
    }
    if (piece.isUnit() && piece.isOnMap() && to.hex == Place.NO_HEX
        && playing.rules.unitLimits.stream().anyMatch(each -> "away".equals(each.kind))) {
      playing.position.left.put(id, playing.position.step);
    }
    piece.place = to;
    playing.warn(id, playing.limits(id).unmet());
    Victory.takeHex(playing, piece, to.hex);
    if (!brokenLimits(playing.rules, piece).isEmpty()) {
      playing.report(News.OUTSIDE, id);
    }
  }

  /** A unit whose steps are unknown has one at least. */
  private static int stepsLeft(GameRules game, Piece piece) {
    Counter counter = game.counter(piece.counter);
    return counter.hasKnownSteps()
        ? Math.min(counter.steps, Math.max(1, counter.steps - piece.losses))
        : 1;
  }

  /** What a player takes back by hand was never lost. */
  private static void countLost(Playing playing, Piece piece, int steps) {
    Map<String, Integer> lost = playing.position.lost;
    if (piece.isUnit() && (steps > 0 || lost.containsKey(piece.counter))) {
      lost.put(piece.counter, Math.max(0, lost.getOrDefault(piece.counter, 0) + steps));
    }
  }

  static void loseStep(Playing playing, String id) {
    Piece piece = playing.position.pieces.get(id);
    countLost(playing, piece, 1);
    if (piece.losses + 1 < playing.rules.game.counter(piece.counter).steps) {
      piece.losses++;
      playing.report(News.LOST, id, piece.losses);
    } else {
      piece.place = playing.rules.game.eliminated;
      playing.report(News.ELIMINATED, id);
    }
  }

  static void regainStep(Playing playing, String id) {
    Piece piece = playing.position.pieces.get(id);
    countLost(playing, piece, -1);
    piece.losses--;
    playing.report(News.REGAINED, id, piece.losses);
  }

  /** Of one side's units, or of all. */
  static void clearAll(Playing playing, Set<String> statuses, String side) {
    int count = 0;
    for (Piece piece : playing.position.pieces.values()) {
      boolean isMeant =
          side.isEmpty() || side.equals(playing.rules.game.counter(piece.counter).side);
      count += isMeant && piece.statuses.removeAll(statuses) ? 1 : 0;
    }
    if (count > 0) {
      playing.report(News.MARKED, "", count);
    }
  }

  /** By a player's hand: gives `status`, unless that is "", in place of all of the group. */
  static void changeStatus(Playing playing, String id, String group, String status) {
    GameRules game = playing.rules.game;
    Piece piece = playing.position.pieces.get(id);
    List<String> lost = new ArrayList<>(piece.statuses);
    lost.removeIf(held -> held.equals(status) || !group.equals(game.groups.get(held)));
    playing.warn(id, playing.limits(id).keeping(lost));
    piece.statuses.removeAll(lost);
    if (!status.isEmpty()) {
      piece.statuses.add(status);
    }
  }

  /** A unit has at most one status of a group. */
  static void setStatus(GameRules game, Piece piece, String status) {
    piece.statuses.removeIf(held -> game.groups.get(status).equals(game.groups.get(held)));
    piece.statuses.add(status);
  }
}
