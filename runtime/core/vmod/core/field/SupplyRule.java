package vmod.core.field;

import static vmod.core.field.Points.POINT;
import static vmod.core.field.Points.UNKNOWN;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import vmod.core.Row;

/** One way to be in supply. */
final class SupplyRule {
  final String rule;
  final Scope scope;
  final Set<Integer> hexes;
  final long terrain;
  /** The numbers of the unit kinds that are sources. */
  final Set<Integer> units;
  final List<ChartLine> barriers;
  final String gives;
  final List<String> worse;
  final boolean automatic;
  final List<String> phases;
  private final int limit;
  private final boolean inPoints;
  private final long thenAlong;
  private final List<String> blockedBy;

  SupplyRule(Row row) {
    rule = row.text("rule");
    scope = new Scope(row.child("scope"));
    hexes = row.numberSet("hexes");
    terrain = Terrains.mask(row, "terrain");
    units = row.numberSet("units");
    barriers = ChartLine.all(row, "barriers");
    gives = row.text("gives");
    worse = row.words("worse");
    automatic = row.flag("automatic");
    phases = row.words("phases");
    limit = row.number("limit");
    inPoints = row.flag("in_points");
    thenAlong = Terrains.mask(row, "then_along");
    blockedBy = row.words("blocked_by");
  }

  /** The search runs from the sources outward, against the direction of the path. */
  Map<Integer, Way> ways(Situation situation, Unit unit, EnemyZones zones, Set<Integer> sources) {
    TerrainCosts costs = new TerrainCosts(situation, unit);
    Step.Rule step = (to, from) -> {
      if (!situation.isInPlay(to) || blockedBy.contains("zones") && !zones.on(to).isEmpty()
          || blockedBy.contains("units") && situation.hasEnemy(to, unit.side)) {
        return null;
      }
      TerrainCosts.Price price = costs.price(from, to);
      boolean isBarred = blockedBy.contains("terrain") && price.barrier != null
          || ChartLine.barrier(situation, barriers, unit, from, to) != null;
      return isBarred ? null : new Step(inPoints ? price.cost : POINT, false);
    };
    Step.Rule alongRoad = (to, from) -> {
      boolean isRoad = (situation.terrains(from, to).hexside & thenAlong) != 0;
      return isRoad && step.take(to, from) != null ? new Step(0, false) : null;
    };
    HexMap map = situation.rules.map;
    Collection<Way> starts = Lists.map(sources, Way::new);
    starts = thenAlong == 0 ? starts : map.search(starts, 0, alongRoad, UNKNOWN).values();
    return map.search(starts, limit, step, UNKNOWN);
  }
}
