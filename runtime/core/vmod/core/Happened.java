package vmod.core;

/** Another event has taken place. */
final class Happened implements Test {
  private final String event;

  Happened(Row row) {
    event = row.text("event");
  }

  @Override
  public Timing timing() {
    return Timing.AT_ONCE;
  }

  @Override
  public boolean holds(Rules rules, Position position) {
    EventState state = position.events.get(event);
    return state != null && state.stage.hasHappened();
  }
}
