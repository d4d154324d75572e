package vmod.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An arrival, withdrawal, release or reminder, and when it may happen. */
public final class Event {
  public final String id;
  public final Effect effect;
  public final List<Line> lines = new ArrayList<>();
  /** The steps in which it may happen, in order, and that in which it must. */
  final int[] open;
  final int forced;
  /** Its player's place in a game turn. */
  final int owner;
  final boolean optional;
  /** Whether it is over once its last open step has passed. */
  final boolean expires;
  /** Whether it is a result of the battle, which the players may declare early. */
  final boolean outcome;
  final String condition;
  final int waitTurns;
  final int waitSteps;
  final String option;

  Event(Row row) {
    id = row.text("id");
    effect = Effect.of(row.children().get(0));
    row.children("line").forEach(line -> lines.add(new Line(line)));
    open = row.numbers("open");
    forced = row.number("forced");
    owner = row.number("owner");
    optional = row.flag("optional");
    expires = row.flag("expires");
    outcome = row.flag("outcome");
    condition = row.text("condition");
    waitTurns = row.number("waitTurns");
    waitSteps = row.number("waitSteps");
    option = row.text("option");
  }

  boolean isOpen(int step) {
    return Arrays.binarySearch(open, step) >= 0;
  }

  int lastOpen() {
    return open[open.length - 1];
  }

  boolean belongsToSetUp() {
    return lastOpen() == Clock.SET_UP;
  }
}
