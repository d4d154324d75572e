package vmod.core.field;

import static vmod.core.field.Points.UNKNOWN;

import java.util.List;
import vmod.core.Row;

/** Allowances and the costs of terrain. */
public final class MovementRules {
  final String rule;
  final int usualCost;
  final boolean sums;
  final int minimum;
  final List<String> phases;
  final List<Cost> costs;
  final List<ChartLine> stops;
  private final List<Change> changes;

  MovementRules(Row row) {
    rule = row.text("rule");
    usualCost = row.number("usual_cost");
    sums = row.flag("sums");
    minimum = row.number("minimum");
    phases = row.words("phases");
    costs = Lists.map(row.children("costs"), Cost::new);
    stops = ChartLine.all(row, "stops");
    changes = Lists.map(row.children("allowances"), Change::new);
  }

  /** Its movement points in this phase, or UNKNOWN. */
  static int allowance(Situation situation, Unit unit) {
    int points = unit.factor(Unit.MOVE);
    if (situation.rules.movement == null || points == UNKNOWN) {
      return UNKNOWN;
    }
    for (Change each : situation.rules.movement.changes) {
      if (each.scope.covers(situation, unit)) {
        points = Points.rounded(each.change.of(points), each.rounding);
      }
    }
    return points;
  }

  private static final class Change {
    final Scope scope;
    final Adjustment change;
    final String rounding;

    Change(Row row) {
      scope = new Scope(row.child("scope"));
      change = new Adjustment(row.child("change"));
      rounding = row.text("rounding");
    }
  }

  /** Costs of one subject are about the same terrain. The last of each kind counts. */
  static final class Cost {
    final ChartLine line;
    final String kind;
    /** UNLIMITED stands for the unit's whole allowance. */
    final int amount;
    final int subject;

    Cost(Row row) {
      line = new ChartLine(row.child("line"));
      kind = row.text("kind");
      amount = row.number("amount");
      subject = row.number("subject");
    }
  }
}
