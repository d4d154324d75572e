package vmod.core;

import java.util.List;

/** So many of other conditions are met. */
final class Combined implements Test {
  private final List<String> parts;
  private final int needed;

  Combined(Row row) {
    parts = row.words("parts");
    needed = row.number("needed");
  }

  @Override
  public Timing timing() {
    return Timing.AT_ONCE;
  }

  @Override
  public boolean holds(Rules rules, Position position) {
    return parts.stream().filter(part -> position.conditions.get(part).isMet()).count() >= needed;
  }
}
