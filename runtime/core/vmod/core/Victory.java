package vmod.core;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Who holds the victory hexes, what each side scores, and who wins. */
public final class Victory {
  private Victory() {}

  public static int score(Rules rules, Position position, String side) {
    int score = position.points.getOrDefault(side, 0);
    for (Map.Entry<String, VictoryHex> each : rules.victoryHexes.entrySet()) {
      VictoryHex hex = each.getValue();
      if (position.holders.get(each.getKey()).equals(side) && position.isOn(hex.option)) {
        score += hex.points.getOrDefault(side, 0);
      }
    }
    return score;
  }

  /** Brings the position's points and verdict up to date. What is decided stays so. */
  static void reckon(Rules rules, Position position) {
    if (position.isDecided) {
      return;
    }
    for (String side : rules.scores.isEmpty() ? List.<String>of() : rules.game.sides) {
      position.points.put(side,
          rules.scores.stream()
              .filter(line -> line.side.equals(side))
              .mapToInt(line -> line.points(rules, position))
              .sum());
    }
    position.verdict = "";
    rules.verdicts.stream()
        .filter(each -> each.holds(rules, position))
        .findFirst()
        .ifPresent(verdict -> {
          position.verdict = verdict.result;
          position.isDecided = verdict.sudden && position.step >= 0
              || rules.ends.entrySet().stream().anyMatch(
                  end -> position.isOn(end.getKey()) && position.step >= end.getValue());
        });
  }

  /** Empty while the game goes on. */
  public static String finalVerdict(Rules rules, Position position) {
    return position.isDecided || position.step >= rules.clock.steps ? position.verdict : "";
  }

  /** The victory hexes that the piece takes by entering. None in which an enemy stands. */
  public static List<String> taken(Rules rules, Position position, Piece piece, int entered) {
    String side = rules.game.fightsFor(piece);
    List<String> ids = new ArrayList<>(rules.victoryHexes.keySet());
    ids.removeIf(
        id -> rules.victoryHexes.get(id).hex != entered || side.equals(position.holders.get(id)));
    boolean takes = !ids.isEmpty() && !side.isEmpty() && rules.takers != null
        && rules.takers.fits(rules.game, piece)
        && position.pieces.values().stream().allMatch(other
            -> other.place.hex != entered
                || List.of("", side).contains(rules.game.fightsFor(other)));
    return takes ? ids : List.of();
  }

  static void takeHex(Playing playing, Piece piece, int entered) {
    for (String id : taken(playing.rules, playing.position, piece, entered)) {
      playing.position.holders.put(id, playing.rules.game.fightsFor(piece));
      if (playing.position.isOn(playing.rules.victoryHexes.get(id).option)) {
        playing.report(News.HELD, id);
      }
    }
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
