package vmod.vassal;

import VASSAL.build.GameModule;
import VASSAL.build.module.Chatter;
import VASSAL.command.Command;
import VASSAL.command.NullCommand;
import java.util.LinkedHashMap;
import java.util.Map;
import vmod.core.Action;
import vmod.core.GameRules;
import vmod.core.Position;
import vmod.core.Row;
import vmod.core.Rules;

/** The game that is open: its scenario's tables, and what is drawn from its facts. */
final class Game {
  static final String HIGHLIGHT = "highlight";
  private static final String ROLLS = "rolls";

  final Rules rules;
  final Looks looks;
  /** What `builder/module/scenario_looks.py` writes. */
  final Row look;
  final Map<String, Row> notes;
  final Atlas atlas;
  final Cards cards;
  final Scenery scenery;
  final TrackPanel tracks;
  final Reports reports;
  final Field field;
  final Owners owners;
  final Secrets secrets;
  /** Grows with every change of the facts. */
  int revision;
  /** As the facts now stand. It has no pieces. */
  Position shown;
  private final Map<String, String> facts;

  Game(Row.Source source, GameRules game, Looks looks, Map<String, String> facts) {
    this.looks = looks;
    this.facts = facts;
    rules = new Rules(source, game, facts.get("scenario"));
    look = Row.read(source, looksOf(facts.get("scenario")));
    notes = look.byId("piece", row -> row);
    atlas =
        new Atlas(looks, Row.read(source, "vmod/looks/board-" + look.text("board") + ".xml"), look);
    cards = new Cards(this);
    scenery = new Scenery(this);
    tracks = new TrackPanel(this);
    reports = new Reports(this);
    field = new Field(this, source);
    owners = new Owners(this);
    secrets = new Secrets(this);
  }

  static String looksOf(String scenario) {
    return "vmod/looks/scenario-" + scenario + ".xml";
  }

  void refresh() {
    shown = position();
    revision++;
  }

  /** One that may be changed. It has no pieces. */
  Position position() {
    return new Position(rules, facts);
  }

  String fact(String name) {
    return facts.getOrDefault(name, "");
  }

  /** Those whose names start so, by the rest of their names. */
  Map<String, String> facts(String prefix) {
    Map<String, String> found = new LinkedHashMap<>();
    facts.forEach((name, value) -> {
      if (name.startsWith(prefix)) {
        found.put(name.substring(prefix.length()), value);
      }
    });
    return found;
  }

  boolean allows(Action action) {
    return action.isAllowed(rules, shown);
  }

  /** Like all that follows, this changes the game and gives the command for the log. */
  Command perform(Action action) {
    return owners.pressing(action, () -> {
      String moment = field.moment();
      Command command = new Play(this).perform(action);
      return moment.equals(field.moment()) ? command : command.append(secrets.revealSpotted());
    });
  }

  Command set(Map<String, String> wanted) {
    Map<String, String> before = new LinkedHashMap<>();
    Map<String, String> after = new LinkedHashMap<>();
    wanted.forEach((name, value) -> {
      if (!value.equals(fact(name))) {
        before.put(name, fact(name));
        after.put(name, value);
      }
    });
    return after.isEmpty() ? new NullCommand() : executed(new FactsCommand(before, after));
  }

  /** By the count before it, the referee tells a roll's report from what a player has typed. */
  Command sayRoll(String html) {
    int count = fact(ROLLS).isEmpty() ? 0 : Integer.parseInt(fact(ROLLS));
    return set(Map.of(ROLLS, "" + (count + 1))).append(say(html));
  }

  /** The text starts with one of the signs in `Reports`. An empty one says nothing. */
  static Command say(String html) {
    String text = "* " + GameRuntime.instance().game().secrets.censored(html);
    return html.isEmpty()
        ? new NullCommand()
        : executed(new Chatter.DisplayText(GameModule.getGameModule().getChatter(), text));
  }

  static int roll(int lowest, int highest) {
    return lowest + GameModule.getGameModule().getRNG().nextInt(highest - lowest + 1);
  }

  static void log(Command command) {
    GameModule.getGameModule().sendAndLog(command);
  }

  /** Of the units on the map; of every side's if `side` is "". */
  static Command clearMoves(String side) {
    Command command = new NullCommand();
    for (PieceTrait piece : PieceTrait.all()) {
      if (Spot.MAP.equals(Spot.of(piece).map) && (side.isEmpty() || side.equals(piece.side()))) {
        command = command.append(piece.clearMove());
      }
    }
    return command;
  }

  private static Command executed(Command command) {
    command.execute();
    return command;
  }
}
