package vmod.core;

import java.util.List;

/** What the rules know of a counter. */
public final class Counter {
  /** Stands for one that has left the pack, but not the game. */
  static final Counter UNKNOWN = new Counter("", false, 10, List.of());

  public final String side;
  /** Whether it is a combat unit, and so counts for conditions and victory hexes. */
  public final boolean fights;
  /** The loss that eliminates it; 0 if it takes none. */
  public final int steps;
  /** Those that it may have. */
  public final List<String> statuses;

  Counter(String side, boolean fights, int steps, List<String> statuses) {
    this.side = side;
    this.fights = fights;
    this.steps = steps;
    this.statuses = statuses;
  }

  public boolean hasKnownSteps() {
    return steps < UNKNOWN.steps;
  }
}
