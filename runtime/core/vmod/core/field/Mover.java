package vmod.core.field;

import static vmod.core.field.Points.POINT;
import static vmod.core.field.Points.UNKNOWN;
import static vmod.core.field.Points.UNLIMITED;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Where one unit can go, and whether a move of it is allowed. */
public final class Mover {
  public final int allowance;
  public final int left;
  private final Situation situation;
  private final HexMap map;
  private final MovementRules movement;
  private final Unit unit;
  private final TerrainCosts costs;
  private final ZoneEffects zones;
  private final boolean jams;
  private final Set<Integer> free;

  public Mover(Situation situation, Unit unit) {
    this(situation, unit, Set.of());
  }

  /** Steps into or out of the free hexes cost next to nothing. */
  private Mover(Situation situation, Unit unit, Set<Integer> free) {
    this.free = free;
    this.situation = situation;
    this.unit = unit;
    map = situation.rules.map;
    movement = situation.rules.movement;
    costs = new TerrainCosts(situation, unit);
    zones = new ZoneEffects(situation, unit);
    allowance = MovementRules.allowance(situation, unit);
    left = Math.max(allowance - unit.spent, 0);
    jams = Lists.any(situation.rules.stacking, each -> each.passing);
  }

  /** Where these units may all end their move, each hex with the dearest of their ways. */
  public static Map<Integer, Way> reach(Situation situation, List<Unit> stack) {
    Map<Integer, Way> all = new Mover(situation, stack.get(0)).ways(UNKNOWN);
    for (Unit unit : stack.subList(1, stack.size())) {
      Map<Integer, Way> own = new Mover(situation, unit).ways(UNKNOWN);
      all.keySet().retainAll(own.keySet());
      all.replaceAll((hex, way) -> own.get(hex).cost > way.cost ? own.get(hex) : way);
    }
    all.keySet().removeIf(hex -> StackLimit.overstacking(situation, hex, stack, false) != null);
    return all;
  }

  private boolean isOpen(int hex) {
    return situation.isInPlay(hex) && !situation.hasEnemy(hex, unit.side);
  }

  /** A step as if there were no zones of control. */
  private Step overTerrain(int from, int to) {
    if (!isOpen(to)
        || jams && StackLimit.overstacking(situation, to, List.of(unit), true) != null) {
      return null;
    }
    TerrainCosts.Price price = costs.price(from, to);
    return price.barrier != null ? null : new Step(price.cost, price.stop != null);
  }

  private Step step(int from, int to) {
    if (free.contains(from) || free.contains(to)) {
      return isOpen(to) ? Step.ONE_HEX : null;
    }
    Step ground = overTerrain(from, to);
    Step extra = ground == null ? null : zones.step(from, to);
    return extra == null ? null : new Step(ground.cost + extra.cost, ground.stops || extra.stops);
  }

  private Step oneHex(int from, int to) {
    Step step = step(from, to);
    return step == null ? null : new Step(1, step.stops);
  }

  /** Every way that it may take, whether or not there is room at the end. */
  private Map<Integer, Way> ways(int goal) {
    if (movement == null || left == 0) {
      return new HashMap<>();
    }
    Map<Integer, Way> ways = map.search(unit.hex, left, this::step, goal);
    if (movement.minimum > 0 && unit.spent == 0) {
      for (Way way : map.search(unit.hex, movement.minimum, this::oneHex, UNKNOWN).values()) {
        int cost = 0;
        for (Way at = way; at.previous != null; at = at.previous) {
          cost += step(at.previous.hex, at.hex).cost;
        }
        ways.putIfAbsent(way.hex, new Way(way.hex, cost, true, way.previous));
      }
    }
    ways.remove(unit.hex);
    return ways;
  }

  /** Why the unit may not move now, wherever it would go; or null. */
  public Breach outOfTurn() {
    return movement == null
        ? null
        : situation.outOfTurn(unit.side, movement.phases, "move", movement.rule);
  }

