package vmod.core.field;

/** A marker in a hex, or on the hexside between that and the hex `beyond`. */
public final class MapMarker {
  final String kind;
  final int hex;
  final int beyond;

  public MapMarker(String kind, int hex, int beyond) {
    this.kind = kind;
    this.hex = hex;
    this.beyond = beyond;
  }
}
