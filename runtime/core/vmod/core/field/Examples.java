package vmod.core.field;

import static vmod.core.field.Points.UNKNOWN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import vmod.core.Row;

/** The answers that the rules give to the pack's worked examples. */
public final class Examples {
  private final Situation situation;
  private final Map<String, String> found = new TreeMap<>();

  private Examples(FieldRules rules, Row example) {
    List<Unit> units = Lists.map(example.children("units"),
        row
        -> new Unit(row.text("id"), rules.kinds.get(row.text("kind")), row.text("side"),
            row.number("hex"), row.number("losses"), row.words("statuses"), row.number("spent")));
    List<MapMarker> markers = Lists.map(example.children("markers"),
        row -> new MapMarker(row.text("kind"), row.number("hex"), row.number("beyond")));
    situation = new Situation(rules, units, markers, new HashSet<>(example.words("facts")), "",
        example.text("phase"), example.numberSet("in_play"));
    example.children("questions").forEach(this::answer);
  }

  /** For each example of the table, in order, its answers by their keys. */
  public static List<Map<String, String>> answers(Row.Source module, Row table) {
    Map<String, FieldRules> boards = new HashMap<>();
    return Lists.map(table.children(), example -> {
      FieldRules rules =
          boards.computeIfAbsent(example.text("board"), id -> FieldRules.read(module, id));
      return new Examples(rules, example).found;
    });
  }

  private void answer(Row question) {
    List<Unit> units = Lists.map(question.words("units"), situation.units::get);
    Unit unit = units.get(0);
    int number = question.number("number");
    switch (question.text("kind")) {
      case "reach":
        Mover.reach(situation, units)
            .forEach(
                (hex, way) -> found.put("reach " + situation.name(hex), Points.shown(way.cost)));
        break;
      case "move":
        Move move = new Mover(situation, unit).judge(number);
        found.put("move allowed", yes(move.breach == null));
        found.put("move cost", move.cost == UNKNOWN ? "unknown" : Points.shown(move.cost));
        break;
      case "retreat":
        CombatRules combat = situation.rules.combat;
        Map<Integer, Way> ways =
            combat == null ? Map.of() : combat.retreats.retreats(situation, unit, number);
        ways.keySet().forEach(hex -> found.put("retreat " + situation.name(hex), "yes"));
        break;
      case "supply":
        found.put("supplied",
            yes(Supply.paths(situation, unit.side).getOrDefault(unit.id, new Way(0)) != null));
        break;
      default:
        attack(units.subList(0, number), units.subList(number, units.size()));
    }
  }

  private void attack(List<Unit> attackers, List<Unit> defenders) {
    CombatRules combat = situation.rules.combat;
    List<Unit> attacked = Lists.filter(defenders, unit -> {
      CombatRules.Support line = combat == null ? null : combat.supportOf(situation, unit);
      return line == null || line.defence == UNKNOWN
          || Lists.any(attackers, each -> situation.rules.map.areAdjacent(unit.hex, each.hex));
    });
    Set<Integer> hexes =
        new TreeSet<>(Lists.map(attacked.isEmpty() ? defenders : attacked, unit -> unit.hex));
    Battle battle = new Battle(new ArrayList<>(hexes), attackers, defenders, List.of());
    Odds odds = Odds.of(situation, battle);
    boolean isAllowed = BattleJudge.judge(situation, battle, List.of()) == null;
    found.put("attack allowed", yes(isAllowed && (odds == null || odds.breach == null)));
    if (odds != null) {
      found.put("column", odds.heading);
      found.put("results", Lists.join(", ", odds.results().values(), result -> result.name));
    }
  }

  private static String yes(boolean holds) {
    return holds ? "yes" : "no";
  }
}
