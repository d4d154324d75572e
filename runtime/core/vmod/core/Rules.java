package vmod.core;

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
  }
}
