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
  private final int watchedEvery;
  /** The phase at whose end it is watched, or NEVER for the end of a player turn. */
  final int watchedIn;
  private final int wantedIn;
  /** Whether what the table shows only raises the question. */
  final boolean confirm;

  Condition(Row row) {
    id = row.text("id");
    test = Test.of(row.children().get(0));
    wanted = row.byId("wanted", steps -> steps.numberSet("steps"));
    watchedFrom = row.number("watchedFrom");
    watchedTo = row.number("watchedTo");
    watchedEvery = row.number("watchedEvery");
    watchedIn = row.number("watchedIn");
    wantedIn = row.number("wantedIn");
    confirm = row.flag("confirm");
  }

  boolean isWatched(int step) {
    return watchedFrom <= step && step <= watchedTo && (step - watchedFrom) % watchedEvery == 0;
  }

  boolean isWanted(Position position) {
    return !position.conditions.get(id).isMet() && position.phase >= wantedIn
        && wanted.entrySet().stream().anyMatch(
            each -> position.isOn(each.getKey()) && each.getValue().contains(position.step));
  }
}
