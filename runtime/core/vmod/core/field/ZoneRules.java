package vmod.core.field;

import java.util.List;
import vmod.core.Row;

/** Zones of control. */
final class ZoneRules {
  final Scope exertedBy;
  final boolean sameUnit;
  final List<String> friendsCancel;
  final List<Costs> costs;
  final List<ChartLine> barriers;

  ZoneRules(Row row) {
    exertedBy = new Scope(row.child("exerted_by"));
    sameUnit = row.flag("same_unit");
    friendsCancel = row.words("friends_cancel");
    costs = Lists.map(row.children("costs"), Costs::new);
    barriers = ChartLine.all(row, "barriers");
  }

  /** UNKNOWN keeps the value of an earlier line, and UNLIMITED forbids the step. */
  static final class Costs {
    final String rule;
    final Scope scope;
    final int stop;
    final int enter;
    final int leave;
    final int between;

    Costs(Row row) {
      rule = row.text("rule");
      scope = new Scope(row.child("scope"));
      stop = row.number("stop");
      enter = row.number("enter");
      leave = row.number("leave");
      between = row.number("between");
    }
  }
}
