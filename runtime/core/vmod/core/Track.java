package vmod.core;

import java.util.List;

/** A number, or one of several states, that the players keep. */
public final class Track {
  /** Its states; none if it is a number. */
  public final List<String> values;
  public final int lowest;
  public final int highest;

  Track(Row row) {
    values = row.words("values");
    lowest = row.number("lowest");
    highest = row.number("highest");
  }

  boolean canShow(String value) {
    if (!values.isEmpty()) {
      return values.contains(value);
    }
    return value.matches("-?[0-9]{1,9}") && lowest <= Integer.parseInt(value)
        && Integer.parseInt(value) <= highest;
  }
}
