package vmod.vassal;

import VASSAL.command.Command;
import VASSAL.tools.SequenceEncoder;
import java.util.LinkedHashMap;
import java.util.Map;

/** Sets facts of the game. `builder/savegame/format2.py` reads the same spelling. */
final class FactsCommand extends Command {
  private static final String GAME = "VMOD\tgame\t";
  private static final String CHANGE = "VMOD\tchange\t";

  /** Null for the command of a saved game, which holds every fact. */
  private final Map<String, String> before;
  private final Map<String, String> after;

  FactsCommand(Map<String, String> before, Map<String, String> after) {
    this.before = before;
    this.after = after;
  }

  /** Null for a command of another kind. */
  static FactsCommand decode(String text) {
    boolean isChange = text.startsWith(CHANGE);
    if (!isChange && !text.startsWith(GAME)) {
      return null;
    }
    Map<String, String> before = new LinkedHashMap<>();
    Map<String, String> after = new LinkedHashMap<>();
    SequenceEncoder.Decoder fields =
        new SequenceEncoder.Decoder(text.substring((isChange ? CHANGE : GAME).length()), '\t');
    while (fields.hasMoreTokens()) {
      String name = fields.nextToken();
      before.put(name, isChange ? fields.nextToken("") : "");
      after.put(name, fields.nextToken(""));
    }
    return new FactsCommand(isChange ? before : null, after);
  }

  String encode() {
    SequenceEncoder fields = new SequenceEncoder('\t');
    after.forEach((name, value) -> {
      fields.append(name);
      if (before != null) {
        fields.append(before.get(name));
      }
      fields.append(value);
    });
    return (before == null ? GAME : CHANGE) + fields.getValue();
  }

  @Override
  protected void executeCommand() {
    if (before == null) {
      GameRuntime.instance().open(after);
    } else {
      GameRuntime.instance().change(after);
    }
  }

  @Override
  protected Command myUndoCommand() {
    return before == null ? null : new FactsCommand(after, before);
  }
}
