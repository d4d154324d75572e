package vmod.core;

/** Victory points that a side has as long as the line holds. */
public final class Score {
  public final String side;
  private final Guard guard;
  private final Amount amount;

  Score(Row row) {
    side = row.text("side");
    guard = new Guard(row);
    amount = new Amount(row.child("amount"));
  }

  public int points(Rules rules, Position position) {
    return guard.allows(rules, position) ? (int) amount.worth(rules, position) : 0;
  }
}
