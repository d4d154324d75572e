package vmod.core.field;

import static vmod.core.field.Points.POINT;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import vmod.core.Row;

/** A modifier of combat. Of one group and kind, only the strongest counts. */
final class Modifier {
  final ChartLine line;
  final String crossing;
  /** attack, defence, hex, shift, die, or line, whose amount is the place of its headings. */
  final String kind;
  final Adjustment change;
  private final int group;
  private final List<PartyTest> attackers;
  private final List<PartyTest> defenders;

  Modifier(Row row) {
    line = new ChartLine(row.child("line"));
    crossing = row.text("crossing");
    kind = row.text("kind");
    change = new Adjustment(row.child("change"));
    group = row.number("group");
    attackers = Lists.map(row.children("attackers"), PartyTest::new);
    defenders = Lists.map(row.children("defenders"), PartyTest::new);
  }

  boolean suits(Situation situation, List<Unit> attacking, List<Unit> defending) {
    return !Lists.any(attackers, test -> !test.passes(situation, attacking))
        && !Lists.any(defenders, test -> !test.passes(situation, defending));
  }

  /** Of each group the one that changes the value most; of equals, the first. */
  static List<Modifier> strongest(List<Modifier> modifiers, int value) {
    Map<Integer, Modifier> best = new LinkedHashMap<>();
    int base = value == 0 ? POINT : value;
    for (Modifier each : modifiers) {
      best.merge(
          each.group, each, (old, next) -> next.effect(base) > old.effect(base) ? next : old);
    }
    return new ArrayList<>(best.values());
  }

  private int effect(int value) {
    return Math.abs("add".equals(change.kind) ? change.amount : change.of(value) - value);
  }

  private static final class PartyTest {
    private final Scope scope;
    private final String count;

    PartyTest(Row row) {
      scope = new Scope(row.child("scope"));
      count = row.text("count");
    }

    boolean passes(Situation situation, List<Unit> units) {
      int such = Lists.filter(units, unit -> scope.covers(situation, unit)).size();
      return "none".equals(count) ? such == 0
                                  : such > 0 && ("any".equals(count) || such == units.size());
    }
  }
}
