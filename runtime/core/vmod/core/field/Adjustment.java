package vmod.core.field;

import static vmod.core.field.Points.POINT;
import static vmod.core.field.Points.UNLIMITED;

import vmod.core.Row;

/** Sets, adds to or multiplies a value. */
final class Adjustment {
  final String kind;
  final int amount;

  Adjustment(Row row) {
    kind = row.text("kind");
    amount = row.number("amount");
  }

  int of(int value) {
    if ("times".equals(kind)) {
      return (int) Math.min((long) value * amount / POINT, UNLIMITED);
    }
    return "add".equals(kind) ? Math.max(0, value + amount) : amount;
  }
}
