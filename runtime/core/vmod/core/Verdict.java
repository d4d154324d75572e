package vmod.core;

/** One way in which a game can come out. */
final class Verdict {
  final String result;
  final boolean sudden;
  private final Guard guard;
  private final String side;
  private final int lead;
  private final int ratio;

  Verdict(Row row) {
    result = row.text("result");
    sudden = row.flag("sudden");
    guard = new Guard(row);
    side = row.text("side");
    lead = row.number("lead");
    ratio = row.number("ratio");
  }

  boolean holds(Rules rules, Position position) {
    int own = Victory.score(rules, position, side);
    int best = rules.game.sides.stream()
                   .filter(other -> !other.equals(side))
                   .mapToInt(other -> Victory.score(rules, position, other))
                   .max()
                   .orElse(0);
    return (lead == -Clock.NEVER || own - best >= lead)
        && (ratio == 0 || own >= (long) ratio * best) && guard.allows(rules, position);
  }
}
