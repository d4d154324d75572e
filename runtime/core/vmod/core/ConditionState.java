package vmod.core;

import java.util.List;

/** What a game knows of one condition. */
public final class ConditionState {
  /** The step in which it was met, or NEVER. */
  public int met;
  /** The last step in which it was rolled for or asked about. */
  int tried;
  /** Whether its question is before the players. */
  public boolean asked;

  ConditionState(String fact) {
    List<String> words = List.of(fact.split(" "));
    met = Integer.parseInt(words.get(0));
    tried = Integer.parseInt(words.get(1));
    asked = words.contains("+asked");
  }

  public boolean isMet() {
    return met != Clock.NEVER;
  }

  String fact() {
    return met + " " + tried + (asked ? " +asked" : "");
  }
}
