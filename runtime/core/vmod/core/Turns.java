package vmod.core;

import java.util.HashSet;
import java.util.Set;

/** Moving the clock, and switching the options that a game is played with. */
public final class Turns {
  private Turns() {}

  /** How many units of the set-up still lie in trays. */
  public static int unplacedUnits(Position position) {
    if (position.step != Clock.SET_UP) {
      return 0;
    }
    return (int) position.pieces.values()
        .stream()
        .filter(piece -> piece.isUnit() && piece.place.equals(Place.TRAY))
        .count();
  }

  /** To the next player's own first phase. What belongs to the phases between still happens. */
  static void nextTurn(Playing playing) {
    Position position = playing.position;
    if (position.phase < playing.rules.clock.ownPhase(position.step)) {
      playing.report(News.PHASE, "");
    } else {
      endTurn(playing);
      if (position.phase < playing.rules.clock.ownPhase(position.step)) {
        // What begins the turn comes before what belongs to a later phase.
        Schedule.settle(playing);
      }
    }
    passTo(playing, playing.rules.clock.ownPhase(position.step));
  }

  static void nextPhase(Playing playing) {
    Position position = playing.position;
    int next = playing.rules.clock.played(position.step)
                   .filter(each -> each > position.phase)
                   .min()
                   .orElse(Clock.NEVER);
    if (next == Clock.NEVER) {
      endTurn(playing);
    } else {
      passTo(playing, next);
      playing.report(News.PHASE, "");
    }
  }

  private static void endTurn(Playing playing) {
    Position position = playing.position;
    Clock clock = playing.rules.clock;
    int unplaced = unplacedUnits(position);
    if (position.step != Clock.SET_UP) {
      passTo(playing, clock.phases);
    }
    Conditions.watch(playing, Clock.NEVER);
    if (position.step != Clock.SET_UP) {
      Set<String> ending = new HashSet<>(playing.rules.game.spans.keySet());
      ending.removeIf(id -> !endsWith(clock, playing.rules.game.spans.get(id), position.step));
      Units.clearAll(playing, ending, "");
    }
    position.step = Math.max(position.step + 1, clock.first);
    position.phase = clock.played(position.step).min().orElse(0);
    playing.report(News.TURN, "");
    if (unplaced > 0) {
      playing.report(News.UNPLACED, "", unplaced);
    }
  }

  /** Whether what lasts for that span ends with this step. */
  public static boolean endsWith(Clock clock, String span, int step) {
    return "player-turn".equals(span)
        || "game-turn".equals(span) && (step + 1) % clock.players == 0;
  }

  private static void passTo(Playing playing, int phase) {
    for (int stop : playing.rules.stops) {
      if (playing.position.phase <= stop && stop < phase) {
        playing.position.phase = stop;
        Schedule.settle(playing);
        Conditions.watch(playing, stop);
      }
    }
    playing.position.phase = phase;
  }

  /** Only the clock goes back. */
  static void stepBack(Playing playing) {
    Position position = playing.position;
    Clock clock = playing.rules.clock;
    int earlier =
        clock.played(position.step).filter(each -> each < position.phase).max().orElse(-1);
    if (earlier < 0) {
      position.step--;
    }
    position.phase = earlier < 0 ? clock.ownPhase(position.step) : earlier;
    playing.report(News.BACK, "");
  }

  /** Off, an option takes its pieces back in the set-up. Later it only stops what is to come. */
  static void switchOption(Playing playing, String option) {
    boolean on = !playing.position.options.get(option);
    playing.position.options.put(option, on);
    playing.report(News.OPTION, option, on ? 1 : 0);
    if (on || playing.position.step != Clock.SET_UP) {
      return;
    }
    for (Event event : playing.rules.events.values()) {
      if (event.option.equals(option) && event.belongsToSetUp()) {
        playing.members(event).forEach(piece -> piece.place = Place.WAITING);
        playing.state(event).become(Stage.WAITING, Clock.SET_UP);
      }
    }
  }
}
