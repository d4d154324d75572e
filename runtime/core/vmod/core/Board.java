package vmod.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The hexes of the map by number. */
public final class Board {
  private final String metric;
  private final int[] across;
  private final int[] down;
  private final List<int[]> neighbours = new ArrayList<>();

  Board(Row row) {
    metric = row.text("metric");
    across = row.numbers("across");
    down = row.numbers("down");
    row.children("space").forEach(space -> neighbours.add(space.numbers("neighbours")));
  }

  public int distance(int one, int other) {
    int x = across[one] - across[other];
    int y = down[one] - down[other];
    switch (metric) {
      case "hexes":
        return Math.max(Math.abs(x + y), Math.max(Math.abs(x), Math.abs(y)));
      case "squares":
        return Math.max(Math.abs(x), Math.abs(y));
      case "straight":
        return (int) Math.ceil(Math.sqrt((double) x * x + (double) y * y));
      default:
        return stepsBetween(one, other);
    }
  }

  private int stepsBetween(int one, int other) {
    Map<Integer, Integer> steps = new HashMap<>(Map.of(one, 0));
    Deque<Integer> open = new ArrayDeque<>(List.of(one));
    while (!open.isEmpty() && !steps.containsKey(other)) {
      int here = open.remove();
      for (int next : neighbours.get(here)) {
        if (steps.putIfAbsent(next, steps.get(here) + 1) == null) {
          open.add(next);
        }
      }
    }
    return steps.getOrDefault(other, Clock.NEVER);
  }
}
