package vmod.vassal;

import VASSAL.command.Command;
import java.util.ArrayList;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import vmod.core.Action;
import vmod.core.Row;
import vmod.core.Verb;

/** Asks for a status or marker that is on the map, and clears it everywhere. */
final class ClearAll {
  private ClearAll() {}

  static void ask(Game game) {
    Map<String, Supplier<Command>> choices = new TreeMap<>();
    for (PieceTrait unit : PieceTrait.all()) {
      Row side = game.looks.sides.get(unit.side());
      // The property, unlike the state, says nothing of a hidden unit.
      for (String id : Objects.toString(unit.getProperty("Statuses"), "").split(" ")) {
        if (side != null && game.looks.statuses.containsKey(id)) {
          Row status = game.looks.statuses.get(id);
          choices.put(side.text("name") + ": " + status.text("name"),
              ()
                  -> Game.say(Reports.PLAIN + side.text("html") + ": " + status.text("html")
                             + " is cleared everywhere.")
                         .append(game.perform(new Action(Verb.CLEAR_ALL, id, unit.side()))));
        }
      }
    }
    Supplies.markers()
        .stream()
        .collect(Collectors.groupingBy(PieceTrait::look))
        .forEach(
            (look, alike)
                -> choices.put("Marker: " + look.text("name"), () -> Supplies.removeAll(alike)));
    if (choices.isEmpty()) {
      Dialogs.confirm("No status or marker is in use.");
      return;
    }
    Dialogs.choose("Clear all of which?", new ArrayList<>(choices.keySet()), name -> name)
        .ifPresent(name -> Game.log(choices.get(name).get()));
  }
}
