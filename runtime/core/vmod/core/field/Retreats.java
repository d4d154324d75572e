package vmod.core.field;

import static vmod.core.field.Points.UNKNOWN;

import java.util.List;
import java.util.Map;
import vmod.core.Row;

/** Where a unit may retreat or advance after a battle. */
final class Retreats {
  final String retreatRule;
  final String blocked;
  final String advanceRule;
  final Scope advancing;
  final int mostAdvancing;
  final boolean defendersAdvance;
  private final boolean intoZones;
  private final boolean overstack;
  private final List<ChartLine> barriers;

  Retreats(Row retreat, Row advance) {
    retreatRule = retreat.text("rule");
    blocked = retreat.text("blocked");
    intoZones = retreat.flag("into_zones");
    overstack = retreat.flag("overstack");
    barriers = ChartLine.all(retreat, "barriers");
    advanceRule = advance.text("rule");
    advancing = new Scope(advance.child("scope"));
    mostAdvancing = advance.number("units");
    defendersAdvance = advance.flag("defenders");
  }

  /** The hexes, exactly so far away, in which its retreat may end. */
  Map<Integer, Way> retreats(Situation situation, Unit unit, int length) {
    TerrainCosts costs = new TerrainCosts(situation, unit);
    EnemyZones zones = new EnemyZones(situation, unit.side, "retreat", unit.id);
    Map<Integer, Way> around = situation.rules.map.byHexes(unit.hex, length, UNKNOWN);
    Step.Rule rule = (from, to) -> {
      boolean isAway = around.containsKey(to) && around.get(to).cost > around.get(from).cost;
      boolean isOpen = isAway && canEnter(situation, unit, costs, from, to)
          && ChartLine.barrier(situation, barriers, unit, from, to) == null;
      return isOpen && (intoZones || zones.on(to).isEmpty()) ? Step.ONE_HEX : null;
    };
    Map<Integer, Way> ways = situation.rules.map.search(unit.hex, length, rule, UNKNOWN);
    ways.values().removeIf(way -> way.cost != length || !overstack && isFull(situation, unit, way));
    return ways;
  }

  /** An advance enters one of the `emptied` hexes first. Beyond that, enemy zones stop it. */
  Map<Integer, Way> advances(Situation situation, Unit unit, List<Integer> emptied, int length) {
    TerrainCosts costs = new TerrainCosts(situation, unit);
    EnemyZones zones = new EnemyZones(situation, unit.side, "movement", "");
    Step.Rule rule = (from, to) -> {
      boolean isFirst = from == unit.hex;
      boolean isOpen =
          (!isFirst || emptied.contains(to)) && canEnter(situation, unit, costs, from, to);
      return isOpen ? new Step(1, !isFirst && !zones.on(to).isEmpty()) : null;
    };
    Map<Integer, Way> ways = situation.rules.map.search(unit.hex, length, rule, UNKNOWN);
    ways.values().removeIf(way -> way.cost == 0 || isFull(situation, unit, way));
    return ways;
  }

  private static boolean canEnter(
      Situation situation, Unit unit, TerrainCosts costs, int from, int to) {
    return situation.isInPlay(to) && !situation.hasEnemy(to, unit.side)
        && costs.price(from, to).barrier == null;
  }

  private static boolean isFull(Situation situation, Unit unit, Way way) {
    return StackLimit.overstacking(situation, way.hex, List.of(unit), false) != null;
  }
}
