package vmod.core;

import java.util.List;

/** Some measures are all within their bounds. */
final class Counted implements Test {
  private final List<Measure> measures;
  private final List<int[]> bounds;
  private final boolean atOnce;

  Counted(Row row) {
    measures = row.all("bounded", each -> new Measure(each.child("measure")));
    bounds = row.all("bounded", each -> new int[] {each.number("lowest"), each.number("highest")});
    atOnce = row.flag("atOnce");
  }

  @Override
  public Timing timing() {
    return atOnce ? Timing.AT_ONCE : Timing.WATCHED;
  }

  @Override
  public boolean holds(Rules rules, Position position) {
    for (int at = 0; at < measures.size(); at++) {
      int value = measures.get(at).value(rules, position);
      if (value < bounds.get(at)[0] || value > bounds.get(at)[1]) {
        return false;
      }
    }
    return true;
  }
}
