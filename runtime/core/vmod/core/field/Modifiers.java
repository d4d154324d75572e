package vmod.core.field;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Which modifiers apply to a battle. */
final class Modifiers {
  private final Situation situation;
  private final Battle battle;
  private final List<Unit> attackers;
  private final List<Modifier> lines;

  Modifiers(Situation situation, Battle battle) {
    this.situation = situation;
    this.battle = battle;
    attackers = battle.closeAttackers(situation);
    lines = Lists.filter(situation.rules.combat.modifiers,
        each -> each.suits(situation, attackers, battle.closeDefenders()));
  }

  List<Modifier> ofAttacker(Unit unit, int strength) {
    List<Integer> beside = battle.hexesBeside(situation, unit);
    List<Terrains> steps = beside.isEmpty()
        ? Lists.map(battle.hexes,
            hex -> new Terrains(situation.terrain(unit.hex), 0, situation.terrain(hex)))
        : Lists.map(beside, hex -> situation.terrains(unit.hex, hex));
    Predicate<Modifier> applies = each
        -> "attack".equals(each.kind) && each.line.scope.covers(situation, unit)
        && Lists.any(steps, each.line::fits);
    return Modifier.strongest(Lists.filter(lines, applies), strength);
  }

  /** Those of one kind that these defenders have in this hex, to change `value`. */
  List<Modifier> ofHex(String kind, int hex, List<Unit> units, int value) {
    Predicate<Modifier> applies = each
        -> each.kind.equals(kind)
        && Lists.any(units, unit -> each.line.scope.covers(situation, unit)) && fits(each, hex);
    List<Modifier> fitting = Lists.filter(lines, applies);
    return "line".equals(kind) ? fitting : Modifier.strongest(fitting, value);
  }

  List<Modifier> ofHex(String kind, int hex) {
    return ofHex(kind, hex, Lists.filter(battle.defenders, unit -> unit.hex == hex), 0);
  }

  private boolean fits(Modifier modifier, int hex) {
    if (!modifier.line.dependsOnAttackers()) {
      return modifier.line.fits(new Terrains(0, 0, situation.terrain(hex)));
    }
    Set<Boolean> fits = new HashSet<>();
    for (Unit unit : attackers) {
      for (int attacked : battle.hexesBeside(situation, unit)) {
        if (attacked == hex || "whole-attack".equals(modifier.crossing)) {
          fits.add(modifier.line.fits(situation.terrains(unit.hex, attacked)));
        }
      }
    }
    return fits.contains(true) && ("any".equals(modifier.crossing) || !fits.contains(false));
  }
}
