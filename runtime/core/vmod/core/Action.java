package vmod.core;

import java.util.List;
import java.util.function.IntBinaryOperator;

/** What a player does. */
public final class Action {
  public final Verb verb;
  /** The id of an event, condition, option, piece, victory hex or track. */
  public final String subject;
  /** A status, group, formation, side or reading; for a move, the place where it ends. */
  public final String value;

  public Action(Verb verb, String subject, String value) {
    this.verb = verb;
    this.subject = subject;
    this.value = value;
  }

  public Action(Verb verb, String subject) {
    this(verb, subject, "");
  }

  public boolean isAllowed(Rules rules, Position position) {
    return verb.isAllowed(rules, position, this);
  }

  /** Changes the position, unless the action is not allowed. */
  public List<Report> play(Rules rules, Position position, IntBinaryOperator dice) {
    Playing playing = new Playing(rules, position, dice);
    if (isAllowed(rules, position)) {
      String verdict = Victory.finalVerdict(rules, position);
      verb.perform(playing, this);
      Schedule.settle(playing);
      Victory.reckon(rules, position);
      if (!List.of("", verdict).contains(Victory.finalVerdict(rules, position))) {
        playing.report(News.VERDICT, "");
      }
    }
    return playing.reports;
  }
}
