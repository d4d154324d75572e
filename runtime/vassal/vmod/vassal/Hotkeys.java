package vmod.vassal;

import VASSAL.build.GameModule;
import VASSAL.tools.NamedKeyStroke;
import VASSAL.tools.NamedKeyStrokeListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import vmod.core.Action;
import vmod.core.Row;
import vmod.core.Turns;
import vmod.core.Verb;

/** Answers the named keys of `builder/module/keys.py`, which the toolbars' buttons send. */
final class Hotkeys {
  /** Set once the players have gone on after a sudden death. */
  private static final String PLAYED_ON = "played-on";

  private Hotkeys() {}

  static void listen(Looks looks) {
    on("NextTurn", game -> perform(game, Verb.NEXT_TURN));
    on("NextPhase", game -> perform(game, Verb.NEXT_PHASE));
    on("PressNextTurn", game -> performIfReady(game, Verb.NEXT_TURN));
    on("PressNextPhase", game -> performIfReady(game, Verb.NEXT_PHASE));
    on("StepBack", game -> perform(game, Verb.STEP_BACK));
    on("OfferOutcomes", game -> perform(game, Verb.OFFER_OUTCOMES));
    on("ClaimHexes", game -> perform(game, Verb.CLAIM_HEXES));
    on("ClearMoves",
        game
        -> Game.log(Game.clearMoves("").append(
            Game.say(Reports.PLAIN + "Moved marks and trails are cleared."))));
    on("ClearAll", ClearAll::ask);
    on("ShowOrderOfBattle", game -> OrderOfBattle.show());
    on("ShowScore", game -> Game.log(Game.say(game.reports.scoreSheet(new Play(game).position))));
    on("ChooseFormation", Hotkeys::chooseFormation);
    on("ClearHighlight", game -> Game.log(game.set(Map.of(Game.HIGHLIGHT, ""))));
    on("ShowPlayArea", Views::showPlayArea);
    on("ShowThisTurn", Views::showThisTurn);
    looks.tables.values().forEach(
        table -> on(table.text("key"), game -> DiceTables.roll(game, table)));
  }

  static void on(String name, Consumer<Game> answer) {
    NamedKeyStrokeListener listener = new NamedKeyStrokeListener(event -> {
      Game game = GameRuntime.instance().game();
      if (game != null) {
        answer.accept(game);
      }
    }, NamedKeyStroke.of(name));
    GameModule.getGameModule().addKeyStrokeListener(listener);
  }

  private static void perform(Game game, Verb verb) {
    Game.log(game.perform(new Action(verb, "")));
  }

  private static void performIfReady(Game game, Verb verb) {
    int waiting = Turns.unplacedUnits(new Play(game).position);
    if (game.shown.isDecided && game.fact(PLAYED_ON).isEmpty()) {
      offerToPlayOn(game, verb);
    } else if (waiting == 0
        || Dialogs.confirm("Begin play with " + Reports.unplaced(waiting) + "?")) {
      perform(game, verb);
    } else {
      Views.showFirstTray(game);
    }
  }

  private static void offerToPlayOn(Game game, Verb verb) {
    if (Dialogs.confirm("<html><div width=340><b>The game is over.</b> " + game.reports.scores()
            + ".<p>Play on? The result will stand.")) {
      Game.log(game.set(Map.of(PLAYED_ON, "1"))
                   .append(Game.say(Reports.NEWS + "The players play on. The result stands."))
                   .append(game.perform(new Action(verb, ""))));
    }
  }

  private static void chooseFormation(Game game) {
    List<Row> commanders = new ArrayList<>(game.looks.formations.values());
    commanders.removeIf(formation -> !formation.flag("top"));
    Dialogs.choose("Highlight which formation?", commanders, row -> row.text("name"))
        .ifPresent(row -> Game.log(game.set(Map.of(Game.HIGHLIGHT, row.text("id")))));
  }
}
