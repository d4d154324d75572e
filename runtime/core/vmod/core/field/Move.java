package vmod.core.field;

import java.util.List;

/** A move, retreat or advance as the rules see it. Cost and left may be UNKNOWN. */
public final class Move {
  public final String kind;
  public final List<Integer> hexes;
  public final int cost;
  public final int left;
  /** The unit after it. */
  public final Unit unit;
  /** Null if it is allowed. */
  public final Breach breach;

  Move(String kind, List<Integer> hexes, int cost, int left, Unit unit, Breach breach) {
    this.kind = kind;
    this.hexes = hexes;
    this.cost = cost;
    this.left = left;
    this.unit = unit;
    this.breach = breach;
  }
}
