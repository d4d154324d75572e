package vmod.core;

import java.util.Collections;
import java.util.Set;

/** Some units. An empty side, set of commanders or set of statuses lets every unit pass. */
final class Selector {
  final String side;
  private final boolean everyone;
  private final Set<String> only;
  private final Set<String> without;
  private final Set<String> commanders;
  private final Set<String> statuses;
  private final Set<String> unless;

  Selector(Row row) {
    side = row.text("side");
    everyone = row.flag("everyone");
    only = Set.copyOf(row.words("only"));
    without = Set.copyOf(row.words("without"));
    commanders = Set.copyOf(row.words("commanders"));
    statuses = Set.copyOf(row.words("statuses"));
    unless = Set.copyOf(row.words("unless"));
  }

  /** By what never changes. */
  boolean names(GameRules game, String counter) {
    return (everyone || only.contains(counter)) && !without.contains(counter)
        && (side.isEmpty() || side.equals(game.counter(counter).side));
  }

  boolean selects(GameRules game, Piece piece) {
    return piece.isUnit() && names(game, piece.counter)
        && (commanders.isEmpty() || commanders.contains(piece.attached))
        && (statuses.isEmpty() || !Collections.disjoint(statuses, piece.statuses))
        && Collections.disjoint(unless, piece.statuses);
  }
}
