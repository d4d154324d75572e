package vmod.core.field;

import static vmod.core.field.Points.UNKNOWN;
import static vmod.core.field.Points.UNLIMITED;

import java.util.Collections;
import java.util.List;

/** What enemy zones do to one moving unit. */
final class ZoneEffects {
  String rule = "";
  private final EnemyZones zones;
  private final boolean sameUnit;
  private int stop;
  private int enter;
  private int leave;
  private int between;

  ZoneEffects(Situation situation, Unit unit) {
    zones = new EnemyZones(situation, unit.side, "movement", unit.id);
    ZoneRules rules = situation.rules.zones;
    sameUnit = rules != null && rules.sameUnit;
    for (ZoneRules.Costs each : rules == null ? List.<ZoneRules.Costs>of() : rules.costs) {
      if (each.scope.covers(situation, unit)) {
        rule = each.rule;
        stop = each.stop == UNKNOWN ? stop : each.stop;
        enter = each.enter == UNKNOWN ? enter : each.enter;
        leave = each.leave == UNKNOWN ? leave : each.leave;
        between = each.between == UNKNOWN ? between : each.between;
      }
    }
  }

  boolean locks(int hex) {
    return leave == UNLIMITED && !zones.on(hex).isEmpty();
  }

  /** What they add to a step; null if they forbid it. */
  Step step(int from, int to) {
    List<Integer> behind = zones.on(from);
    List<Integer> ahead = zones.on(to);
    long cost = (behind.isEmpty() ? 0L : leave) + (ahead.isEmpty() ? 0 : enter);
    if (!behind.isEmpty() && !ahead.isEmpty()
        && !(sameUnit && Collections.disjoint(behind, ahead))) {
      cost += between;
    }
    return cost >= UNLIMITED ? null : new Step((int) cost, !ahead.isEmpty() && stop != 0);
  }
}
