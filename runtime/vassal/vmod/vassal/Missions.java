package vmod.vassal;

import VASSAL.command.Command;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.SwingUtilities;
import vmod.core.Action;
import vmod.core.Row;
import vmod.core.Verb;
import vmod.core.field.Lists;

/** The missions that this player may order against one piece. */
final class Missions {
  /** A count, the order and its target, which `builder/savegame/field_facts.py` reads. */
  private static final String LAST = "mission";
  /** One key goes to each selected piece in turn, but a stack is the target of one mission. */
  private static boolean isOrdered;

  private final Game game;
  private final Play play;
  private final PieceTrait target;

  Missions(Game game, Play play, PieceTrait target) {
    this.game = game;
    this.play = play;
    this.target = target;
  }

  List<Row> offered() {
    return Lists.filter(game.look.children("mission"),
        each -> List.of("", each.text("side")).contains(game.owners.mySide()) && largest(each) > 0);
  }

  /** Null if the player thinks better of it. */
  Command order(Row mission) {
    if (isOrdered) {
      return null;
    }
    List<Integer> sizes =
        IntStream.rangeClosed(1, largest(mission)).boxed().collect(Collectors.toList());
    Optional<Integer> size = mission.has("question")
        ? Dialogs.choose(mission.text("question"), sizes, String::valueOf)
        : Optional.of(1);
    isOrdered = true;
    SwingUtilities.invokeLater(() -> isOrdered = false);
    return size.map(chosen -> ordered(mission, chosen)).orElse(null);
  }

  private int largest(Row mission) {
    return game.rules.missions.get(mission.text("id"))
        .largest(game.rules, play.position, play.idOf(target));
  }

  private Command ordered(Row mission, int size) {
    String order = size + ":" + mission.text("id");
    String count = game.fact(LAST).split(" ")[0];
    int next = count.matches("[0-9]{1,9}") ? Integer.parseInt(count) + 1 : 1;
    String amount = mission.has("size") ? " (" + mission.text("size") + ": " + size + ")" : "";
    String news = ": <b>" + mission.text("html") + "</b>" + amount + "." + mission.text("text");
    // A connected opponent may have acted while the question was open.
    Play now = new Play(game);
    return game.set(Map.of(LAST, next + " " + order + " " + Field.idOf(target)))
        .append(Game.say(game.reports.about(target, news)))
        .append(now.perform(new Action(Verb.MISSION, now.idOf(target), order)));
  }
}
