package vmod.core;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A scenario's compiled tables. */
public final class Rules {
  public final GameRules game;
  public final Board board;
  public final Clock clock;
  public final List<String> options;
  /** In the order of their first steps. */
  public final Map<String, Event> events;
  /** Each after those that it is made of. */
  public final Map<String, Condition> conditions;
  public final Map<String, VictoryHex> victoryHexes;
  /** The hexes that a status keeps its unit to. */
  final Map<String, Set<Integer>> limits;
  final List<Limit> unitLimits;
  final List<Replacement> replacements;
  public final Map<String, Mission> missions;
  final List<Reaction> reactions;
  /** Those that effects roll on, or whose modifiers the pack gives. */
  public final Map<String, DiceTable> tables;
  /** What the rows of tables do, by the table's id and the row's place. */
  final Map<String, List<Change>> results;
  /** The combat units that take a hex by entering it; null where the players say who holds one. */
  final Selector takers;
  /** The names of the hexes from which it matters that a unit leaves the map. */
  final Map<Integer, String> exits = new HashMap<>();
  public final List<Score> scores;
  final List<Verdict> verdicts;
  /** By option, the step in which it ends the game. */
  final Map<String, Integer> ends;
  /** The phases in which something happens or is watched. */
  final int[] stops;

  public Rules(Row.Source source, GameRules game, String scenario) {
    Row row = Row.read(source, "vmod/rules/scenario-" + scenario + ".xml");
    this.game = game;
    board = new Board(Row.read(source, "vmod/rules/board-" + row.text("board") + ".xml"));
    clock = new Clock(row);
    options = row.words("options");
    events = row.byId("event", Event::new);
    conditions = row.byId("condition", Condition::new);
    victoryHexes = row.byId("victory", VictoryHex::new);
    limits = row.byId("limit", limit -> limit.numberSet("hexes"));
    unitLimits = row.all("unit-limit", Limit::new);
    replacements = row.all("replacement", Replacement::new);
    missions = row.byId("mission", Mission::new);
    reactions = row.all("reaction", Reaction::new);
    tables = row.byId("table", DiceTable::new);
    results = row.byId("result", result -> result.all("change", Change::new));
    takers = row.optional("selector", Selector::new);
    row.children("exit").forEach(exit -> exits.put(exit.number("hex"), exit.text("id")));
    scores = row.all("score", Score::new);
    verdicts = row.all("verdict", Verdict::new);
    ends = row.byId("end", end -> end.number("step"));
    stops = row.numbers("stops");
  }
}
