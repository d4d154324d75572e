package vmod.core;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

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
  /** The phases that belong to no player, and those that clear moved marks. */
  public final Set<Integer> joint;
  public final Set<Integer> clearing;
  private final List<int[]> sequence;

  Clock(Row row) {
    order = row.words("order");
    players = order.size();
    steps = row.number("steps");
    first = row.number("first");
    phases = row.number("phases");
    joint = row.numberSet("joint");
    clearing = row.numberSet("clearing");
    sequence = row.all("step", step -> step.numbers("phases"));
  }

  /** The phases of that step, in order. */
  public IntStream played(int step) {
    return step < 0 || step >= steps ? IntStream.empty() : Arrays.stream(sequence.get(step));
  }

  /** The first that is the player's own. */
  public int ownPhase(int step) {
    return played(step)
        .filter(phase -> !joint.contains(phase))
        .min()
        .orElse(played(step).min().orElse(0));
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
