package vmod.core;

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

  static void nextTurn(Playing playing) {
    Position position = playing.position;
    int unplaced = unplacedUnits(position);
    Conditions.watch(playing);
    position.step = Math.max(position.step + 1, playing.rules.clock.first);
    position.phase = 0;
    playing.report(News.TURN, "");
    if (unplaced > 0) {
      playing.report(News.UNPLACED, "", unplaced);
    }
  }

  static void nextPhase(Playing playing) {
    Position position = playing.position;
    if (position.step == Clock.SET_UP || position.phase + 1 >= playing.rules.clock.phases) {
      nextTurn(playing);
    } else {
      position.phase++;
      playing.report(News.PHASE, "");
    }
  }

  /** Only the clock goes back. */
  static void stepBack(Playing playing) {
    if (playing.position.phase > 0) {
      playing.position.phase--;
    } else {
      playing.position.step--;
    }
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
