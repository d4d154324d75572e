package vmod.core;

/** So much, or so much for each so many of a measure. */
final class Amount {
  private final int size;
  private final Measure measure;
  private final int per;

  Amount(Row row) {
    size = row.number("size");
    measure = row.optional("measure", Measure::new);
    per = row.number("per");
  }

  long worth(Rules rules, Position position) {
    return (long) size * (measure == null ? 1 : Math.floorDiv(measure.value(rules, position), per));
  }
}
