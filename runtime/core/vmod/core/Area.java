package vmod.core;

import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Some hexes, and those within reach of some counters. */
final class Area {
  private final Set<Integer> hexes;
  private final Set<String> near;
  private final int within;

  Area(Row row) {
    hexes = row.numberSet("hexes");
    near = Set.copyOf(row.words("near"));
    within = row.number("within");
  }

  IntPredicate covering(Rules rules, Position position) {
    List<Integer> around = anchors(position);
    return hex
        -> hexes.contains(hex)
        || around.stream().anyMatch(at -> rules.board.distance(hex, at) <= within);
  }

  int gap(Rules rules, Position position, int hex) {
    return Stream.concat(hexes.stream(), anchors(position).stream())
        .mapToInt(each -> rules.board.distance(hex, each))
        .min()
        .orElse(Clock.NEVER);
  }

  private List<Integer> anchors(Position position) {
    return position.pieces.values()
        .stream()
        .filter(piece -> near.contains(piece.counter) && piece.isOnMap())
        .map(piece -> piece.place.hex)
        .collect(Collectors.toList());
  }
}
