package vmod.vassal;

import VASSAL.counters.GamePiece;
import java.awt.Point;
import java.util.Objects;

/** A pixel of a map. */
final class Spot {
  static final String MAP = "Map";
  static final String TO_DO = "To do";
  static final String SCHEDULE = "Schedule";
  static final String BOXES = "Boxes";
  static final String TRACKS = "Tracks";

  final String map;
  final Point point;

  Spot(String map, int x, int y) {
    this.map = map;
    point = new Point(x, y);
  }

  static Spot of(GamePiece piece) {
    Point at = piece.getPosition();
    return new Spot(piece.getMap().getMapName(), at.x, at.y);
  }

  /** Null if the module has no such map. */
  static VASSAL.build.module.Map mapNamed(String name) {
    for (VASSAL.build.module.Map each : VASSAL.build.module.Map.getMapList()) {
      if (name.equals(each.getMapName())) {
        return each;
      }
    }
    return null;
  }

  /** What VASSAL calls it. */
  String location() {
    return Objects.toString(mapNamed(map).locationName(point), "");
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Spot && map.equals(((Spot) other).map)
        && point.equals(((Spot) other).point);
  }

  @Override
  public int hashCode() {
    return Objects.hash(map, point);
  }
}
