package vmod.core;

/** When conditions are looked at, rolled for and asked about. */
final class Conditions {
  private Conditions() {}

  static void meet(Playing playing, String id) {
    ConditionState state = playing.position.conditions.get(id);
    state.met = Math.max(0, playing.position.step);
    state.asked = false;
    playing.report(News.MET, id);
  }

  /** Meets what the table shows as a player turn ends, which is phase NEVER, or a phase of it. */
  static void watch(Playing playing, int phase) {
    for (Condition condition : playing.rules.conditions.values()) {
      if (condition.test.timing() == Test.Timing.WATCHED && condition.watchedIn == phase
          && condition.isWatched(playing.position.step)) {
        meetIfShown(playing, condition);
      }
    }
    follow(playing);
  }

  /** Meets what follows from events and other conditions. Gives whether anything did. */
  static boolean follow(Playing playing) {
    boolean any = false;
    for (Condition condition : playing.rules.conditions.values()) {
      boolean isNow =
          condition.isWatched(playing.position.step) || !(condition.test instanceof Counted);
      any |= condition.test.timing() == Test.Timing.AT_ONCE && isNow
          && meetIfShown(playing, condition);
    }
    return any;
  }

  private static boolean meetIfShown(Playing playing, Condition condition) {
    Position position = playing.position;
    if (position.conditions.get(condition.id).isMet()
        || !condition.test.holds(playing.rules, position)) {
      return false;
    }
    if (condition.confirm) {
      // The question stays before the players through the next step.
      position.conditions.get(condition.id).tried = position.step + 1;
      position.conditions.get(condition.id).asked = true;
      playing.report(News.ASKED, condition.id);
      return false;
    }
    meet(playing, condition.id);
    return true;
  }

  /** Once in each step in which the answer matters. */
  static void rollAndAsk(Playing playing) {
    Position position = playing.position;
    for (Condition condition : playing.rules.conditions.values()) {
      ConditionState state = position.conditions.get(condition.id);
      if (state.tried >= position.step) {
        continue;
      }
      state.asked = false;
      if (!condition.isWanted(position)) {
        continue;
      }
      if (condition.test.timing() == Test.Timing.ASKED) {
        state.tried = position.step;
        state.asked = true;
        playing.report(News.ASKED, condition.id);
      } else if (condition.test instanceof Roll) {
        Roll roll = (Roll) condition.test;
        state.tried = position.step;
        int rolled = playing.dice.applyAsInt(roll.lowest, roll.highest);
        playing.report(News.ROLLED, condition.id, rolled);
        if (roll.isMetBy(rolled)) {
          meet(playing, condition.id);
        }
      }
    }
  }
}
