package vmod.core.field;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import vmod.core.Row;

/** How a battle is worked out. The pack's schema says what each value means. */
public final class CombatRules {
  final String rule;
  final boolean byRatio;
  final String fractions;
  final String fractionsOf;
  final boolean atLeastOne;
  final String below;
  final boolean shiftsFromTable;
  final int mostShift;
  final int mostDie;
  final List<String> phases;
  public final int mostHexes;
  final boolean wholeHex;
  final boolean attackOnce;
  final boolean defendOnce;
  final boolean hexOnce;
  final List<Support> support;
  final List<Modifier> modifiers;
  final List<ChartLine> barriers;
  final List<Headings> lines;
  final List<Result> results;
  final Retreats retreats;
  private final SortedMap<Integer, int[]> rows = new TreeMap<>();

  CombatRules(Row row) {
    rule = row.text("rule");
    byRatio = row.flag("by_ratio");
    fractions = row.text("fractions");
    fractionsOf = row.text("fractions_of");
    atLeastOne = row.flag("at_least_one");
    below = row.text("below");
    shiftsFromTable = row.flag("shifts_from_table");
    mostShift = row.number("most_shift");
    mostDie = row.number("most_die");
    phases = row.words("phases");
    mostHexes = row.number("most_hexes");
    wholeHex = row.flag("whole_hex");
    attackOnce = row.flag("attack_once");
    defendOnce = row.flag("defend_once");
    hexOnce = row.flag("hex_once");
    support = Lists.map(row.children("support"), Support::new);
    modifiers = Lists.map(row.children("modifiers"), Modifier::new);
    barriers = ChartLine.all(row, "barriers");
    lines = Lists.map(row.children("lines"), Headings::new);
    results = Lists.map(row.children("results"), Result::new);
    retreats = new Retreats(row.child("retreat"), row.child("advance"));
    row.children("rows").forEach(
        each -> rows.putIfAbsent(each.number("highest"), each.numbers("results")));
  }

  /** `roll` is the sum of the table's dice. Null without a table. */
  public Result resultOf(Odds odds, int roll) {
    if (rows.isEmpty()) {
      return null;
    }
    if (odds.column < 0 && "result".equals(below)) {
      return results.get(results.size() - 1);
    }
    int highest = rows.tailMap(Math.min(roll + odds.die, rows.lastKey())).firstKey();
    return results.get(rows.get(highest)[Math.max(odds.column, 0)]);
  }

  /** Null if the table has no such entry. */
  Result resultNamed(String name) {
    return Lists.first(results, each -> each.name.equals(name));
  }

  /** The line that lets this unit fight at range, or null. */
  Support supportOf(Situation situation, Unit unit) {
    List<Support> fitting = Lists.filter(
        support, each -> each.scope.covers(situation, unit) && unit.factor(each.range) > 0);
    return fitting.isEmpty() ? null : fitting.get(fitting.size() - 1);
  }

  /** Range, attack and defence are places of factors. */
  static final class Support {
    final String rule;
    final Scope scope;
    final int range;
    final int attack;
    final int defence;
    final boolean alone;

    Support(Row row) {
      rule = row.text("rule");
      scope = new Scope(row.child("scope"));
      range = row.number("range");
      attack = row.number("attack");
      defence = row.number("defence");
      alone = row.flag("alone");
    }
  }
}
