package vmod.vassal;

import VASSAL.build.GameModule;
import VASSAL.build.widget.PieceSlot;
import VASSAL.command.Command;
import VASSAL.command.NullCommand;
import VASSAL.command.RemovePiece;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;
import VASSAL.counters.PieceCloner;
import VASSAL.counters.Properties;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import vmod.core.Row;
import vmod.core.Turns;

/** Markers and generic counters: bringing one into the game, and taking some out of it. */
final class Supplies {
  private Supplies() {}

  /** A new piece from the palette, by its row in the looks. */
  static PieceTrait draw(Row look) {
    PieceSlot slot = GameModule.getGameModule()
                         .getAllDescendantComponentsOf(PieceSlot.class)
                         .stream()
                         .filter(each -> look.text("gpid").equals(each.getGpId()))
                         .findFirst()
                         .orElseThrow();
    GamePiece made = PieceCloner.getInstance().clonePiece(slot.getPiece());
    made.setProperty(Properties.PIECE_ID, slot.getGpId());
    return (PieceTrait) Decorator.getDecorator(made, PieceTrait.class);
  }

  static Command put(PieceTrait made, PieceTrait beside) {
    return beside.getMap().placeOrMerge(Decorator.getOutermost(made), beside.getPosition());
  }

  static Command remove(PieceTrait piece) {
    Command removal = new RemovePiece(Decorator.getOutermost(piece));
    removal.execute();
    return removal;
  }

  /** Those on the map that are no cards. */
  static List<PieceTrait> markers() {
    List<PieceTrait> found = PieceTrait.all();
    found.removeIf(each
        -> each.isUnit() || each.look() == null || !each.look().has("html")
            || "overlay".equals(each.getProperty("Layer")) || !Spot.MAP.equals(Spot.of(each).map));
    return found;
  }

  static Command removeAll(List<PieceTrait> markers) {
    Command command = new NullCommand();
    Map<String, Integer> counts = new TreeMap<>();
    for (PieceTrait each : markers) {
      counts.merge(each.look().text("html"), 1, Integer::sum);
      command = command.append(remove(each));
    }
    for (Map.Entry<String, Integer> each : counts.entrySet()) {
      command = command.append(
          Game.say(Reports.PLAIN + "Removed: " + each.getValue() + " × " + each.getKey() + "."));
    }
    return command;
  }

  /** The players' markers that do not outlast this step. Those of the scenario stay. */
  static Command expire(Game game, int step) {
    if (step < 0 || game.looks.markers.values().stream().noneMatch(each -> each.has("lasts"))) {
      return null;
    }
    List<PieceTrait> ending = markers();
    ending.removeIf(each
        -> !each.key().isEmpty()
            || !Turns.endsWith(game.rules.clock, each.look().text("lasts"), step));
    return removeAll(ending);
  }
}
