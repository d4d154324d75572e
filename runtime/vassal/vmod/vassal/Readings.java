package vmod.vassal;

import VASSAL.build.GameModule;
import VASSAL.build.module.properties.GlobalProperty;
import VASSAL.build.module.properties.MutableProperty;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import vmod.core.Victory;

/** Global properties for buttons and expressions. They follow from the facts. */
final class Readings {
  private final Map<MutableProperty, Function<Game, Object>> readers = new LinkedHashMap<>();
  private final Map<MutableProperty, String> blanks = new HashMap<>();

  Readings(Looks looks) {
    add("Scenario", "", game -> game.fact("scenario"));
    add("Step", "-1", game -> game.shown.step);
    add("Steps", "0", game -> game.rules.clock.steps);
    add("Phase", "0", game -> game.shown.phase);
    add("Turn", "", game -> game.reports.turn(game.shown.step).text("html"));
    add("Player", "", game -> Looks.html(looks.sides, game.rules.clock.player(game.shown.step)));
    add("Now", "No game", game -> game.reports.now());
    add(saved("Tasks"), "0", game -> game.cards.tasks());
    add("Scores", "", game -> game.reports.scores());
    add("NoPhases", "false", game -> game.rules.clock.phases == 0);
    add("NoOutcomes", "false", game -> !game.look.flag("hasOutcomes"));
    looks.sides.forEach(
        (id, row)
            -> add(row.text("property"), "0", game -> Victory.score(game.rules, game.shown, id)));
    looks.tracks.forEach(
        (id, row) -> add(row.text("property"), "", game -> game.tracks.reading(id)));
    looks.tables.forEach(
        (id, row) -> add(row.text("property"), "false", game -> !game.tracks.isInMenu(id)));
    show(null);
  }

  /** So that a program without the rules can tell from a save whether anything is left to do. */
  private static MutableProperty saved(String name) {
    GlobalProperty property = new GlobalProperty();
    property.setAttribute(GlobalProperty.NAME, name);
    property.setAttribute(GlobalProperty.INITIAL_VALUE, "0");
    property.addTo(GameModule.getGameModule());
    return GameModule.getGameModule().getMutableProperty(name);
  }

  private void add(String name, String blank, Function<Game, Object> reader) {
    MutableProperty.Impl property = new MutableProperty.Impl(name, this);
    property.addTo(GameModule.getGameModule());
    add(property, blank, reader);
  }

  private void add(MutableProperty property, String blank, Function<Game, Object> reader) {
    readers.put(property, reader);
    blanks.put(property, blank);
  }

  /** `game` is null while none is open. */
  void show(Game game) {
    readers.forEach((property, reader) -> {
      String value = game == null ? blanks.get(property) : reader.apply(game).toString();
      if (!value.equals(property.getPropertyValue())) {
        property.setPropertyValue(value);
      }
    });
  }
}
