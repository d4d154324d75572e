package vmod.vassal;

import java.util.List;
import java.util.Map;
import vmod.core.Row;

/**
 * The names and pictures of what the rules know by id. `builder/module/game_looks.py` writes it.
 */
final class Looks {
  final Row root;
  final Map<String, Row> units;
  final Map<String, Row> markers;
  final Map<String, Row> formations;
  final Map<String, Row> sides;
  final Map<String, Row> groups;
  final Map<String, Row> statuses;
  final Map<String, Row> boxes;
  final Map<String, Row> flags;
  final Map<String, Row> secretMaps;
  final Map<String, Row> tracks;
  final Map<String, Row> tables;
  final List<Row> losses;

  Looks(Row root) {
    this.root = root;
    units = root.byId("unit", row -> row);
    markers = root.byId("marker", row -> row);
    formations = root.byId("formation", row -> row);
    sides = root.byId("side", row -> row);
    groups = root.byId("group", row -> row);
    statuses = root.byId("status", row -> row);
    boxes = root.byId("box", row -> row);
    flags = root.byId("flag", row -> row);
    secretMaps = root.byId("secret", row -> row);
    tracks = root.byId("track", row -> row);
    tables = root.byId("table", row -> row);
    losses = root.children("loss");
  }

  /** What a report calls the row with this id, or else the id. */
  static String html(Map<String, Row> rows, String id) {
    return rows.containsKey(id) ? rows.get(id).text("html") : escaped(id);
  }

  static String escaped(String text) {
    return text.replace("&", "&#38;").replace("<", "&#60;").replace("$", "&#36;");
  }
}
