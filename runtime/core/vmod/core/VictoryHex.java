package vmod.core;

import java.util.Map;

/** A hex that scores for the side that holds it. */
public final class VictoryHex {
  public final int hex;
  public final String option;
  final Map<String, Integer> points;

  VictoryHex(Row row) {
    hex = row.number("hex");
    option = row.text("option");
    points = row.byId("side", side -> side.number("points"));
  }
}
