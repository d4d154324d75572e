package vmod.core;

import java.util.List;

/** What a player orders against a piece. An order is the size and the id, as in `3:barrage`. */
public final class Mission {
  private static final int LARGEST = 99;

  private final Selector target;
  private final Guard guard;
  private final boolean hasSize;
  /** "" if it is free. */
  private final String track;
  private final int cost;
  private final List<Change> changes;

  Mission(Row row) {
    target = new Selector(row.child("selector"));
    guard = new Guard(row);
    hasSize = row.flag("sized");
    track = row.text("track");
    cost = row.number("cost");
    changes = row.all("change", Change::new);
  }

  /** The largest size that can be paid for; 0 where the piece does not offer it. */
  public int largest(Rules rules, Position position, String id) {
    if (!position.pieces.get(id).isOnMap() || rules.clock.player(position.step).isEmpty()
        || !guard.applies(rules, position, target, id)) {
      return 0;
    }
    int paid = track.isEmpty() ? LARGEST : position.numberOn(track) / cost;
    return Math.max(0, Math.min(paid, hasSize ? LARGEST : 1));
  }

  static boolean canOrder(Rules rules, Position position, String id, String order) {
    String[] parts = order.split(":", 2);
    return order.matches("[1-9][0-9]?:.+") && rules.missions.containsKey(parts[1])
        && Integer.parseInt(parts[0]) <= rules.missions.get(parts[1]).largest(rules, position, id);
  }

  static void carryOut(Playing playing, String id, String order) {
    String[] parts = order.split(":", 2);
    int size = Integer.parseInt(parts[0]);
    Mission mission = playing.rules.missions.get(parts[1]);
    Position position = playing.position;
    playing.warn(id, playing.limits(id).againstMission(parts[1], size));
    if (!mission.track.isEmpty()) {
      int left = position.numberOn(mission.track) - size * mission.cost;
      position.tracks.put(mission.track, "" + left);
      playing.report(News.TRACK, mission.track);
    }
    Change.applyAt(playing, position.pieces.get(id).place.hex, mission.changes);
  }
}
