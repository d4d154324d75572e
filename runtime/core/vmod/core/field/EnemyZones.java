package vmod.core.field;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The zones of control that hinder one side in `movement`, `retreat` or `supply`. */
final class EnemyZones {
  private final Situation situation;
  private final String side;
  private final String purpose;
  private final String mover;
  private final Map<Integer, List<Integer>> known = new HashMap<>();

  EnemyZones(Situation situation, String side, String purpose, String mover) {
    this.situation = situation;
    this.side = side;
    this.purpose = purpose;
    this.mover = mover;
  }

  /** The hexes from which enemies control this one. */
  List<Integer> on(int hex) {
    return known.computeIfAbsent(hex, this::controlling);
  }

  private List<Integer> controlling(int hex) {
    ZoneRules zones = situation.rules.zones;
    List<Integer> found = new ArrayList<>();
    Predicate<Unit> isFriend = unit -> unit.side.equals(side) && !unit.id.equals(mover);
    if (zones == null
        || zones.friendsCancel.contains(purpose) && Lists.any(situation.stack(hex), isFriend)) {
      return found;
    }
    for (int near : situation.rules.map.neighbours(hex)) {
      for (Unit unit : situation.stack(near)) {
        if (!unit.side.equals(side) && zones.exertedBy.covers(situation, unit)
            && ChartLine.barrier(situation, zones.barriers, unit, near, hex) == null) {
          found.add(near);
        }
      }
    }
    return found;
  }
}
