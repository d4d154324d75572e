package vmod.core;

/** Shows a text for some steps. */
public final class Reminder implements Effect {
  /** Whether it shows no card. */
  final boolean quiet;
  private final int stay;
  private final boolean repeats;

  Reminder(Row row) {
    quiet = row.flag("quiet");
    stay = row.number("stay");
    repeats = row.flag("repeats");
  }

  @Override
  public void happen(Playing playing, Event event) {
    playing.report(News.HAPPENS, event.id);
    playing.state(event).become(Stage.DUE, playing.position.step + stay);
  }

  @Override
  public void carryOut(Playing playing, Event event) {
    EventState state = playing.state(event);
    if (repeats && state.due <= event.lastOpen()) {
      state.stage = Stage.WAITING;
    } else {
      state.finish();
    }
  }
}
