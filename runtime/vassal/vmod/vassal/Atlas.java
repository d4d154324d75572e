package vmod.vassal;

import java.awt.Point;
import java.util.HashMap;
import java.util.Map;
import vmod.core.Place;
import vmod.core.Row;

/** Between VASSAL's pixels and the rules' places. */
final class Atlas {
  private final Looks looks;
  private final int[] xs;
  private final int[] ys;
  private final Map<String, Integer> hexes = new HashMap<>();
  private final Map<Point, Place> known = new HashMap<>();
  /** By piece: where an arrival puts it, if not simply in the middle of a hex. */
  private final Map<String, Map<Place, Spot>> unusual = new HashMap<>();

  Atlas(Looks looks, Row board, Row scenario) {
    this.looks = looks;
    xs = board.numbers("xs");
    ys = board.numbers("ys");
    String[] names = board.text("names").split("\n");
    for (int hex = 0; hex < names.length; hex++) {
      hexes.put(names[hex], hex);
    }
    for (Row row : scenario.children("spot")) {
      Spot spot = new Spot(row.text("map"), row.number("x"), row.number("y"));
      unusual.computeIfAbsent(row.text("piece"), id -> new HashMap<>())
          .putIfAbsent(new Place(row.text("place")), spot);
    }
  }

  Point centre(int hex) {
    return new Point(xs[hex], ys[hex]);
  }

  Place place(String piece, Spot spot) {
    for (Map.Entry<Place, Spot> each : unusual.getOrDefault(piece, Map.of()).entrySet()) {
      if (each.getValue().equals(spot)) {
        return each.getKey();
      }
    }
    switch (spot.map) {
      case Spot.SCHEDULE:
        return Place.WAITING;
      case Spot.TO_DO:
        return Place.TRAY;
      case Spot.BOXES:
        return box(spot.point);
      case Spot.MAP:
        return known.computeIfAbsent(spot.point, point -> {
          Integer hex = hexes.get(spot.location());
          return hex == null ? Place.ELSEWHERE : Place.inHex(hex);
        });
      default:
        return Place.ELSEWHERE;
    }
  }

  private Place box(Point point) {
    for (Row box : looks.boxes.values()) {
      for (Row zone : box.children("zone")) {
        int[] edges = zone.numbers("outline");
        if (edges[0] <= point.x && point.x <= edges[2] && edges[1] <= point.y
            && point.y <= edges[3]) {
          return Place.inBox(box.text("id"));
        }
      }
    }
    return Place.ELSEWHERE;
  }

  /** Null for a place on a card, and for one that has no spot. */
  Spot spot(PieceTrait piece, Place place) {
    Spot given = unusual.getOrDefault(piece.key(), Map.of()).get(place);
    if (given != null) {
      return given;
    }
    if (place.hex != Place.NO_HEX) {
      return new Spot(Spot.MAP, xs[place.hex], ys[place.hex]);
    }
    Row box = looks.boxes.get(place.box());
    if (box == null) {
      return null;
    }
    Map<String, Row> zones = box.byId("zone", row -> row);
    int[] corner = zones.getOrDefault(piece.side(), box.child("zone")).numbers("outline");
    int[] pile = (piece.isUnit() && piece.look() != null ? piece.look() : box).numbers("pile");
    return new Spot(Spot.BOXES, corner[0] + pile[0], corner[1] + pile[1]);
  }
}
