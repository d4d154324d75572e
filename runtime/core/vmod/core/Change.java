package vmod.core;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** One effect of an event, mission, reaction or table. */
final class Change {
  private final Guard guard;
  private final Consumer<Playing> deed;

  Change(Row row) {
    guard = new Guard(row);
    deed = deedOf(row.children().get(0));
  }

  /** In order, so that each sees what those before it have done. A track is reported once. */
  static void apply(Playing playing, List<Change> changes) {
    Map<String, String> before = new HashMap<>(playing.position.tracks);
    make(playing, changes);
    playing.position.tracks.forEach((id, value) -> {
      if (!value.equals(before.get(id))) {
        playing.report(News.TRACK, id);
      }
    });
  }

  static void applyAt(Playing playing, int hex, List<Change> changes) {
    playing.position.here = hex;
    apply(playing, changes);
    playing.position.here = Place.NO_HEX;
  }

  private static void make(Playing playing, List<Change> changes) {
    for (Change change : changes) {
      if (change.guard.allows(playing.rules, playing.position)) {
        change.deed.accept(playing);
      }
    }
  }

  private static Consumer<Playing> deedOf(Row row) {
    String id = row.text("id");
    switch (row.tag()) {
      case "track":
        Amount added = new Amount(row.child("amount"));
        return playing -> setTrack(playing, row, added);
      case "statuses":
        Selector selector = new Selector(row.child("selector"));
        return playing -> setStatuses(playing, selector, row.text("give"), row.words("clear"));
      case "meet":
        return playing -> {
          if (!playing.position.conditions.get(id).isMet()) {
            Conditions.meet(playing, id);
          }
        };
      case "put-off":
        return playing -> putOff(playing, row.words("events"), row.number("turns"));
      case "send":
        Selector sent = new Selector(row.child("selector"));
        return playing -> send(playing, sent, new Place(row.text("box")));
      case "roll":
        return playing -> make(playing, playing.rules.tables.get(id).roll(playing));
      default:
        throw new IllegalArgumentException("unknown change " + row.tag());
    }
  }

  private static void send(Playing playing, Selector selector, Place box) {
    selector.selected(playing.rules, playing.position).forEach((id, piece) -> {
      if (piece.isOnMap()) {
        Units.move(playing, id, box);
        playing.report(News.SENT, id);
      }
    });
  }

  private static void setTrack(Playing playing, Row row, Amount amount) {
    String id = row.text("id");
    Position position = playing.position;
    Track track = playing.rules.game.tracks.get(id);
    long added = amount.worth(playing.rules, position);
    if (row.has("value")) {
      position.tracks.put(id, row.text("value"));
    }
    if (track.values.isEmpty()) {
      long total =
          Math.min(position.numberOn(id) + added, Math.min(row.number("most"), track.highest));
      position.tracks.put(id, "" + Math.max(track.lowest, total));
    }
  }

  private static void setStatuses(
      Playing playing, Selector selector, String give, List<String> clear) {
    GameRules game = playing.rules.game;
    int count = 0;
    for (Piece piece : selector.selected(playing.rules, playing.position).values()) {
      Set<String> before = Set.copyOf(piece.statuses);
      piece.statuses.removeAll(clear);
      if (piece.isOnMap() && game.counter(piece.counter).statuses.contains(give)) {
        Units.setStatus(game, piece, give);
      }
      count += before.equals(piece.statuses) ? 0 : 1;
    }
    if (count > 0) {
      playing.report(News.MARKED, give, count);
    }
  }

  private static void putOff(Playing playing, List<String> events, int turns) {
    Clock clock = playing.rules.clock;
    int count = 0;
    for (String id : events) {
      Event event = playing.rules.events.get(id);
      EventState state = playing.state(event);
      if (state.stage == Stage.DELAYED || state.stage == Stage.WAITING && turns > 0) {
        int wanted = turns > 0 ? state.due + turns * clock.players : event.open[0];
        state.become(
            Stage.DELAYED, clock.ownStepFrom(event.owner, Math.max(wanted, playing.position.step)));
        state.delayed = true;
        count++;
      }
    }
    if (count > 0) {
      playing.report(turns > 0 ? News.PUT_OFF : News.RESUMED, "", count);
    }
  }
}
