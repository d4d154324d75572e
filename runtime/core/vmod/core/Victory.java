package vmod.core;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Who holds the victory hexes, and what they score. */
public final class Victory {
  private Victory() {}

  public static int score(Rules rules, Position position, String side) {
    int score = 0;
    for (Map.Entry<String, VictoryHex> each : rules.victoryHexes.entrySet()) {
      VictoryHex hex = each.getValue();
      if (position.holders.get(each.getKey()).equals(side) && position.isOn(hex.option)) {
        score += hex.points.get(side);
      }
    }
    return score;
  }

  static void hold(Playing playing, String id, String side) {
    playing.position.holders.put(id, side);
    playing.report(News.HELD, id);
  }

  static void giveToOccupants(Playing playing) {
    Position position = playing.position;
    playing.rules.victoryHexes.forEach((id, hex) -> {
      String side = occupant(playing.rules, position, hex.hex);
      if (!side.isEmpty() && !side.equals(position.holders.get(id)) && position.isOn(hex.option)) {
        hold(playing, id, side);
      }
    });
  }

  /** The side whose combat units stand there, if only one side's do; else "". */
  private static String occupant(Rules rules, Position position, int hex) {
    Set<String> sides = new HashSet<>();
    for (Piece piece : position.pieces.values()) {
      if (piece.place.hex == hex) {
        sides.add(rules.game.fightsFor(piece));
      }
    }
    sides.remove("");
    return sides.size() == 1 ? sides.iterator().next() : "";
  }
}
