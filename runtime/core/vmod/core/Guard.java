package vmod.core;

import java.util.List;
import java.util.function.Predicate;

/** What must hold for a line to apply. */
final class Guard {
  private final List<String> when;
  private final List<String> unless;
  private final Counted bounds;
  private final String option;
  private final int first;
  private final int end;

  /** From the row of the line that it guards. */
  Guard(Row line) {
    Row row = line.child("guard");
    when = row.words("when");
    unless = row.words("unless");
    bounds = new Counted(row);
    option = row.text("option");
    first = row.number("first");
    end = row.number("end");
  }

  boolean allows(Rules rules, Position position) {
    Predicate<String> isMet = id -> position.conditions.get(id).isMet();
    return first <= position.step && position.step < end && position.isOn(option)
        && when.stream().allMatch(isMet) && unless.stream().noneMatch(isMet)
        && bounds.holds(rules, position);
  }

  /** Whether its line holds for this piece, whose hex is then `here`. */
  boolean applies(Rules rules, Position position, Selector selector, String id) {
    return position.at(position.pieces.get(id).place.hex,
        () -> selector.selects(rules, position, id) && allows(rules, position));
  }
}
