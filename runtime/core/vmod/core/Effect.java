package vmod.core;

/** What one kind of event does. */
public interface Effect {
  static Effect of(Row row) {
    switch (row.tag()) {
      case "arrival":
        return new Arrival(row);
      case "withdrawal":
        return new Withdrawal(row);
      case "release":
        return new Release(row);
      case "reminder":
        return new Reminder(row);
      default:
        throw new IllegalArgumentException("unknown effect " + row.tag());
    }
  }

  void happen(Playing playing, Event event);

  /** What a player does about an event that is due. */
  void carryOut(Playing playing, Event event);

  default boolean canCarryOut() {
    return true;
  }
}
