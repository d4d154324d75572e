package vmod.core.field;

import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/** A unit on the map. It never changes. */
public final class Unit {
  static final int ATTACK = 0;
  static final int DEFENCE = 1;
  static final int MOVE = 2;

  public final String id;
  public final UnitKind kind;
  public final String side;
  public final int hex;
  public final int losses;
  public final Set<String> statuses;
  /** The movement points that it has used in this phase. */
  public final int spent;

  public Unit(String id, UnitKind kind, String side, int hex, int losses,
      Collection<String> statuses, int spent) {
    this.id = id;
    this.kind = kind;
    this.side = side;
    this.hex = hex;
    this.losses = losses;
    this.statuses = new TreeSet<>(statuses);
    this.spent = spent;
  }

  public Unit movedTo(int to, int nowSpent) {
    return new Unit(id, kind, side, to, losses, statuses, nowSpent);
  }

  int factor(int factor) {
    return kind.faces.get(Math.min(losses, kind.faces.size() - 1))[factor];
  }

  public boolean isAmong(Collection<Unit> units) {
    return Lists.any(units, each -> each.id.equals(id));
  }
}
