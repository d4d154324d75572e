package vmod.core.field;

import vmod.core.Row;

/** The terrain of one step, as masks with a bit for each name. */
final class Terrains {
  final long left;
  final long hexside;
  final long entered;

  Terrains(long left, long hexside, long entered) {
    this.left = left;
    this.hexside = hexside;
    this.entered = entered;
  }

  static long mask(Row row, String name) {
    return row.has(name) ? Long.parseLong(row.text(name)) : 0;
  }
}
