package vmod.core;

/** Where a piece is: `waiting`, `tray`, `hex:12`, `box:ID`, `aside:LABEL` or `elsewhere`. */
public final class Place {
  public static final int NO_HEX = -1;
  public static final Place WAITING = new Place("waiting");
  public static final Place TRAY = new Place("tray");
  public static final Place ELSEWHERE = new Place("elsewhere");
  private static final String HEX = "hex:";
  private static final String BOX = "box:";

  public final int hex;
  private final String text;

  public Place(String text) {
    this.text = text;
    hex = text.startsWith(HEX) ? Integer.parseInt(text.substring(HEX.length())) : NO_HEX;
  }

  public static Place inHex(int hex) {
    return new Place(HEX + hex);
  }

  public static Place inBox(String box) {
    return new Place(BOX + box);
  }

  /** The id of its box, or "". */
  public String box() {
    return text.startsWith(BOX) ? text.substring(BOX.length()) : "";
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Place && text.equals(other.toString());
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
