package vmod.core.field;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What a result still asks of the players. It compares the battle's units as they were with the map
 * as it is, so it does not matter how or when a player carries it out.
 */
public final class Aftermath {
  private final Situation situation;
  private final Retreats rules;
  private final Result result;
  private final Party attack;
  private final Party defence;

  public Aftermath(Situation situation, Battle battle, Result result) {
    this.situation = situation;
    this.result = result;
    rules = situation.rules.combat.retreats;
    attack = new Party(situation, battle.closeAttackers(situation), result.attacker, Unit.ATTACK);
    defence = new Party(situation, battle.closeDefenders(), result.defender, Unit.DEFENCE);
  }

  /** At most one for each side, the defenders' first. A side's losses precede its retreat. */
  public List<Duty> duties() {
    return Lists.filter(
        Arrays.asList(duty(defence, attack), duty(attack, defence)), Objects::nonNull);
  }

  private Duty duty(Party party, Party other) {
    Duty own = ownLosses(party, other);
    if (own != null) {
      return own;
    }
    if (party.loss.exchange && !Party.takers(party.alive).isEmpty()) {
      if (ownLosses(other, party) != null) {
        return null;
      }
      int owed = other.strengthLost() - party.strengthLost();
      if (owed > 0 && (!other.loss.exchange || other.isWeakerThan(party))) {
        return new Duty("strength", Party.takers(party.alive), owed);
      }
    }
    return retreat(party);
  }

  private static Duty ownLosses(Party party, Party other) {
    boolean isOutweighed = party.loss.exchange && other.loss.exchange && party.isWeakerThan(other);
    if (!party.alive.isEmpty() && (party.loss.eliminated || isOutweighed)) {
      return new Duty("eliminate", party.alive, 0);
    }
    List<Unit> takers = Party.takers(party.alive);
    for (Unit unit : takers) {
      int owed = party.loss.stepsEach - party.stepsLost.get(unit.id);
      if (owed > 0) {
        return new Duty("steps", List.of(unit), owed);
      }
    }
    return takers.isEmpty() || party.stepsOwed() <= 0
        ? null
        : new Duty("steps", takers, party.stepsOwed());
  }

  private Duty retreat(Party party) {
    int length = party.loss.retreat;
    if (length == 0 || party.unmoved.isEmpty()) {
      return null;
    }
    List<Unit> free =
        Lists.filter(party.unmoved, unit -> !rules.retreats(situation, unit, length).isEmpty());
    if (!free.isEmpty()) {
      return new Duty("retreat", free, length);
    }
    if ("eliminated".equals(rules.blocked)) {
      return new Duty("eliminate", party.unmoved, 0);
    }
    List<Unit> takers = Party.takers(party.unmoved);
    boolean pays = "step".equals(rules.blocked) && !takers.isEmpty() && party.stepsOwed() == 0;
    return pays ? new Duty("steps", takers, 1) : null;
  }

  /** The hexes that this unit has yet to retreat. */
  int retreatLength(Unit unit) {
    return Lists.sum(
        List.of(attack, defence), party -> unit.isAmong(party.unmoved) ? party.loss.retreat : 0);
  }

  /** Where each winner may go, by id. */
  public Map<String, Map<Integer, Way>> advances() {
    Map<String, Map<Integer, Way>> found = new LinkedHashMap<>();
    for (Party party : rules.defendersAdvance ? List.of(attack, defence) : List.of(attack)) {
      Party other = party == attack ? defence : attack;
      int gone = party.alive.size() - party.unmoved.size();
      if (party.loss.retreat > 0 || other.loss.isNothing() || gone >= rules.mostAdvancing) {
        continue;
      }
      List<Integer> emptied = Lists.map(other.before, unit -> unit.hex);
      for (Unit unit :
          Lists.filter(party.unmoved, each -> rules.advancing.covers(situation, each))) {
        found.put(unit.id, rules.advances(situation, unit, emptied, result.advance));
      }
    }
    found.values().removeIf(Map::isEmpty);
    return found;
  }

  /** Its kind is eliminate, steps, strength or retreat. The amount is what is still owed. */
  public static final class Duty {
    public final String kind;
    public final List<Unit> units;
    public final int amount;

    Duty(String kind, List<Unit> units, int amount) {
      this.kind = kind;
      this.units = units;
      this.amount = amount;
    }
  }
}
