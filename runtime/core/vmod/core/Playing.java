package vmod.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;

/** One action as it is being played: the position that it changes, and what it has to report. */
public final class Playing {
  public final Rules rules;
  public final Position position;
  /** Gives a number from the lowest to the highest. */
  public final IntBinaryOperator dice;
  final List<Report> reports = new ArrayList<>();

  Playing(Rules rules, Position position, IntBinaryOperator dice) {
    this.rules = rules;
    this.position = position;
    this.dice = dice;
  }

  public void report(News news, String subject) {
    report(news, subject, 0);
  }

  public void report(News news, String subject, int number) {
    reports.add(new Report(news, subject, number));
  }

  Limits limits(String id) {
    return new Limits(rules, position, id);
  }

  void warn(String id, List<Integer> broken) {
    broken.forEach(at -> report(News.LIMITED, id, at));
  }

  EventState state(Event event) {
    return position.events.get(event.id);
  }

  Piece piece(Line line) {
    return position.pieces.get(line.piece);
  }

  /** Its lines for the pieces that the game still has. */
  List<Line> lines(Event event) {
    return event.lines.stream().filter(line -> piece(line) != null).collect(Collectors.toList());
  }

  List<Line> linesAt(Event event, Place place) {
    List<Line> lines = lines(event);
    lines.removeIf(line -> !piece(line).place.equals(place));
    return lines;
  }

  List<Piece> members(Event event) {
    return lines(event).stream().map(this::piece).collect(Collectors.toList());
  }
}
