package vmod.core;

import java.util.Collections;
import java.util.List;
import java.util.Set;

/** A line on what the enemy sees of some units. `builder/rules/sight.py` has the same rule. */
public final class Sight {
  /** `TOP` is all of the top unit of a stack, and a mask for the others. */
  public enum Seen { ALL, TOP, MASK, NOTHING }

  public final Seen seen;
  public final Set<String> counters;
  /** An enemy that begins one of `phases` so near reveals the unit. No phases stand for all. */
  public final int within;
  public final Set<Integer> phases;
  /** Whether finding one of its units reveals them all. */
  public final boolean together;
  private final List<String> statuses;
  private final boolean untilReleased;
  private final String option;

  public Sight(Row row) {
    seen = Row.constant(Seen.class, row.text("seen"));
    counters = Set.copyOf(row.words("counters"));
    within = row.number("within");
    phases = row.numberSet("phases");
    together = row.flag("together");
    statuses = row.words("statuses");
    untilReleased = row.flag("untilReleased");
    option = row.text("option");
  }

  public boolean isOn(Position position) {
    return position.isOn(option);
  }

  /** The first that fits a unit which has not been revealed, or null. */
  public static Sight of(List<Sight> lines, Position position, Piece piece) {
    for (Sight line : lines) {
      if (line.counters.contains(piece.counter) && line.isOn(position)
          && (line.statuses.isEmpty() || !Collections.disjoint(line.statuses, piece.statuses))
          && (!line.untilReleased || "held".equals(piece.call))) {
        return line;
      }
    }
    return null;
  }
}
