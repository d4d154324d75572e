package vmod.core;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A side's combat unit is in one of some hexes, or within reach of one of some counters. */
final class Presence implements Test {
  private final String side;
  private final Set<Integer> hexes;
  private final Set<String> counters;
  private final int within;

  Presence(Row row) {
    side = row.text("side");
    hexes = row.numberSet("hexes");
    counters = new HashSet<>(row.words("counters"));
    within = row.number("within");
  }

  @Override
  public Timing timing() {
    return Timing.WATCHED;
  }

  @Override
  public boolean holds(Rules rules, Position position) {
    Set<Integer> own = hexesOf(position, piece -> rules.game.fightsFor(piece).equals(side));
    Set<Integer> near = hexesOf(position, piece -> counters.contains(piece.counter));
    return !Collections.disjoint(own, hexes)
        || near.stream().anyMatch(
            one -> own.stream().anyMatch(other -> rules.board.distance(one, other) <= within));
  }

  private static Set<Integer> hexesOf(Position position, Predicate<Piece> counts) {
    return position.pieces.values()
        .stream()
        .filter(counts)
        .map(piece -> piece.place.hex)
        .filter(hex -> hex != Place.NO_HEX)
        .collect(Collectors.toSet());
  }
}