  /** The move is taken to follow the cheapest way that the rules allow. */
  public Move judge(int to) {
    Way way = ways(to).get(to);
    Breach breach = outOfTurn();
    if (way != null) {
      int spent = Math.max(unit.spent + way.cost, way.stopped ? allowance : 0);
      breach =
          breach != null ? breach : StackLimit.overstacking(situation, to, List.of(unit), false);
      return new Move("move", way.hexes(), way.cost, Math.max(allowance - spent, 0),
          unit.movedTo(to, spent), breach);
    }
    Way straight = map.byHexes(unit.hex, UNLIMITED, to).get(to);
    List<Integer> hexes = straight != null ? straight.hexes() : List.of(unit.hex, to);
    if (allowance == UNKNOWN) {
      return new Move("move", hexes, UNKNOWN, UNKNOWN, unit.movedTo(to, unit.spent), breach);
    }
    Unit moved = unit.movedTo(to, Math.max(allowance, unit.spent));
    if (breach == null) {
      Breach found = whyNot(hexes, to);
      breach = new Breach(found.code, found.text, found.rule, restsOnInferred(to));
    }
    return new Move("move", hexes, UNKNOWN, 0, moved, breach);
  }

  /** Whether the move may be legal if the terrain that nobody has confirmed is wrong. */
  private boolean restsOnInferred(int to) {
    if (map.inferred.isEmpty()) {
      return false;
    }
    // The part of its move that ended in such a hex may have cost less, too.
    Unit start = map.inferred.contains(unit.hex) ? unit.movedTo(unit.hex, 0) : unit;
    return new Mover(situation, start, map.inferred).ways(to).containsKey(to);
  }

  /** Lifts one rule after another, until the move becomes possible. */
  private Breach whyNot(List<Integer> straight, int to) {
    String rule = movement.rule;
    if (situation.hasEnemy(to, unit.side)) {
      return new Breach("enemy-hex", "the enemy holds " + situation.name(to), rule);
    }
    if (!situation.isInPlay(to)) {
      return new Breach("outside-play-area", situation.name(to) + " is out of play", "");
    }
    if (left == 0) {
      return new Breach("too-far", "it has no movement points left", rule);
    }
    if (zones.locks(unit.hex)) {
      String text = "it may not leave an enemy zone of control";
      return new Breach("zone-of-control", text, zones.rule);
    }
    if (map.search(unit.hex, left, this::overTerrain, to).containsKey(to)) {
      String text = "an enemy zone of control is in the way";
      return new Breach("zone-of-control", text, zones.rule);
    }
    List<TerrainCosts.Price> prices = new ArrayList<>();
    for (int at = 1; at < straight.size(); at++) {
      prices.add(costs.price(straight.get(at - 1), straight.get(at)));
    }
    TerrainCosts.Price barred = Lists.first(prices, each -> each.barrier != null);
    // Far enough to tell what the move would cost, without searching the whole map.
    int limit = (int) Math.min(3L * (allowance + straight.size() * POINT), UNLIMITED);
    Way way = barred != null && prices.size() == 1
        ? null
        : map.search(unit.hex, limit, this::step, to).get(to);
    if (way != null) {
      String text = "it costs " + Points.shown(way.cost) + ", with " + Points.shown(left) + " left";
      return new Breach("too-far", text, rule);
    }
    if (barred != null) {
      String text = barred.barrier.name + " bars the way";
      return new Breach("prohibited-terrain", text, barred.barrier.rule);
    }
    TerrainCosts.Price stop =
        Lists.first(prices.subList(0, Math.max(prices.size() - 1, 0)), each -> each.stop != null);
    if (stop != null) {
      String text = "it must stop in " + stop.stop.name;
      return new Breach("prohibited-terrain", text, stop.stop.rule);
    }
    Breach full = StackLimit.overstacking(situation, to, List.of(unit), true);
    String text = "no way leads there within its allowance";
    return full != null ? full : new Breach("too-far", text, rule);
  }
}
