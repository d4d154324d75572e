package vmod.core.field;

/** One step of a search. */
final class Step {
  static final Step ONE_HEX = new Step(1, false);

  final int cost;
  /** Whether the way must end here. */
  final boolean stops;

  Step(int cost, boolean stops) {
    this.cost = cost;
    this.stops = stops;
  }

  /** Gives null for a step that cannot be taken. */
  interface Rule {
    Step take(int from, int to);
  }
}
