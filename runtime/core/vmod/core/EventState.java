package vmod.core;

import java.util.List;

/** What a game knows of one event. */
public final class EventState {
  public Stage stage;
  /** The step in which it next looks at the clock, so that stepping back repeats nothing. */
  public int due;
  /** Whether a player has ever put it off. */
  public boolean delayed;
  /** Whether an erratum moved it into the past, so that it waits for the players to accept it. */
  public final boolean unsettled;

  EventState(String fact) {
    List<String> words = List.of(fact.split(" "));
    stage = Row.constant(Stage.class, words.get(0));
    due = Integer.parseInt(words.get(1));
    delayed = words.contains("+delayed");
    unsettled = words.contains("+unsettled");
  }

  void become(Stage next, int step) {
    stage = next;
    due = step;
  }

  void finish() {
    become(Stage.DONE, Clock.NEVER);
  }

  String fact() {
    String flags = (delayed ? " +delayed" : "") + (unsettled ? " +unsettled" : "");
    return Row.spell(stage) + " " + due + flags;
  }
}
