package vmod.core.field;

import static vmod.core.field.Points.POINT;
import static vmod.core.field.Points.UNKNOWN;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import vmod.core.Row;

/** A stacking limit. Of those of one subject, the last that fits the hex counts. */
final class StackLimit {
  final boolean passing;
  private final ChartLine line;
  private final int limit;
  /** UNKNOWN where units are counted. */
  private final int factor;
  private final int subject;

  StackLimit(Row row) {
    line = new ChartLine(row.child("line"));
    limit = row.number("limit");
    factor = row.number("factor");
    passing = row.flag("passing");
    subject = row.number("subject");
  }

  /** The limit that these units of one side would break, with the friends in the hex; or null. */
  static Breach overstacking(Situation situation, int hex, List<Unit> arriving, boolean passing) {
    Map<Integer, StackLimit> limits = new TreeMap<>();
    for (StackLimit each : situation.rules.stacking) {
      if (ChartLine.has(each.line.entered, situation.terrain(hex))
          && each.line.scope.holdsNow(situation)) {
        limits.put(each.subject, each);
      }
    }
    String side = arriving.get(0).side;
    List<Unit> stack = Lists.filter(
        situation.stack(hex), unit -> unit.side.equals(side) && !unit.isAmong(arriving));
    stack.addAll(arriving);
    for (StackLimit each : limits.values()) {
      List<Unit> counted = Lists.filter(stack, unit -> each.line.scope.covers(situation, unit));
      int total = Lists.sum(
          counted, unit -> each.factor == UNKNOWN ? POINT : Math.max(unit.factor(each.factor), 0));
      if (total > each.limit && (each.passing || !passing)
          && Lists.any(counted, unit -> unit.isAmong(arriving))) {
        String what = each.factor == UNKNOWN ? " units" : " stacking points";
        String text = situation.name(hex) + " would hold " + Points.shown(total) + what
            + "; the limit is " + Points.shown(each.limit);
        boolean doubtful = each.line.entered != 0 && situation.rules.map.inferred.contains(hex);
        return new Breach("overstacked", text, each.line.rule, doubtful);
      }
    }
    return null;
  }
}
