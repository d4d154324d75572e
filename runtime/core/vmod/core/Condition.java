package vmod.core;

import java.util.Map;
import java.util.Set;

/** Something that events wait for. Once it is met it stays so. */
public final class Condition {
  public final String id;
  final Test test;
  /** By their option, the steps in which an event that waits for it is open. */
  private final Map<String, Set<Integer>> wanted;
  private final int watchedFrom;
  private final int watchedTo;

  Condition(Row row) {
    id = row.text("id");
    test = Test.of(row.children().get(0));
    wanted = row.byId("wanted", steps -> steps.numberSet("steps"));
    watchedFrom = row.number("watchedFrom");
    watchedTo = row.number("watchedTo");
  }

  boolean isWatched(int step) {
    return watchedFrom <= step && step <= watchedTo;
  }

  boolean isWanted(Position position) {
    return !position.conditions.get(id).isMet()
        && wanted.entrySet().stream().anyMatch(
            each -> position.isOn(each.getKey()) && each.getValue().contains(position.step));
  }
}
