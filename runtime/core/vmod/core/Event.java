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
  final int phase;
  final boolean optional;
  /** Whether it is over once its last open step has passed. */
  final boolean expires;
  /** Whether it is a result of the battle, which the players may declare early. */
  final boolean outcome;
  final String condition;
  final int waitTurns;
  final int waitSteps;
  final String option;
  private final List<Change> changes;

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
    phase = row.number("phase");
    changes = row.all("change", Change::new);
  }

  void happen(Playing playing) {
    effect.happen(playing, this);
    int said = playing.reports.size();
    Change.apply(playing, changes);
    if (effect instanceof Reminder && ((Reminder) effect).quiet) {
      effect.carryOut(playing, this);
      if (playing.reports.size() == said) {
        // It has done nothing, so it is not reported either.
        playing.reports.remove(said - 1);
      }
    }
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
