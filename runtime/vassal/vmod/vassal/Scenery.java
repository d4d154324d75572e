package vmod.vassal;

import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import vmod.core.Action;
import vmod.core.Clock;
import vmod.core.Row;
import vmod.core.Verb;
import vmod.core.VictoryHex;

/** What is drawn on the map: the outline of the play area, and a ring on each victory hex. */
final class Scenery {
  final Map<String, Row> rings;
  private final Game game;
  private List<Widget> outline;

  Scenery(Game game) {
    this.game = game;
    rings = game.look.byId("ring", row -> row);
  }

  List<Widget> widgets() {
    if (outline == null) {
      outline = new ArrayList<>();
      for (Row tile : game.look.children("tile")) {
        int[] at = tile.numbers("at");
        outline.add(Widget.ofPicture("", tile.text("picture"), new Point(at[0], at[1])));
      }
    }
    List<Widget> widgets = new ArrayList<>(outline);
    for (Row tile : game.shown.step == Clock.SET_UP ? game.look.children("zone") : List.<Row>of()) {
      int[] at = tile.numbers("at");
      widgets.add(Widget.ofPicture("set-up", tile.text("picture"), new Point(at[0], at[1])));
    }
    game.rules.victoryHexes.forEach((id, hex) -> {
      if (game.shown.isOn(hex.option)) {
        widgets.add(ring(id, hex));
      }
    });
    return widgets;
  }

  private Widget ring(String id, VictoryHex hex) {
    List<String> holders = new ArrayList<>(game.rules.game.sides);
    String picture =
        rings.get(id).words("pictures").get(holders.indexOf(game.shown.holders.get(id)) + 1);
    Widget ring = Widget.ofPicture("holder/" + id, picture, game.atlas.centre(hex.hex));
    holders.add("");
    for (String side : holders) {
      Action hold = new Action(Verb.HOLD, id, side);
      if (game.allows(hold)) {
        ring.entry(
            "Held by " + (side.isEmpty() ? "nobody" : game.looks.sides.get(side).text("name")),
            () -> Game.log(game.perform(hold)));
      }
    }
    return ring;
  }
}
