package vmod.core.field;

import static vmod.core.field.Points.POINT;
import static vmod.core.field.Points.UNKNOWN;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** The odds of a battle, with each factor and modifier that goes into them. */
public final class Odds {
  public final List<Term> terms = new ArrayList<>();
  public final int attack;
  public final int defence;
  /** After shifts. Without a table, the two strengths. */
  public String heading;
  public int die;
  /** Null if the odds are allowed. */
  public Breach breach;
  /** Counted from the table's first; below 0 the attack is off the table. */
  int column;
  private final Situation situation;
  private final CombatRules combat;
  private final Battle battle;
  private final Modifiers modifiers;

  private Odds(Situation situation, Battle battle) {
    this.situation = situation;
    this.battle = battle;
    combat = situation.rules.combat;
    modifiers = new Modifiers(situation, battle);
    attack = strength("attack", battle.attackers, battle.closeAttackers(situation));
    defence = strength("defence", battle.defenders, battle.closeDefenders());
  }

  /** Null where the pack lacks the rules, or a unit's factor. */
  public static Odds of(Situation situation, Battle battle) {
    Odds odds = situation.rules.combat == null ? null : new Odds(situation, battle);
    if (odds == null || odds.attack == UNKNOWN || odds.defence == UNKNOWN) {
      return null;
    }
    odds.findColumn();
    return odds;
  }

  /** The table's entry for each sum of its dice. Empty without a table. */
  public SortedMap<Integer, Result> results() {
    List<FieldRules.Die> dice = Lists.filter(situation.rules.dice, each -> each.counts);
    SortedMap<Integer, Result> results = new TreeMap<>();
    for (int roll = Lists.sum(dice, each -> each.lowest);
         roll <= Lists.sum(dice, each -> each.highest); roll++) {
      results.put(roll, combat.resultOf(this, roll));
    }
    results.values().removeIf(Objects::isNull);
    return results;
  }

  private void findColumn() {
    Headings line = line();
    int best = Collections.min(battle.hexes,
        Comparator.<Integer>comparingInt(hex -> total("shift", hex))
            .thenComparingInt(hex -> total("die", hex)));
    int shift = net("shift", best, combat.mostShift);
    die = net("die", best, combat.mostDie);
    if (line == null) {
      heading = Points.shown(attack) + " to " + Points.shown(defence);
      return;
    }
    int lowest = "first".equals(combat.below) ? 0 : -line.first;
    column = line.columnOf(attack, defence, combat.byRatio);
    if (combat.shiftsFromTable) {
      column = Math.min(Math.max(column, lowest), line.count - 1);
    }
    column = Math.min(Math.max(column + shift, lowest), line.count - 1);
    heading = line.heading(column);
    if (column < 0 && "no".equals(combat.below)) {
      String text = "odds under " + line.heading(0) + " are not allowed";
      breach = new Breach("illegal-attack", text, combat.rule);
    }
  }

  private int strength(String kind, List<Unit> units, List<Unit> close) {
    Map<Integer, Integer> hexes = new LinkedHashMap<>();
    for (Unit unit : units) {
      int own = strengthOf(kind, unit, close.contains(unit));
      if (own == UNKNOWN) {
        return UNKNOWN;
      }
      hexes.merge(unit.hex, rounded(kind, own, "unit"), Integer::sum);
    }
    int total = Lists.sum(hexes.values(), each -> rounded(kind, each, "hex"));
    for (int hex : "defence".equals(kind) ? battle.hexes : List.<Integer>of()) {
      for (Modifier each : modifiers.ofHex("hex", hex)) {
        note(kind, each, Points.signed(each.change.amount));
        total += each.change.amount;
      }
    }
    return Math.max(rounded(kind, total, "side") + own(kind) * POINT, 0);
  }

  private int rounded(String kind, int value, String of) {
    int whole = combat.fractionsOf.equals(of) ? Points.rounded(value, combat.fractions) : value;
    if (combat.atLeastOne && whole == 0 && value > 0) {
      whole = POINT;
    }
    if (whole != value) {
      terms.add(new Term(kind, Points.shown(value) + " rounded", Points.shown(whole), combat.rule));
    }
    return whole;
  }

  private int strengthOf(String kind, Unit unit, boolean isClose) {
    boolean isAttack = "attack".equals(kind);
    CombatRules.Support support = isClose ? null : combat.supportOf(situation, unit);
    int usual = isAttack ? Unit.ATTACK : Unit.DEFENCE;
    int factor = support == null ? usual : isAttack ? support.attack : support.defence;
    int value = factor == UNKNOWN ? UNKNOWN : unit.factor(factor);
    if (value == UNKNOWN) {
      // A leader needs no factors.
      return unit.kind.steps == 0 ? 0 : UNKNOWN;
    }
    String name = unit.kind.name + (support == null ? "" : ", at range");
    String rule = support == null ? combat.rule : support.rule;
    terms.add(new Term(kind, name, Points.shown(value), rule));
    List<Modifier> own = isAttack ? modifiers.ofAttacker(unit, value)
        : isClose                 ? modifiers.ofHex(kind, unit.hex, List.of(unit), value)
                                  : List.of();
    for (Modifier each : own) {
      value = each.change.of(value);
      int amount = each.change.amount;
      Map<String, String> words = Map.of(
          "times", "x" + Points.shown(amount), "add", Points.signed(amount), "set", "instead");
      note(kind, each, words.get(each.change.kind) + " = " + Points.shown(value));
    }
    return value;
  }

  private Headings line() {
    List<Modifier> offered = new ArrayList<>();
    battle.hexes.forEach(hex -> offered.addAll(modifiers.ofHex("line", hex)));
    if (combat.lines.isEmpty() || offered.isEmpty()) {
      return combat.lines.isEmpty() ? null : combat.lines.get(combat.lines.size() - 1);
    }
    Modifier best = Collections.min(offered, Comparator.comparingInt(each -> each.change.amount));
    note("line", best, combat.lines.get(best.change.amount).name);
    return combat.lines.get(best.change.amount);
  }

  private int total(String kind, int hex) {
    return Lists.sum(modifiers.ofHex(kind, hex), each -> each.change.amount);
  }

  private int net(String kind, int hex, int most) {
    modifiers.ofHex(kind, hex).forEach(
        each -> note(kind, each, Points.signed(each.change.amount * POINT)));
    int amount = total(kind, hex) + own(kind);
    int net = Math.min(Math.max(amount, -most), most);
    if (net != amount) {
      terms.add(new Term(kind, "at most", Points.signed(net * POINT), combat.rule));
    }
    return net;
  }

  private int own(String kind) {
    List<Battle.OwnModifier> own = Lists.filter(battle.modifiers, each -> each.kind.equals(kind));
    own.forEach(
        each -> terms.add(new Term(kind, each.text, Points.signed(each.amount * POINT), "")));
    return Lists.sum(own, each -> each.amount);
  }

  private void note(String kind, Modifier modifier, String effect) {
    terms.add(new Term(kind, modifier.line.name, effect, modifier.line.rule));
  }

  /** One line of the breakdown. Its kind is attack, defence, line, shift or die. */
  public static final class Term {
    public final String kind;
    public final String text;
    public final String effect;
    public final String rule;

    Term(String kind, String text, String effect, String rule) {
      this.kind = kind;
      this.text = text;
      this.effect = effect;
      this.rule = rule;
    }
  }
}
