package vmod.core;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A number that a position shows. `builder/rules/terms.py` explains its parts. */
final class Measure {
  private final String of;
  private final Selector selector;
  private final List<Set<String>> formations;
  private final int each;
  private final Set<String> names;
  private final String track;

  Measure(Row row) {
    of = row.text("of");
    selector = new Selector(row.child("selector"));
    formations = row.all("formation", formation -> Set.copyOf(formation.words("members")));
    each = row.number("each");
    names = Set.copyOf(row.words("names"));
    track = row.text("track");
  }

  int value(Rules rules, Position position) {
    if ("track".equals(of)) {
      int shown = names.contains(position.tracks.get(track)) ? 1 : 0;
      return names.isEmpty() ? position.numberOn(track) : shown;
    }
    if ("hexes".equals(of)) {
      return (int) names.stream()
          .filter(name -> position.holders.get(name).equals(selector.side))
          .count();
    }
    Map<String, Integer> found = byCounter(rules, position);
    if (formations.isEmpty()) {
      return found.values().stream().mapToInt(count -> count).sum();
    }
    return (int) formations.stream()
        .filter(members
            -> members.stream().mapToInt(id -> found.getOrDefault(id, 0)).sum()
                >= needed(position, members))
        .count();
  }

  private long needed(Position position, Set<String> members) {
    return each > 0 ? each
                    : Math.max(1,
                        position.pieces.values()
                            .stream()
                            .filter(piece -> members.contains(piece.counter))
                            .count());
  }

  private Map<String, Integer> byCounter(Rules rules, Position position) {
    Map<String, Integer> found = new HashMap<>();
    if ("steps-lost".equals(of)) {
      found.putAll(position.lost);
      found.keySet().removeIf(id -> !selector.names(rules.game, id));
      return found;
    }
    for (Piece piece : selector.selected(rules, position).values()) {
      if (selector.box != null || piece.isOnMap()) {
        found.merge(piece.counter + piece.marker, 1, Integer::sum);
      }
    }
    return found;
  }
}
