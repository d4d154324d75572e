package vmod.core.field;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A way over the map, by its end. */
public final class Way {
  public final int hex;
  public final int cost;
  final boolean stopped;
  final Way previous;

  Way(int hex, int cost, boolean stopped, Way previous) {
    this.hex = hex;
    this.cost = cost;
    this.stopped = stopped;
    this.previous = previous;
  }

  Way(int start) {
    this(start, 0, false, null);
  }

  /** From its start to its end. */
  public List<Integer> hexes() {
    List<Integer> hexes = new ArrayList<>();
    for (Way way = this; way != null; way = way.previous) {
      hexes.add(way.hex);
    }
    Collections.reverse(hexes);
    return hexes;
  }
}
