package vmod.core;

import java.util.List;

/** When events happen. */
final class Schedule {
  private Schedule() {}

  /** One event can meet the condition of another, so this repeats until nothing follows. */
  static void settle(Playing playing) {
    Conditions.rollAndAsk(playing);
    Conditions.follow(playing);
    do {
      playing.rules.events.values().forEach(event -> look(playing, event));
    } while (Conditions.follow(playing));
  }

  private static void look(Playing playing, Event event) {
    EventState state = playing.state(event);
    int step = playing.position.step;
    boolean hasTray = state.stage == Stage.DUE && event.effect instanceof Arrival;
    if (hasTray && playing.linesAt(event, Place.TRAY).isEmpty()) {
      state.finish();
    }
    if (state.due > step) {
      return;
    }
    close(playing, event);
    if (playing.position.phase < event.phase) {
      return;
    }
    if (state.unsettled && state.stage == Stage.WAITING) {
      if (Math.floorMod(step, playing.rules.clock.players) == event.owner) {
        offer(playing, event);
      }
      return;
    }
    startWait(playing, event);
    happenIfDue(playing, event);
    boolean isOver = event.expires && step > event.lastOpen() && event.forced == Clock.NEVER;
    if (isOver && state.stage == Stage.WAITING) {
      state.become(Stage.LAPSED, Clock.NEVER);
    }
  }

  /** What was before the players in an earlier step leaves them. */
  private static void close(Playing playing, Event event) {
    EventState state = playing.state(event);
    if (state.stage == Stage.OFFERED) {
      state.stage = Stage.WAITING;
    } else if (state.stage == Stage.ARRIVED) {
      state.finish();
    } else if (state.stage == Stage.DUE && event.effect instanceof Reminder) {
      event.effect.carryOut(playing, event);
    } else if (state.stage == Stage.DUE && event.effect instanceof Withdrawal) {
      ((Withdrawal) event.effect).endGrace(playing, event);
    }
  }

  /** Game turns count from the start of the turn in which the condition was met. */
  private static void startWait(Playing playing, Event event) {
    Position position = playing.position;
    ConditionState condition = position.conditions.get(event.condition);
    boolean isOpen = position.isOn(event.option) && event.isOpen(position.step);
    if (condition == null || !condition.isMet() || !isOpen
        || playing.state(event).stage != Stage.WAITING) {
      return;
    }
    Clock clock = playing.rules.clock;
    int met = condition.met;
    if (event.waitTurns > 0) {
      met = (met / clock.players + event.waitTurns) * clock.players;
    }
    int ready = Math.max(position.step, met + event.waitSteps);
    int due = Math.min(event.forced, clock.ownStepFrom(event.owner, ready));
    playing.state(event).become(Stage.COMING, due);
    if (due > position.step) {
      playing.report(News.COMING, event.id, due);
    }
  }

  private static void happenIfDue(Playing playing, Event event) {
    EventState state = playing.state(event);
    int step = playing.position.step;
    boolean isOn = playing.position.isOn(event.option);
    boolean waits = state.stage == Stage.WAITING;
    boolean comes = state.stage == Stage.COMING;
    boolean isForced = (waits || comes) && event.forced <= step && isOn;
    boolean isDated = event.condition.isEmpty() && (!event.expires || event.isOpen(step));
    if (isForced || state.stage == Stage.DELAYED && state.due <= step) {
      event.happen(playing);
    } else if (isOn && state.due <= step && (comes || waits && isDated)) {
      if (event.optional) {
        offer(playing, event);
      } else {
        event.happen(playing);
      }
    }
  }

  static void offer(Playing playing, Event event) {
    playing.state(event).become(Stage.OFFERED, playing.position.step + 1);
    playing.report(News.OFFERED, event.id);
  }

  static boolean canDelay(EventState state, Event event) {
    if (!(event.effect instanceof Arrival) || event.belongsToSetUp()) {
      return false;
    }
    if (state.stage == Stage.WAITING) {
      return !event.optional && event.condition.isEmpty() && !state.unsettled;
    }
    return List.of(Stage.COMING, Stage.DELAYED, Stage.DUE, Stage.ARRIVED).contains(state.stage);
  }

  /** By a game turn. */
  static void delay(Playing playing, Event event) {
    EventState state = playing.state(event);
    Arrival.takeBack(playing, event);
    int after = state.stage.hasHappened() ? playing.position.step : state.due;
    state.become(Stage.DELAYED, playing.rules.clock.ownStepFrom(event.owner, after + 1));
    state.delayed = true;
    playing.report(News.DELAYED, event.id, state.due);
  }
}
