package vmod.vassal;

import VASSAL.build.GameModule;
import VASSAL.command.Command;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vmod.core.Action;
import vmod.core.DiceTable;
import vmod.core.Report;
import vmod.core.Row;
import vmod.core.Verb;

/** Rolling on a table: asks for the modifier and column, then reports dice and result. */
final class DiceTables {
  private DiceTables() {}

  static void roll(Game game, Row table) {
    askModifier(table, knownModifier(game, table))
        .ifPresent(modifier
            -> askColumn(table).ifPresent(
                column -> Game.log(rolled(game, table, modifier, column))));
  }

  /** Of a roll that an effect has made. */
  static Command sayRolled(Game game, Report report, Deque<Integer> rolled) {
    Row table = game.looks.tables.get(report.subject);
    int[] dice = new int[table.number("dice")];
    Arrays.setAll(dice, at -> rolled.remove());
    String working = sum(dice, report.number - Arrays.stream(dice).sum());
    return say(game, table, working, report.number, 0);
  }

  private static int knownModifier(Game game, Row table) {
    DiceTable known = game.rules.tables.get(table.text("id"));
    return known == null ? 0 : known.modifier(game.rules, new Play(game).position);
  }

  /** Or the rating that the dice are rolled against. */
  private static Optional<Integer> askModifier(Row table, int known) {
    List<Integer> answers =
        IntStream.rangeClosed(table.number("leastAnswer"), table.number("mostAnswer"))
            .boxed()
            .collect(Collectors.toList());
    if (answers.size() < 2) {
      return Optional.of(table.number("leastAnswer"));
    }
    if (!table.has("against")) {
      answers.sort(Comparator.comparing(answer -> answer != known));
    }
    return Dialogs.choose(table.text("question"), answers, String::valueOf);
  }

  /** Column 0 stands for all. */
  private static Optional<Integer> askColumn(Row table) {
    List<Row> columns = table.children("column");
    if (columns.isEmpty()) {
      return Optional.of(0);
    }
    return Dialogs.choose(table.text("name") + ": which column?", columns, row -> row.text("name"))
        .map(columns::indexOf);
  }

  private static Command rolled(Game game, Row table, int modifier, int column) {
    int[] dice = new int[table.number("dice")];
    Arrays.setAll(dice, at -> Game.roll(table.number("lowest"), table.number("highest")));
    int total;
    String working;
    if (table.has("against")) {
      total = (int) Arrays.stream(dice).filter(die -> die <= modifier).count();
      working =
          joined(dice, " ") + " against " + table.text("against") + " " + modifier + " passes ";
    } else {
      total = Arrays.stream(dice).sum() + modifier;
      working = sum(dice, modifier);
    }
    Command command = say(game, table, working, total, column);
    Action effects = new Action(Verb.APPLY, table.text("id") + "/" + rowOf(table, total));
    return game.allows(effects) ? command.append(game.perform(effects)) : command;
  }

  /** Empty for one die without a modifier. */
  private static String sum(int[] dice, int modifier) {
    String added = modifier == 0 ? "" : (modifier > 0 ? " +" : " ") + modifier;
    return dice.length == 1 && modifier == 0 ? "" : joined(dice, "+") + added + " = ";
  }

  private static Command say(Game game, Row table, String working, int total, int column) {
    String player =
        Looks.escaped(String.valueOf(GameModule.getGameModule().getProperty("PlayerName")));
    return game.sayRoll(Reports.PLAIN + table.text("heading") + " (" + player + "): " + working
        + "<b>" + total + "</b> → " + result(table, total, column));
  }

  /** Its place in the table, or -1. */
  private static int rowOf(Row table, int total) {
    List<Row> rows = table.children("row");
    return IntStream.range(0, rows.size())
        .filter(
            at -> rows.get(at).number("lowest") <= total && total <= rows.get(at).number("highest"))
        .findFirst()
        .orElse(-1);
  }

  private static String result(Row table, int total, int column) {
    if (rowOf(table, total) < 0) {
      return "no result";
    }
    List<Row> results = table.children("row").get(rowOf(table, total)).children("result");
    return results.get(column < results.size() ? column : 0).text("html");
  }

  private static String joined(int[] dice, String between) {
    return Arrays.stream(dice).mapToObj(String::valueOf).collect(Collectors.joining(between));
  }
}
