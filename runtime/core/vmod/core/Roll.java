package vmod.core;

/** A die shows a number in a range. */
final class Roll implements Test {
  final int lowest;
  final int highest;
  private final int needsLowest;
  private final int needsHighest;

  Roll(Row row) {
    lowest = row.number("lowest");
    highest = row.number("highest");
    needsLowest = row.number("needsLowest");
    needsHighest = row.number("needsHighest");
  }

  @Override
  public Timing timing() {
    return Timing.ROLLED;
  }

  boolean isMetBy(int rolled) {
    return needsLowest <= rolled && rolled <= needsHighest;
  }
}
