package vmod.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Some hexes, and those within reach of some counters, some markers or the hex at hand. */
final class Area {
  private final Set<Integer> hexes;
  private final Set<String> near;
  private final Set<String> markers;
  private final boolean here;
  private final int within;

  Area(Row row) {
    hexes = row.numberSet("hexes");
    near = Set.copyOf(row.words("near"));
    markers = Set.copyOf(row.words("markers"));
    here = row.flag("here");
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
    List<Integer> found = new ArrayList<>();
    if (!near.isEmpty() || !markers.isEmpty()) {
      position.pieces.values()
          .stream()
          .filter(piece -> near.contains(piece.counter) || markers.contains(piece.marker))
          .forEach(piece -> found.add(piece.place.hex));
    }
    found.add(here ? position.here : Place.NO_HEX);
    found.removeIf(hex -> hex == Place.NO_HEX);
    return found;
  }
}
