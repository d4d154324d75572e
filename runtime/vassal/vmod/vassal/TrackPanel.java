package vmod.vassal;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vmod.core.Action;
import vmod.core.Row;
import vmod.core.Track;
import vmod.core.Verb;

/** The window of tracks and tables. `builder/module/tracks.py` lays it out. */
final class TrackPanel {
  private static final int WIDTH = 272;
  private static final int HEIGHT = 24;

  private final Game game;
  private final Map<String, Row> tables;

  TrackPanel(Game game) {
    this.game = game;
    tables = game.look.byId("table", row -> row);
  }

  boolean isInMenu(String table) {
    return tables.containsKey(table) && tables.get(table).flag("inMenu");
  }

  String reading(String track) {
    return Looks.html(
        game.looks.tracks.get(track).byId("state", row -> row), game.shown.tracks.get(track));
  }

  List<Widget> widgets() {
    List<Widget> widgets = new ArrayList<>();
    game.looks.tracks.forEach((id, row) -> widgets.add(track(id, row)));
    tables.forEach((id, place) -> {
      Row table = game.looks.tables.get(id);
      Widget widget = new Widget(
          "table/" + id, new Rectangle(place.number("x"), place.number("y"), WIDTH, HEIGHT));
      widget.button(
          table.text("name"), () -> DiceTables.roll(game, table), widget.bounds, Choice.SAND);
      widgets.add(widget);
    });
    return widgets;
  }

  private Widget track(String id, Row row) {
    int x = row.number("x");
    int y = row.number("y");
    boolean isNumber = row.children("state").isEmpty();
    int room = WIDTH - (isNumber ? 92 : 44);
    Widget widget = new Widget("track/" + id, new Rectangle(x, y, WIDTH, HEIGHT));
    widget.write("<table width=" + room + " cellspacing=0 cellpadding=2><tr><td nowrap><font color="
            + row.text("colour") + ">■</font> " + row.text("html")
            + "<td align=right nowrap><font size=4><b>" + reading(id) + "</b></font></table>",
        new Rectangle(x, y, room, HEIGHT));
    if (isNumber) {
      widget.button(
          "−", () -> add(id, -1), new Rectangle(x + WIDTH - 88, y + 1, 22, 20), Choice.SAND);
      widget.button(
          "+", () -> add(id, 1), new Rectangle(x + WIDTH - 64, y + 1, 22, 20), Choice.SAND);
      widget.entry("Subtract 1", () -> add(id, -1));
      widget.entry("Add 1", () -> add(id, 1));
    }
    widget.button(
        "Set", () -> ask(id, row), new Rectangle(x + WIDTH - 40, y + 1, 40, 20), Choice.SAND);
    widget.entry("Set…", () -> ask(id, row));
    return widget;
  }

  private void add(String id, int change) {
    String value = game.shown.tracks.get(id);
    if (value.matches("-?[0-9]{1,9}")) {
      set(id, "" + (Integer.parseInt(value) + change));
    }
  }

  private void ask(String id, Row row) {
    List<Row> states = row.children("state");
    if (!states.isEmpty()) {
      Dialogs.choose(row.text("name"), states, state -> state.text("name"))
          .ifPresent(state -> set(id, state.text("id")));
      return;
    }
    Track track = game.rules.game.tracks.get(id);
    String question = row.text("name") + ", from " + track.lowest + " to " + track.highest;
    Optional<String> answer = Optional.of(game.shown.tracks.get(id));
    do {
      answer = Dialogs.type(question, answer.get());
    } while (answer.isPresent() && !game.allows(new Action(Verb.SET_TRACK, id, answer.get())));
    answer.ifPresent(value -> set(id, "" + Integer.parseInt(value)));
  }

  private void set(String id, String value) {
    Game.log(game.perform(new Action(Verb.SET_TRACK, id, value)));
  }
}
