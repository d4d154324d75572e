package vmod.core;

import java.util.List;

/** A scenario's player turns. Each is a step, and steps count from 0. */
public final class Clock {
  public static final int SET_UP = -1;
  public static final int NEVER = 99999;

  public final List<String> order;
  public final int players;
  /** The game is over in this step. */
  public final int steps;
  public final int first;
  public final int phases;

  Clock(Row row) {
    order = row.words("order");
    players = order.size();
    steps = row.number("steps");
    first = row.number("first");
    phases = row.number("phases");
  }

  /** The side to move, or "" before and after the game. */
  public String player(int step) {
    return step < 0 || step >= steps ? "" : order.get(step % players);
  }

  /** That player's first turn from this step on. */
  int ownStepFrom(int owner, int step) {
    int own = step + Math.floorMod(owner - step, players);
    return own < steps ? own : NEVER;
  }
}
