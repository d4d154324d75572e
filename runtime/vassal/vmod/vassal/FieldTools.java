package vmod.vassal;

import VASSAL.build.GameModule;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;
import VASSAL.counters.KeyBuffer;
import VASSAL.counters.Properties;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import vmod.core.field.BattleRecord;
import vmod.core.field.Lists;
import vmod.core.field.Mover;
import vmod.core.field.Situation;
import vmod.core.field.Supply;
import vmod.core.field.Unit;

/** The commands of the toolbar's Referee menu, whose keys `builder/module/field_menu.py` sends. */
final class FieldTools {
  private FieldTools() {}

  static void listen() {
    on("NextUnit", FieldTools::nextUnit);
    on("NextBattle", FieldTools::nextBattle);
    on("ShowSupply", FieldTools::showSupply);
    on("MarkSupply", FieldTools::markSupply);
    Hotkeys.on("SwitchStrict", FieldTools::switchStrict);
  }

  private static void on(String key, Consumer<Game> answer) {
    Hotkeys.on(key, game -> {
      if (game.field.isOn()) {
        game.field.view.update();
        answer.accept(game);
      } else {
        tell(
            game.field.look == null ? "This board has no hexes to count." : "It is nobody's turn.");
      }
    });
  }

  private static void nextUnit(Game game) {
    Field field = game.field;
    Situation now = field.situation();
    List<Unit> waiting = Lists.filter(now.units.values(),
        unit
        -> unit.side.equals(now.side) && unit.spent == 0 && new Mover(now, unit).allowance != 0
            && (now.rules.movement != null && new Mover(now, unit).allowance > 0
                || !Boolean.TRUE.equals(field.piece(unit).getProperty(Properties.MOVED))));
    waiting.removeIf(unit -> new Mover(now, unit).outOfTurn() != null);
    // Hex by hex, so that the view does not jump to and fro.
    Comparator<Unit> order =
        Comparator.<Unit>comparingInt(unit -> unit.hex).thenComparing(unit -> unit.id);
    waiting.sort(order);
    List<Unit> selected = field.selected();
    Unit next = Lists.first(
        waiting, unit -> selected.isEmpty() || order.compare(unit, selected.get(0)) > 0);
    if (waiting.isEmpty()) {
      tell("No unit is left to move in this phase.");
    } else {
      select(field, next == null ? waiting.get(0) : next);
    }
  }

  static void select(Field field, Unit unit) {
    VASSAL.build.module.Map map = Spot.mapNamed(Spot.MAP);
    GamePiece piece = Decorator.getOutermost(field.piece(unit));
    KeyBuffer.getBuffer().clear();
    KeyBuffer.getBuffer().add(piece);
    // A drag would take the whole of a stack that is not spread out.
    if (piece.getParent() != null && piece.getParent().getPieceCount() > 1) {
      piece.getParent().setExpanded(true);
    }
    goTo(piece.getPosition());
    map.getView().requestFocusInWindow();
  }

  private static void goTo(Point at) {
    VASSAL.build.module.Map map = Spot.mapNamed(Spot.MAP);
    Rectangle middle = map.getView().getVisibleRect();
    middle.grow(-60, -60);
    if (!middle.contains(map.mapToComponent(at))) {
      map.centerAt(at);
    }
    map.repaint();
  }

  private static void nextBattle(Game game) {
    FieldView view = game.field.view;
    List<BattleRecord> open = Lists.filter(view.battles, each -> !each.settled);
    int shown = view.shownBattle() == null ? 0 : view.shownBattle().number;
    BattleRecord next = Lists.first(open, each -> each.number > shown);
    if (open.isEmpty()) {
      tell("No battle is open.");
    } else {
      next = next == null ? open.get(0) : next;
      view.show(next.number);
      goTo(game.atlas.centre(next.battle.hexes.get(0)));
    }
  }

  private static void showSupply(Game game) {
    FieldView view = game.field.view;
    view.showsSupply = !view.showsSupply && isTraced(game);
    view.update();
    if (view.showsSupply) {
      int cutOff = Lists.filter(view.supply.values(), Objects::isNull).size();
      tell("Without supply: " + FieldTexts.counted(cutOff, "unit", "units")
          + ". Select a unit to see its path.");
    }
    Spot.mapNamed(Spot.MAP).repaint();
  }

  private static void markSupply(Game game) {
    if (isTraced(game)) {
      String side = Looks.html(game.looks.sides, game.field.situation().side);
      Game.log(
          Game.say(Reports.PLAIN + side + " supply is traced.").append(game.field.markSupply()));
      Spot.mapNamed(Spot.MAP).repaint();
    }
  }

  private static boolean isTraced(Game game) {
    boolean isTraced = Supply.isTraced(game.field.situation());
    if (!isTraced) {
      tell("The pack has no rules of supply for this scenario and turn.");
    }
    return isTraced;
  }

  private static void switchStrict(Game game) {
    boolean isStrict = !game.field.isStrict();
    String news = isStrict
        ? "<b>Strict game:</b> an illegal move is put back, and an illegal battle cannot be rolled."
        : "<b>The game is no longer strict:</b> an illegal move is marked, and may stand.";
    Game.log(
        game.set(Map.of(Field.STRICT, isStrict ? "1" : "")).append(Game.say(Reports.NEWS + news)));
  }

  /** Only this player reads it. */
  private static void tell(String text) {
    GameModule.getGameModule().warn(text);
  }
}
