package vmod.core.field;

import static vmod.core.field.Points.POINT;
import static vmod.core.field.Points.UNKNOWN;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A battle. Its units are as they stood when the dice were rolled; until then, as they stand. */
public final class Battle {
  public final List<Integer> hexes;
  public final List<Unit> attackers;
  /** Those outside `hexes` give support. */
  public final List<Unit> defenders;
  public final List<OwnModifier> modifiers;

  public Battle(List<Integer> hexes, List<Unit> attackers, List<Unit> defenders,
      List<OwnModifier> modifiers) {
    this.hexes = hexes;
    this.attackers = attackers;
    this.defenders = defenders;
    this.modifiers = modifiers;
  }

  /** A battle against every enemy in the hexes. */
  public static Battle declare(Situation situation, List<Unit> attackers, List<Integer> hexes) {
    List<Unit> enemies = new ArrayList<>();
    hexes.forEach(hex -> enemies.addAll(situation.stack(hex)));
    enemies.removeIf(unit -> unit.side.equals(attackers.get(0).side));
    enemies.sort(Comparator.comparing(unit -> unit.id));
    return new Battle(hexes, attackers, enemies, List.of());
  }

  /** The hexes with enemies that each of these units is beside, or has in range. */
  public static Set<Integer> targets(Situation situation, List<Unit> units) {
    Set<Integer> all = null;
    for (Unit unit : units) {
      CombatRules combat = situation.rules.combat;
      CombatRules.Support support = combat == null ? null : combat.supportOf(situation, unit);
      int range = support == null ? 1 : Math.max(unit.factor(support.range) / POINT, 1);
      Set<Integer> own =
          new TreeSet<>(situation.rules.map.byHexes(unit.hex, range, UNKNOWN).keySet());
      own.retainAll(all == null ? own : all);
      all = own;
    }
    all.removeIf(hex -> !situation.hasEnemy(hex, units.get(0).side));
    return all;
  }

  /** Those of these units that could join the defence from a distance. */
  public List<Unit> possibleSupport(Situation situation, List<Unit> units) {
    return Lists.filter(units,
        unit
        -> situation.rules.combat != null && !involves(unit)
            && !unit.side.equals(attackers.get(0).side) && canSupport(situation, unit));
  }

  boolean canSupport(Situation situation, Unit unit) {
    CombatRules.Support support = situation.rules.combat.supportOf(situation, unit);
    return support != null && support.defence != UNKNOWN
        && !hexesInRange(situation, unit).isEmpty();
  }

  /** Before the roll: with its units as they now stand, and whoever must defend with them. */
  public Battle asItStands(Situation situation) {
    UnaryOperator<List<Unit>> current = units
        -> Lists.filter(Lists.map(units, unit -> situation.units.get(unit.id)), Objects::nonNull);
    Battle now = new Battle(hexes, current.apply(attackers), current.apply(defenders), modifiers);
    now.defenders.removeIf(unit
        -> !hexes.contains(unit.hex)
            && (situation.rules.combat == null || !canSupport(situation, unit)));
    return now.attackers.isEmpty() || !isWhole(situation)
        ? now
        : now.joinedBy(declare(situation, now.attackers, hexes));
  }

  private static boolean isWhole(Situation situation) {
    return situation.rules.combat == null || situation.rules.combat.wholeHex;
  }

  public Battle joinedBy(Battle more) {
    return new Battle(joined(hexes, Lists.filter(more.hexes, hex -> !hexes.contains(hex))),
        joined(attackers, Lists.filter(more.attackers, unit -> !involves(unit))),
        joined(defenders, Lists.filter(more.defenders, unit -> !involves(unit))),
        joined(modifiers, more.modifiers));
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).collect(Collectors.toList());
  }

  /** The units that need not take part. */
  public List<Unit> mayLeave(Situation situation) {
    List<Unit> free = Lists.filter(defenders,
        unit -> !isWhole(situation) && defenders.size() > 1 || !hexes.contains(unit.hex));
    return attackers.size() > 1 ? joined(attackers, free) : free;
  }

  public Battle without(Unit unit) {
    Predicate<Unit> stays = each -> !each.id.equals(unit.id);
    return new Battle(
        hexes, Lists.filter(attackers, stays), Lists.filter(defenders, stays), modifiers);
  }

  public boolean involves(Unit unit) {
    return unit.isAmong(attackers) || unit.isAmong(defenders);
  }

  /** The attacked hexes that an attacker can reach without range. */
  List<Integer> hexesBeside(Situation situation, Unit unit) {
    List<ChartLine> barriers = situation.rules.combat.barriers;
    return Lists.filter(hexes,
        hex
        -> situation.rules.map.areAdjacent(unit.hex, hex)
            && ChartLine.barrier(situation, barriers, unit, unit.hex, hex) == null);
  }

  List<Integer> hexesInRange(Situation situation, Unit unit) {
    CombatRules.Support support = situation.rules.combat.supportOf(situation, unit);
    int range = support == null ? 0 : unit.factor(support.range) / POINT;
    Map<Integer, Way> near = situation.rules.map.byHexes(unit.hex, range, UNKNOWN);
    return Lists.filter(hexes, hex -> support != null && near.containsKey(hex));
  }

  /** The attackers, less those that only give support. */
  List<Unit> closeAttackers(Situation situation) {
    return Lists.filter(attackers,
        unit
        -> !hexesBeside(situation, unit).isEmpty()
            || situation.rules.combat.supportOf(situation, unit) == null);
  }

  List<Unit> closeDefenders() {
    return Lists.filter(defenders, unit -> hexes.contains(unit.hex));
  }

  /** One that the players add. Its kind is attack, defence, shift or die. */
  public static final class OwnModifier {
    public final String text;
    public final String kind;
    public final int amount;

    public OwnModifier(String text, String kind, int amount) {
      this.text = text;
      this.kind = kind;
      this.amount = amount;
    }
  }
}
