package vmod.core.field;

import vmod.core.Row;

/** An entry of the combat table. */
public final class Result {
  public final String name;
  /** What it means, in words. */
  public final String text;
  public final String rule;
  /** False where the pack does not say what it means. */
  public final boolean known;
  /** Whether it has more to it than its losses and retreats. */
  public final boolean hasMore;
  final Loss attacker;
  final Loss defender;
  final int advance;

  Result(Row row) {
    name = row.text("name");
    text = row.text("text");
    rule = row.text("rule");
    known = row.flag("known");
    hasMore = row.flag("has_more");
    attacker = new Loss(row.child("attacker"));
    defender = new Loss(row.child("defender"));
    advance = row.number("advance");
  }

  /** What it does to one side. */
  static final class Loss {
    final int steps;
    final int stepsEach;
    final boolean eliminated;
    final boolean exchange;
    final int retreat;

    Loss(Row row) {
      steps = row.number("steps");
      stepsEach = row.number("steps_each");
      eliminated = row.flag("eliminated");
      exchange = row.flag("exchange");
      retreat = row.number("retreat");
    }

    boolean isNothing() {
      return steps + stepsEach + retreat == 0 && !eliminated && !exchange;
    }
  }
}
