package vmod.core;

import java.util.ArrayList;
import java.util.List;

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
    piece.place = to;
    if (!brokenLimits(playing.rules, piece).isEmpty()) {
      playing.report(News.OUTSIDE, id);
    }
  }

  static void loseStep(Playing playing, String id) {
    Piece piece = playing.position.pieces.get(id);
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
    piece.losses--;
    playing.report(News.REGAINED, id, piece.losses);
  }

  /** A unit has at most one status of a group. */
  static void setStatus(GameRules game, Piece piece, String status) {
    clearGroup(game, piece, game.groups.get(status));
    piece.statuses.add(status);
  }

  static void clearGroup(GameRules game, Piece piece, String group) {
    piece.statuses.removeIf(held -> group.equals(game.groups.get(held)));
  }
}
