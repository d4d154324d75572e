package vmod.vassal;

import VASSAL.build.GameModule;
import java.awt.Component;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.JOptionPane;

/** Questions to the player. An empty answer means Cancel. */
final class Dialogs {
  private Dialogs() {}

  static boolean confirm(Object question) {
    return JOptionPane.showConfirmDialog(window(), question, title(), JOptionPane.OK_CANCEL_OPTION)
        == JOptionPane.OK_OPTION;
  }

  static <T> Optional<T> choose(String question, List<T> things, Function<T, String> name) {
    List<String> names = things.stream().map(name).collect(Collectors.toList());
    Object answer = JOptionPane.showInputDialog(
        window(), question, title(), JOptionPane.QUESTION_MESSAGE, null, names.toArray(), null);
    return names.contains(answer) ? Optional.of(things.get(names.indexOf(answer)))
                                  : Optional.empty();
  }

  static Optional<String> type(String question, String suggestion) {
    Object answer = JOptionPane.showInputDialog(
        window(), question, title(), JOptionPane.QUESTION_MESSAGE, null, null, suggestion);
    return Optional.ofNullable((String) answer).map(String::strip);
  }

  private static Component window() {
    return GameModule.getGameModule().getPlayerWindow();
  }

  private static String title() {
    return GameModule.getGameModule().getGameName();
  }
}
