package vmod.core.field;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import vmod.core.Row;

/** The hexes of a board, and the cheapest ways between them. */
public final class HexMap {
  public final List<String> names;
  final Set<Integer> inferred;
  private final int[][] neighbours;
  private final long[][] hexsides;
  private final long[] terrain;

  HexMap(Row row) {
    names = List.of(row.text("names").split("\t"));
    inferred = row.numberSet("inferred");
    terrain = row.words("terrain").stream().mapToLong(Long::parseLong).toArray();
    int[] counts = row.numbers("counts");
    int[] near = row.numbers("neighbours");
    long[] sides = row.words("hexsides").stream().mapToLong(Long::parseLong).toArray();
    neighbours = new int[counts.length][];
    hexsides = new long[counts.length][];
    for (int hex = 0, from = 0; hex < counts.length; from += counts[hex++]) {
      neighbours[hex] = Arrays.copyOfRange(near, from, from + counts[hex]);
      hexsides[hex] = Arrays.copyOfRange(sides, from, from + counts[hex]);
    }
  }

  public int[] neighbours(int hex) {
    return neighbours[hex];
  }

  public boolean areAdjacent(int one, int other) {
    return Arrays.stream(neighbours[one]).anyMatch(near -> near == other);
  }

  long terrain(int hex) {
    return terrain[hex];
  }

  long hexside(int from, int to) {
    for (int at = 0; at < neighbours[from].length; at++) {
      if (neighbours[from][at] == to) {
        return hexsides[from][at];
      }
    }
    return 0;
  }

  /** The best way to each hex. With a goal, only the way to that is sure to be the best. */
  Map<Integer, Way> search(Collection<Way> starts, int limit, Step.Rule rule, int goal) {
    // A hex may be reached cheaply by a step that stops, and passed through by a dearer one.
    Map<Integer, Way> passing = new HashMap<>();
    starts.forEach(way -> passing.put(way.hex, way));
    Map<Integer, Way> ending = new HashMap<>(passing);
    PriorityQueue<Way> queue =
        new PriorityQueue<>((a, b) -> a.cost == b.cost ? a.hex - b.hex : a.cost - b.cost);
    queue.addAll(passing.values());
    for (Way way = queue.poll(); way != null; way = queue.poll()) {
      if (ending.containsKey(goal) && ending.get(goal).cost < way.cost) {
        break;
      }
      if (passing.get(way.hex) != way) {
        continue;
      }
      for (int there : neighbours[way.hex]) {
        Way known = passing.get(there);
        Step step = known != null && known.cost <= way.cost ? null : rule.take(way.hex, there);
        if (step == null || (long) way.cost + step.cost > limit) {
          continue;
        }
        Way onward = new Way(there, way.cost + step.cost, step.stops, way);
        Way best = ending.get(there);
        if (best == null || onward.cost < best.cost
            || onward.cost == best.cost && best.stopped && !step.stops) {
          ending.put(there, onward);
        }
        if (!step.stops && (known == null || onward.cost < known.cost)) {
          passing.put(there, onward);
          queue.add(onward);
        }
      }
    }
    return ending;
  }

  Map<Integer, Way> search(int start, int limit, Step.Rule rule, int goal) {
    return search(List.of(new Way(start)), limit, rule, goal);
  }

  /** Ways whose cost is their length, whatever lies in them. */
  Map<Integer, Way> byHexes(int start, int limit, int goal) {
    return search(start, limit, (from, to) -> Step.ONE_HEX, goal);
  }
}
