package vmod.vassal;

import VASSAL.command.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import vmod.core.Action;
import vmod.core.Place;
import vmod.core.Row;
import vmod.core.Verb;

/** Asks for a status or marker that is on the map, and clears it everywhere. */
final class ClearAll {
  private ClearAll() {}

  static void ask(Game game) {
    Map<String, Supplier<Command>> choices = new TreeMap<>();
    for (PieceTrait unit : PieceTrait.all()) {
      Row side = game.looks.sides.get(unit.side());
      for (String id : unit.state(Place.ELSEWHERE).statuses) {
        Row status = game.looks.statuses.get(id);
        if (side != null && status != null && !unit.isHiddenFromMe()) {
          choices.put(side.text("name") + ": " + status.text("name"),
              () -> game.owners.handling(List.of(unit), () -> clear(game, side, status)));
        }
      }
    }
    Supplies.markers()
        .stream()
        .collect(Collectors.groupingBy(PieceTrait::look))
        .forEach((look, alike)
                     -> choices.put("Marker: " + look.text("name"),
                         () -> game.owners.handling(alike, () -> Supplies.removeAll(alike))));
    if (choices.isEmpty()) {
      Dialogs.confirm("No status or marker is in use.");
      return;
    }
    Dialogs.choose("Clear all of which?", new ArrayList<>(choices.keySet()), name -> name)
        .map(name -> choices.get(name).get())
        .ifPresent(Game::log);
  }

  private static Command clear(Game game, Row side, Row status) {
    String news = side.text("html") + ": " + status.text("html") + " is cleared everywhere.";
    return Game.say(Reports.PLAIN + news)
        .append(game.perform(new Action(Verb.CLEAR_ALL, status.text("id"), side.text("id"))));
  }
}
