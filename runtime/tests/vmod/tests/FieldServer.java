package vmod.tests;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import vmod.core.Row;
import vmod.core.field.BattleJudge;
import vmod.core.field.BattleRecord;
import vmod.core.field.Breach;
import vmod.core.field.Drags;
import vmod.core.field.Examples;
import vmod.core.field.FieldRules;
import vmod.core.field.Lists;
import vmod.core.field.MapMarker;
import vmod.core.field.Move;
import vmod.core.field.Mover;
import vmod.core.field.Odds;
import vmod.core.field.Situation;
import vmod.core.field.Supply;
import vmod.core.field.Unit;
import vmod.core.field.Way;

/**
 * Answers the Python tests' questions about movement, combat and supply: a line out for each line
 * of tab-separated fields in. `tests/support/field_questions.py` words the same answers.
 */
public final class FieldServer {
  private Row.Source source;
  private FieldRules rules;
  private Situation situation;
  private List<BattleRecord> battles;

  private FieldServer() {}

  public static void main(String[] arguments) throws IOException {
    FieldServer server = new FieldServer();
    PrintStream out = new PrintStream(System.out, false, StandardCharsets.UTF_8);
    for (String line : Files.readAllLines(Path.of(arguments[0]))) {
      out.print(server.answer(List.of(line.split("\t", -1))) + "\n");
    }
    out.flush();
  }

  private String answer(List<String> fields) {
    switch (fields.get(0)) {
      case "load":
        source = name -> Files.newInputStream(Path.of(fields.get(1), name));
        rules = FieldRules.read(source, fields.get(2));
        return "";
      case "examples":
        return Lists.join("|", Examples.answers(source, Row.read(source, "examples.xml")),
            found -> Lists.join(";", found.entrySet(), String::valueOf));
      case "state":
        return state(fields);
      case "reach":
        return ways(
            Mover.reach(situation, Lists.map(split(fields.get(1), " "), situation.units::get)));
      case "drag":
        Move move = Drags.judge(situation, battles, situation.units.get(fields.get(1)),
            Integer.parseInt(fields.get(2)));
        return List
            .of(move.kind, move.hexes, move.cost, move.left, move.unit.spent, breach(move.breach))
            .toString();
      case "roll":
        return roll(BattleRecord.read(rules, 0, fields.get(1)), split(fields.get(2), " "));
      default:
        return supply(fields.get(1));
    }
  }

  /** Gives what each battle still asks, and offers. */
  private String state(List<String> fields) {
    List<Unit> units = Lists.map(split(fields.get(4), "\\|"), text -> {
      String[] parts = text.split(",", -1);
      return new Unit(parts[0], rules.kinds.get(parts[1]), parts[2],
          rules.map.names.indexOf(parts[3]), Integer.parseInt(parts[4]), split(parts[5], " "),
          Integer.parseInt(parts[6]));
    });
    List<MapMarker> markers = Lists.map(split(fields.get(5), "\\|"), text -> {
      String[] parts = text.split(",");
      return new MapMarker(parts[0], Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
    });
    situation = new Situation(rules, units, markers, new HashSet<>(split(fields.get(3), " ")),
        fields.get(1), fields.get(2), Set.of());
    battles =
        Lists.map(fields.subList(6, fields.size()), fact -> BattleRecord.read(rules, 0, fact));
    List<String> said = new ArrayList<>();
    for (BattleRecord each : battles) {
      each.duties(situation).forEach(duty
          -> said.add(
              duty.kind + " " + duty.amount + " " + Lists.join(" ", duty.units, unit -> unit.id)));
    }
    for (Unit unit : units) {
      Drags.Offer offer = Drags.offer(situation, battles, unit);
      if (offer != null) {
        said.add(unit.id + " " + offer.kind + " " + ways(offer.ways));
      }
    }
    return String.join("; ", said);
  }

  private String roll(BattleRecord record, List<String> dice) {
    Breach breach = BattleJudge.judge(situation, record.battle,
        Lists.map(
            Lists.filter(battles, each -> each.moment.equals(record.moment)), each -> each.battle));
    Odds odds = Odds.of(situation, record.battle);
    Deque<String> left = new ArrayDeque<>(dice);
    record.roll(rules, odds, (lowest, highest) -> Integer.parseInt(left.remove()));
    String terms = Lists.join(
        "; ", odds.terms, term -> String.join(" ", term.kind, term.text, term.effect, term.rule));
    return List.of(record.fact(rules), breach(breach), breach(odds.breach), terms).toString();
  }

  private String supply(String side) {
    List<String> said = new ArrayList<>();
    Supply.paths(situation, side)
        .forEach((id, way) -> said.add(id + " " + (way == null ? "none" : way.hexes())));
    Supply.changes(situation, side)
        .forEach(each
            -> said.add(each.unit.id + " +" + each.gains + " -" + String.join(" ", each.loses)));
    return String.join("; ", said);
  }

  private static String ways(Map<Integer, Way> ways) {
    return Lists.join(" ", new TreeMap<>(ways).values(), way -> way.cost + "" + way.hexes());
  }

  private static String breach(Breach breach) {
    return breach == null
        ? "allowed"
        : String.join(" ", breach.code, breach.text, breach.rule) + (breach.inferred ? "?" : "");
  }

  private static List<String> split(String text, String at) {
    return text.isEmpty() ? List.of() : List.of(text.split(at));
  }
}
