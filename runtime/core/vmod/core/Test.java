package vmod.core;

/** How one kind of condition is met. */
interface Test {
  /** As a player turn ends; whenever anything has happened; by a die; by asking the players. */
  enum Timing { WATCHED, AT_ONCE, ROLLED, ASKED }

  static Test of(Row row) {
    switch (row.tag()) {
      case "presence":
        return new Presence(row);
      case "destroyed":
        return new Destroyed(row);
      case "roll":
        return new Roll(row);
      case "happened":
        return new Happened(row);
      case "combined":
        return new Combined(row);
      case "counted":
        return new Counted(row);
      case "question":
        return () -> Timing.ASKED;
      default:
        throw new IllegalArgumentException("unknown condition " + row.tag());
    }
  }

  Timing timing();

  /** Whether the position shows it. No position shows a roll or an answer. */
  default boolean holds(Rules rules, Position position) {
    return false;
  }
}
