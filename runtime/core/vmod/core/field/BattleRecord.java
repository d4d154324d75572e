package vmod.core.field;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;

/** A battle as a saved game holds it, in the fact `battle/NUMBER`. */
public final class BattleRecord {
  public final int number;
  /** The step and phase in which it was declared. */
  public final String moment;
  public Battle battle;
  /** Empty until it is rolled. */
  public List<Integer> dice = List.of();
  public String heading = "";
  /** The table's entry, or "". */
  public String entry = "";
  /** Whether its losses and retreats are done, so that only advances are left. */
  public boolean settled;
  public boolean rolled;

  public BattleRecord(int number, String moment, Battle battle) {
    this.number = number;
    this.moment = moment;
    this.battle = battle;
  }

  /** Null for a battle of units or hexes that the pack no longer has. */
  public static BattleRecord read(FieldRules rules, int number, String fact) {
    String[] fields = fact.split(";", -1);
    Function<String, Integer> hexOf = name -> rules.map.names.indexOf(Situation.spoken(name));
    Function<String, Unit> readUnit = text -> {
      String[] parts = text.split(",", -1);
      return new Unit(parts[0], rules.kinds.get(parts[1]), parts[2], hexOf.apply(parts[3]),
          Integer.parseInt(parts[4]), split(parts[5], " ", each -> each), 0);
    };
    Function<String, Battle.OwnModifier> readModifier = text -> {
      String[] parts = text.split(",", -1);
      return new Battle.OwnModifier(
          Situation.spoken(parts[0]), parts[1], Integer.parseInt(parts[2]));
    };
    Battle battle = new Battle(split(fields[1], " ", hexOf), split(fields[2], "\\|", readUnit),
        split(fields[3], "\\|", readUnit), split(fields[4], "\\|", readModifier));
    BattleRecord record = new BattleRecord(number, fields[0], battle);
    record.rolled = !"declared".equals(fields[5]);
    record.settled = "settled".equals(fields[5]);
    record.dice = split(fields[6], " ", Integer::valueOf);
    record.heading = Situation.spoken(fields[7]);
    record.entry = Situation.spoken(fields[8]);
    Predicate<Unit> isGone = unit -> unit.kind == null || unit.hex < 0;
    return battle.hexes.contains(-1) || Lists.any(battle.attackers, isGone)
            || Lists.any(battle.defenders, isGone)
        ? null
        : record;
  }

  private static <T> List<T> split(String text, String at, Function<String, T> read) {
    return Lists.map(text.isEmpty() ? List.of() : List.of(text.split(at)), read);
  }

  /** Hexes go by name, which outlasts a change to the board. */
  public String fact(FieldRules rules) {
    Function<Integer, String> hexName = hex -> escaped(rules.map.names.get(hex));
    Function<Unit, String> spellUnit = unit
        -> String.join(",", unit.id, unit.kind.id, unit.side, hexName.apply(unit.hex),
            "" + unit.losses, String.join(" ", unit.statuses));
    return String.join(";", moment, Lists.join(" ", battle.hexes, hexName),
        Lists.join("|", battle.attackers, spellUnit), Lists.join("|", battle.defenders, spellUnit),
        Lists.join("|", battle.modifiers,
            each -> escaped(each.text) + "," + each.kind + "," + each.amount),
        settled      ? "settled"
            : rolled ? "rolled"
                     : "declared",
        Lists.join(" ", dice, String::valueOf), escaped(heading), escaped(entry));
  }

  public static String escaped(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
  }

  /** `odds` may be null. `die` gives a number from the lowest to the highest. */
  public void roll(FieldRules rules, Odds odds, IntBinaryOperator die) {
    int total = 0;
    dice = new ArrayList<>();
    for (FieldRules.Die each : rules.dice) {
      dice.add(die.applyAsInt(each.lowest, each.highest));
      total += each.counts ? dice.get(dice.size() - 1) : 0;
    }
    Result result = odds == null ? null : rules.combat.resultOf(odds, total);
    heading = odds == null ? "" : odds.heading;
    entry = result == null ? "" : result.name;
    rolled = true;
  }

  /** Null before the roll, and without a table. */
  public Result result(FieldRules rules) {
    return rolled && rules.combat != null ? rules.combat.resultNamed(entry) : null;
  }

  /** Null unless the pack says what the result means. */
  public Aftermath aftermath(Situation situation) {
    Result result = result(situation.rules);
    return result != null && result.known ? new Aftermath(situation, battle, result) : null;
  }

  /** What the players must still do. */
  public List<Aftermath.Duty> duties(Situation situation) {
    Aftermath aftermath = settled ? null : aftermath(situation);
    return aftermath == null ? List.of() : aftermath.duties();
  }
}
