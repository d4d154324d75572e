package vmod.core.field;

import java.util.List;
import java.util.function.Predicate;
import vmod.core.Row;

/** The table's `count` columns from `first` on, between others that continue them. */
final class Headings {
  final String name;
  final int first;
  final int count;
  private final List<Row> columns;

  Headings(Row row) {
    name = row.text("name");
    first = row.number("first");
    count = row.number("count");
    columns = row.children("columns");
  }

  String heading(int column) {
    return columns.get(first + column).text("heading");
  }

  /** Counted from the table's first. */
  int columnOf(int attack, int defence, boolean byRatio) {
    Predicate<Row> isReached = column -> {
      long margin =
          (long) attack * column.number("defence") - (long) defence * column.number("attack");
      return byRatio ? attack > 0 && (column.flag("exclusive") ? margin > 0 : margin >= 0)
                     : attack - defence >= column.number("attack");
    };
    return Math.max(Lists.filter(columns, isReached).size() - 1, 0) - first;
  }
}
