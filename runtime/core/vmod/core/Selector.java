package vmod.core;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Some units or markers. `builder/rules/terms.py` explains its parts. */
final class Selector {
  final String side;
  /** Null unless it names one. */
  final Place box;
  private final boolean everyone;
  private final Set<String> only;
  private final Set<String> without;
  private final Set<String> commanders;
  private final Set<String> statuses;
  private final Set<String> unless;
  private final Set<String> markers;
  private final Area area;
  private final Set<String> exits;

  Selector(Row row) {
    side = row.text("side");
    everyone = row.flag("everyone");
    only = Set.copyOf(row.words("only"));
    without = Set.copyOf(row.words("without"));
    commanders = Set.copyOf(row.words("commanders"));
    statuses = Set.copyOf(row.words("statuses"));
    unless = Set.copyOf(row.words("unless"));
    markers = Set.copyOf(row.words("markers"));
    area = row.optional("area", Area::new);
    box = row.has("box") ? new Place(row.text("box")) : null;
    exits = Set.copyOf(row.words("exits"));
  }

  /** By what never changes. */
  boolean names(GameRules game, String counter) {
    return (everyone || only.contains(counter)) && !without.contains(counter)
        && (side.isEmpty() || side.equals(game.counter(counter).side));
  }

  /** Wherever it is. */
  boolean fits(GameRules game, Piece piece) {
    if (!markers.isEmpty()) {
      return markers.contains(piece.marker);
    }
    return piece.isUnit() && names(game, piece.counter)
        && (commanders.isEmpty() || commanders.contains(piece.attached))
        && (statuses.isEmpty() || !Collections.disjoint(statuses, piece.statuses))
        && Collections.disjoint(unless, piece.statuses);
  }

  boolean selects(Rules rules, Position position, String id) {
    return fits(rules.game, position.pieces.get(id)) && isThere(rules, position).test(id);
  }

  Map<String, Piece> selected(Rules rules, Position position) {
    Predicate<String> isThere = isThere(rules, position);
    Map<String, Piece> found = new LinkedHashMap<>();
    position.pieces.forEach((id, piece) -> {
      if (fits(rules.game, piece) && isThere.test(id)) {
        found.put(id, piece);
      }
    });
    return found;
  }

  private Predicate<String> isThere(Rules rules, Position position) {
    if (box != null) {
      return id
          -> position.pieces.get(id).place.equals(box)
          && (exits.isEmpty() || exits.contains(position.exits.getOrDefault(id, "")));
    }
    if (area == null) {
      return id -> true;
    }
    IntPredicate covers = area.covering(rules, position);
    return id
        -> position.pieces.get(id).isOnMap() && covers.test(position.pieces.get(id).place.hex);
  }
}
