package vmod.core;

import java.util.List;

/** Brings counters to their hexes, or to a tray from which their player places them. */
public final class Arrival implements Effect {
  private final boolean direct;
  private final boolean returns;
  private final boolean canPlace;

  Arrival(Row row) {
    direct = row.flag("direct");
    returns = row.flag("returns");
    canPlace = row.flag("canPlace");
  }

  /** A counter that came early by hand does not come again, and a dead one stays dead. */
  @Override
  public void happen(Playing playing, Event event) {
    if (returns) {
      for (Line line : playing.linesAt(event, playing.rules.game.withdrawn)) {
        playing.piece(line).place = Place.WAITING;
      }
    }
    List<Line> waiting = playing.linesAt(event, Place.WAITING);
    if (waiting.isEmpty() && !event.lines.isEmpty()) {
      playing.report(News.NOBODY, event.id);
      playing.state(event).finish();
      return;
    }
    playing.report(News.HAPPENS, event.id);
    waiting.forEach(line -> line.instruct(playing.rules.game, playing.piece(line)));
    if (direct) {
      deliver(playing, waiting);
      playing.state(event).become(Stage.ARRIVED, playing.position.step + 1);
    } else {
      waiting.forEach(line -> playing.piece(line).place = Place.TRAY);
      playing.state(event).become(Stage.DUE, Clock.NEVER);
    }
  }

  @Override
  public void carryOut(Playing playing, Event event) {
    deliver(playing, playing.linesAt(event, Place.TRAY));
    playing.report(News.PLACED, event.id);
    playing.state(event).finish();
  }

  @Override
  public boolean canCarryOut() {
    return canPlace;
  }

  /** The step in which the piece comes whatever the players do, or NEVER. */
  public static int expected(Rules rules, Position position, String piece) {
    int step = Clock.NEVER;
    for (Event event : rules.events.values()) {
      EventState state = position.events.get(event.id);
      boolean isAhead = List.of(Stage.WAITING, Stage.COMING, Stage.DELAYED).contains(state.stage);
      if (isAhead && event.effect instanceof Arrival && position.isOn(event.option)
          && event.lines.stream().anyMatch(line -> line.piece.equals(piece))) {
        boolean isOpen =
            state.stage == Stage.WAITING && (event.optional || !event.condition.isEmpty());
        step = Math.min(step, isOpen ? event.forced : state.due);
      }
    }
    return step;
  }

  /** Returns to the schedule those of its pieces that no player has moved. */
  static void takeBack(Playing playing, Event event) {
    Stage stage = playing.state(event).stage;
    for (Line line : playing.lines(event)) {
      Place put = stage == Stage.DUE ? Place.TRAY
          : stage == Stage.ARRIVED   ? line.destination
                                     : null;
      if (playing.piece(line).place.equals(put)) {
        playing.piece(line).place = Place.WAITING;
      }
    }
  }

  private static void deliver(Playing playing, List<Line> lines) {
    for (Line line : lines) {
      if (line.destination != null) {
        playing.piece(line).place = line.destination;
      }
    }
  }
}
