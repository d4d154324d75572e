package vmod.core.field;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Whether the units of a battle may take part. Odds that are too low are for `Odds` to tell. */
public final class BattleJudge {
  private final Situation situation;
  private final CombatRules combat;
  private final Battle battle;
  private final List<Breach> found = new ArrayList<>();

  private BattleJudge(Situation situation, Battle battle) {
    this.situation = situation;
    this.battle = battle;
    combat = situation.rules.combat;
  }

  /** `earlier` are the other battles of this phase. Null if it is allowed. */
  public static Breach judge(Situation situation, Battle battle, List<Battle> earlier) {
    if (situation.rules.combat == null) {
      return null;
    }
    BattleJudge judge = new BattleJudge(situation, battle);
    judge.timing(earlier);
    judge.reach();
    return Lists.first(judge.found, Objects::nonNull);
  }

  private void timing(List<Battle> earlier) {
    Unit stranger = Lists.first(battle.attackers, unit -> !unit.side.equals(situation.side));
    String actor = stranger == null ? situation.side : stranger.side;
    found.add(situation.outOfTurn(actor, combat.phases, "attack", combat.rule));
    for (Unit unit : battle.attackers) {
      if (combat.attackOnce && Lists.any(earlier, each -> unit.isAmong(each.attackers))) {
        again(unit.kind.name + " has already attacked");
      }
    }
    for (Unit unit : battle.defenders) {
      if (combat.defendOnce && Lists.any(earlier, each -> unit.isAmong(each.defenders))) {
        again(unit.kind.name + " has already defended");
      }
    }
    for (int hex : battle.hexes) {
      if (combat.hexOnce && Lists.any(earlier, each -> each.hexes.contains(hex))) {
        again(situation.name(hex) + " has already been attacked");
      }
    }
  }

  private void reach() {
    if (battle.hexes.size() > combat.mostHexes) {
      illegal("it attacks " + battle.hexes.size() + " hexes; the limit is " + combat.mostHexes);
    }
    Set<Integer> reached = new HashSet<>();
    battle.attackers.forEach(unit -> reached.addAll(reachOf(unit)));
    for (int hex : battle.hexes) {
      if (!Lists.any(battle.defenders, unit -> unit.hex == hex)) {
        illegal("nobody defends " + situation.name(hex));
      } else if (!reached.contains(hex)) {
        illegal("no attacker reaches " + situation.name(hex));
      }
    }
    for (Unit unit : Battle.declare(situation, battle.attackers, battle.hexes).defenders) {
      if (combat.wholeHex && !unit.isAmong(battle.defenders)) {
        illegal(unit.kind.name + " must defend too");
      }
    }
    for (Unit unit : battle.defenders) {
      if (!battle.hexes.contains(unit.hex) && !battle.canSupport(situation, unit)) {
        illegal(unit.kind.name + " cannot support the defence");
      }
    }
  }

  private List<Integer> reachOf(Unit unit) {
    HexMap map = situation.rules.map;
    String name = unit.kind.name;
    CombatRules.Support support = combat.supportOf(situation, unit);
    String rule = support == null ? combat.rule : support.rule;
    List<Integer> beside = battle.hexesBeside(situation, unit);
    List<Integer> own = beside.isEmpty() ? battle.hexesInRange(situation, unit) : beside;
    Integer touched = Lists.first(battle.hexes, hex -> map.areAdjacent(unit.hex, hex));
    if (own.isEmpty() && touched != null) {
      ChartLine line = ChartLine.barrier(situation, combat.barriers, unit, unit.hex, touched);
      boolean doubtful = map.inferred.contains(unit.hex) || map.inferred.contains(touched);
      found.add(new Breach("illegal-attack", line.name + " bars " + name, line.rule, doubtful));
    } else if (own.isEmpty()) {
      found.add(new Breach("illegal-attack", name + " is too far away", rule));
    } else if (support != null && !support.alone && battle.closeAttackers(situation).isEmpty()) {
      found.add(new Breach("illegal-attack", name + " may not attack alone", rule));
    }
    return own;
  }

  private void again(String text) {
    found.add(new Breach("second-attack", text, combat.rule));
  }

  private void illegal(String text) {
    found.add(new Breach("illegal-attack", text, combat.rule));
  }
}
