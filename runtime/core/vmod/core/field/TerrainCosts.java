package vmod.core.field;

import static vmod.core.field.Points.POINT;
import static vmod.core.field.Points.UNLIMITED;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;

/** What terrain costs one unit. */
final class TerrainCosts {
  private final Situation situation;
  private final MovementRules movement;
  private final List<MovementRules.Cost> costs = new ArrayList<>();
  private final List<ChartLine> stops = new ArrayList<>();
  private final int whole;
  private final Map<List<Long>, Price> prices = new HashMap<>();

  TerrainCosts(Situation situation, Unit unit) {
    this.situation = situation;
    movement = situation.rules.movement;
    if (movement != null) {
      costs.addAll(Lists.filter(movement.costs, each -> each.line.scope.covers(situation, unit)));
      stops.addAll(Lists.filter(movement.stops, each -> each.scope.covers(situation, unit)));
    }
    boolean takesAll = Lists.any(costs, each -> each.amount == UNLIMITED);
    whole = takesAll ? Math.max(MovementRules.allowance(situation, unit), 0) : 0;
  }

  /** Equal for units that pay the same. */
  Object profile() {
    return List.of(whole, costs);
  }

  Price price(int from, int to) {
    Terrains step = situation.terrains(from, to);
    return prices.computeIfAbsent(
        List.of(step.left, step.hexside, step.entered), key -> price(step));
  }

  private Price price(Terrains step) {
    Map<Integer, Map<String, MovementRules.Cost>> chosen = new TreeMap<>();
    for (MovementRules.Cost each : Lists.filter(costs, cost -> cost.line.fits(step))) {
      Map<String, MovementRules.Cost> kinds =
          chosen.computeIfAbsent(each.subject, key -> new HashMap<>());
      kinds.remove("no");
      kinds.put(each.kind, each);
    }
    Function<String, List<MovementRules.Cost>> ofKind = kind
        -> Lists.filter(Lists.map(chosen.values(), kinds -> kinds.get(kind)), Objects::nonNull);
    List<MovementRules.Cost> hexes = ofKind.apply("hex");
    long cost = !hexes.isEmpty() ? 0 : movement == null ? POINT : movement.usualCost;
    for (MovementRules.Cost each : hexes) {
      cost = Math.min(movement.sums ? cost + each.amount : Math.max(cost, each.amount), UNLIMITED);
    }
    for (MovementRules.Cost each : ofKind.apply("road")) {
      cost = Math.min(cost, each.amount);
    }
    for (MovementRules.Cost each : ofKind.apply("times")) {
      cost = cost == UNLIMITED ? cost : Math.min(cost * each.amount / POINT, UNLIMITED);
    }
    for (MovementRules.Cost each : ofKind.apply("add")) {
      cost += each.amount;
    }
    List<MovementRules.Cost> barred = ofKind.apply("no");
    return new Price(cost >= UNLIMITED ? whole : (int) cost,
        Lists.first(stops, each -> each.fits(step)), barred.isEmpty() ? null : barred.get(0).line);
  }

  /** A line that is null does not apply. */
  static final class Price {
    final int cost;
    final ChartLine stop;
    final ChartLine barrier;

    Price(int cost, ChartLine stop, ChartLine barrier) {
      this.cost = cost;
      this.stop = stop;
      this.barrier = barrier;
    }
  }
}
