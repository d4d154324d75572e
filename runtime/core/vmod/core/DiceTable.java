package vmod.core;

import java.util.List;
import java.util.stream.IntStream;

/** A table that effects roll on, or whose modifiers the position shows. */
public final class DiceTable {
  private final Row row;
  private final List<Guard> guards;
  private final List<Amount> amounts;

  DiceTable(Row row) {
    this.row = row;
    guards = row.all("modifier", Guard::new);
    amounts = row.all("modifier", each -> new Amount(each.child("amount")));
  }

  public int modifier(Rules rules, Position position) {
    long total = IntStream.range(0, guards.size())
                     .filter(at -> guards.get(at).allows(rules, position))
                     .mapToLong(at -> amounts.get(at).worth(rules, position))
                     .sum();
    return (int) Math.max(row.number("least"), Math.min(total, row.number("most")));
  }

  /** Gives the effects of the row that is rolled. */
  List<Change> roll(Playing playing) {
    String id = row.text("id");
    int total = modifier(playing.rules, playing.position);
    for (int die = 0; die < row.number("dice"); die++) {
      total += playing.dice.applyAsInt(row.number("lowest"), row.number("highest"));
    }
    playing.report(News.TABLE, id, total);
    List<Row> rows = row.children("row");
    for (int at = 0; at < rows.size(); at++) {
      if (rows.get(at).number("first") <= total && total < rows.get(at).number("end")) {
        return playing.rules.results.getOrDefault(id + "/" + at, List.of());
      }
    }
    return List.of();
  }
}
