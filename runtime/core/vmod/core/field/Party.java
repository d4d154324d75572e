package vmod.core.field;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The attackers or the defenders of a battle, as they were and as they are. */
final class Party {
  final List<Unit> before;
  final Result.Loss loss;
  final List<Unit> alive = new ArrayList<>();
  final List<Unit> unmoved = new ArrayList<>();
  final Map<String, Integer> stepsLost = new HashMap<>();
  private final int factor;

  Party(Situation situation, List<Unit> before, Result.Loss loss, int factor) {
    this.before = before;
    this.loss = loss;
    this.factor = factor;
    for (Unit was : before) {
      Unit now = situation.units.get(was.id);
      stepsLost.put(was.id,
          now == null ? Math.max(was.kind.steps - was.losses, 1)
                      : Math.max(now.losses - was.losses, 0));
      if (now != null) {
        alive.add(now);
      }
      if (now != null && now.hex == was.hex) {
        unmoved.add(now);
      }
    }
  }

  private int strength(List<Unit> units) {
    return Lists.sum(units, unit -> Math.max(unit.factor(factor), 0));
  }

  int strengthLost() {
    return strength(before) - strength(alive);
  }

  boolean isWeakerThan(Party other) {
    return strength(before) <= other.strength(other.before);
  }

  /** Of those that the owner shares out. */
  int stepsOwed() {
    return loss.steps - Lists.sum(stepsLost.values(), lost -> Math.max(lost - loss.stepsEach, 0));
  }

  static List<Unit> takers(List<Unit> units) {
    return Lists.filter(units, unit -> unit.kind.steps != 0);
  }
}
