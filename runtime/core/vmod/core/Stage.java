package vmod.core;

/** How far an event has come. */
public enum Stage {
  WAITING,
  /** Its condition is met, and the wait after it is running. */
  COMING,
  DELAYED,
  DONE,
  LAPSED,
  OFFERED,
  /** Counters lie in its tray, a withdrawal or release is called, or a reminder shows. */
  DUE,
  /** Its counters were put on the map in this player turn. */
  ARRIVED;

  public boolean hasHappened() {
    return this == DONE || this == DUE || this == ARRIVED;
  }

  /** Whether the event is before the players. */
  public boolean isShown() {
    return this == OFFERED || this == DUE || this == ARRIVED;
  }
}
