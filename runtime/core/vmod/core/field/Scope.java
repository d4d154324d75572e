package vmod.core.field;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import vmod.core.Row;

/** The units that a line of the rules applies to, and when. */
final class Scope {
  private final Set<Integer> excluded;
  private final List<String> statuses;
  private final List<String> without;
  private final List<List<String>> needs;

  Scope(Row row) {
    excluded = row.numberSet("excluded");
    statuses = row.words("statuses");
    without = row.words("without");
    needs = Lists.map(row.children("needs"), need -> need.words("facts"));
  }

  boolean holdsNow(Situation situation) {
    return !Lists.any(needs, need -> Collections.disjoint(need, situation.facts));
  }

  boolean covers(Situation situation, Unit unit) {
    return !excluded.contains(unit.kind.number)
        && (statuses.isEmpty() || !Collections.disjoint(statuses, unit.statuses))
        && Collections.disjoint(without, unit.statuses) && holdsNow(situation);
  }
}
