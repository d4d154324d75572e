package vmod.core.field;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Who is in supply, by which path, and which statuses follow. */
public final class Supply {
  private Supply() {}

  /** Whether any line holds at this moment. */
  public static boolean isTraced(Situation situation) {
    return Lists.any(situation.rules.supply, line -> line.scope.holdsNow(situation));
  }

  /** For each unit that needs supply, by id: the way from a source to it, or null. */
  public static Map<String, Way> paths(Situation now, String side) {
    // A phase in which units keep to the railways cuts nobody off.
    Situation situation = now.betweenPhases();
    List<Unit> own = Lists.filter(situation.units.values(), unit -> unit.side.equals(side));
    EnemyZones zones = new EnemyZones(situation, side, "supply", "");
    Map<String, Way> paths = new TreeMap<>();
    for (SupplyRule line : situation.rules.supply) {
      Set<Integer> sources = new HashSet<>(line.hexes);
      for (Unit unit : own) {
        boolean isCutOff = paths.containsKey(unit.id) && paths.get(unit.id) == null;
        if (line.units.contains(unit.kind.number) && !isCutOff) {
          sources.add(unit.hex);
        }
      }
      IntStream.range(0, line.terrain == 0 ? 0 : situation.rules.map.names.size())
          .filter(hex -> (situation.terrain(hex) & line.terrain) != 0)
          .forEach(sources::add);
      // One search serves all the units that terrain treats alike.
      Map<Object, Map<Integer, Way>> searched = new HashMap<>();
      for (Unit unit : own) {
        if (line.scope.covers(situation, unit) && paths.get(unit.id) == null) {
          Object key = List.of(new TerrainCosts(situation, unit).profile(),
              Lists.filter(line.barriers, each -> each.scope.covers(situation, unit)));
          searched.computeIfAbsent(key, unused -> line.ways(situation, unit, zones, sources));
          paths.put(unit.id, searched.get(key).get(unit.hex));
        }
      }
    }
    return paths;
  }

  /** Whether the moving side's statuses are marked, unasked, as this phase begins. */
  public static boolean isDue(Situation situation, boolean isFirstPhase) {
    List<Unit> own =
        Lists.filter(situation.units.values(), unit -> unit.side.equals(situation.side));
    return Lists.any(situation.rules.supply,
        line
        -> line.automatic && !line.gives.isEmpty()
            && Lists.any(own, unit -> line.scope.covers(situation, unit))
            && (line.phases.isEmpty() ? isFirstPhase : line.phases.contains(situation.phase)));
  }

  /** What marking one side's supply changes, in the order of the units' ids. */
  public static List<Change> changes(Situation situation, String side) {
    List<Change> changes = new ArrayList<>();
    paths(situation, side).forEach((id, way) -> {
      Unit unit = situation.units.get(id);
      List<SupplyRule> lines = Lists.filter(situation.rules.supply,
          line -> !line.gives.isEmpty() && line.scope.covers(situation, unit));
      List<String> marks = Lists.filter(unit.statuses,
          status
          -> Lists.any(lines, line -> line.gives.equals(status) || line.worse.contains(status)));
      if (!lines.isEmpty() && (way == null) == marks.isEmpty()) {
        SupplyRule last = lines.get(lines.size() - 1);
        changes.add(new Change(unit, way == null ? last.gives : "", marks, last.rule));
      }
    });
    return changes;
  }

  /** A unit that is in supply again gains "". */
  public static final class Change {
    public final Unit unit;
    public final String gains;
    public final List<String> loses;
    public final String rule;

    Change(Unit unit, String gains, List<String> loses, String rule) {
      this.unit = unit;
      this.gains = gains;
      this.loses = loses;
      this.rule = rule;
    }
  }
}
