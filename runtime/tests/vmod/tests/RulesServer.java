package vmod.tests;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import vmod.core.Action;
import vmod.core.GameRules;
import vmod.core.Piece;
import vmod.core.Place;
import vmod.core.Position;
import vmod.core.Report;
import vmod.core.Row;
import vmod.core.Rules;
import vmod.core.Verb;
import vmod.core.Victory;

/**
 * Plays the core for the Python tests, one line of tab-separated fields at a time.
 *
 * <p>After `act` it prints the reports, the facts and pieces that changed, and `end`.
 */
public final class RulesServer {
  private final Map<String, String> facts = new HashMap<>();
  private final Map<String, List<String>> pieces = new LinkedHashMap<>();
  private final PrintStream out = new PrintStream(System.out, false, StandardCharsets.UTF_8);
  private Rules rules;

  private RulesServer() {}

  public static void main(String[] arguments) throws IOException {
    RulesServer server = new RulesServer();
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      server.serve(List.of(line.split("\t", -1)));
    }
  }

  private void serve(List<String> fields) {
    switch (fields.get(0)) {
      case "load":
        Row.Source source = name -> Files.newInputStream(Path.of(fields.get(1), name));
        rules = new Rules(source, new GameRules(source), fields.get(2));
        facts.clear();
        pieces.clear();
        break;
      case "fact":
        facts.put(fields.get(1), fields.get(2));
        break;
      case "piece":
        pieces.put(fields.get(1), fields.subList(2, 6));
        break;
      default:
        Action action =
            new Action(Row.constant(Verb.class, fields.get(1)), fields.get(2), fields.get(3));
        act(action, new ArrayDeque<>(fields.subList(4, fields.size())));
    }
  }

  /** The position is made anew from its texts each time, as it is in VASSAL. */
  private void act(Action action, Deque<String> rolls) {
    Position position = new Position(rules, facts);
    pieces.forEach((id, held) -> {
      Piece piece = new Piece(held.get(0), new Place(held.get(1))).withState(held.get(2));
      piece.marker = held.get(3);
      position.pieces.put(id, piece);
    });
    // A roll is given as a share of the die, so that the die's range is tested too.
    IntBinaryOperator dice =
        (lowest, highest) -> lowest + Integer.parseInt(rolls.remove()) % (highest - lowest + 1);
    for (Report report : action.play(rules, position, dice)) {
      print("report", Row.spell(report.news), report.subject, "" + report.number);
    }
    position.facts().forEach((name, value) -> {
      if (!value.equals(facts.put(name, value))) {
        print("fact", name, value);
      }
    });
    position.pieces.forEach((id, piece) -> {
      List<String> held =
          List.of(piece.counter, piece.place.toString(), piece.state(), piece.marker);
      if (!held.equals(pieces.put(id, held))) {
        print("piece", id, held.get(1), held.get(2));
      }
    });
    for (String side : rules.game.sides) {
      print("score", side, "" + Victory.score(rules, position, side));
    }
    print("end");
    out.flush();
  }

  private void print(String... fields) {
    out.print(String.join("\t", fields) + "\n");
  }
}
