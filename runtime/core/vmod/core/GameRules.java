package vmod.core;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What holds in every scenario. */
public final class GameRules {
  public final List<String> sides;
  public final Map<String, Track> tracks;
  /** The group of each status. */
  public final Map<String, String> groups;
  /** With the end of which each status ends, or "". */
  final Map<String, String> spans;
  public final Place eliminated;
  public final Place withdrawn;
  final List<String> endedByRelease;
  private final Map<String, Counter> counters = new HashMap<>();

  public GameRules(Row.Source source) {
    Row row = Row.read(source, "vmod/rules/game.xml");
    sides = row.words("sides");
    tracks = row.byId("track", Track::new);
    groups = row.byId("status", status -> status.text("group"));
    spans = row.byId("status", status -> status.text("lasts"));
    endedByRelease = row.words("endedByRelease");
    eliminated = Place.inBox(row.text("eliminated"));
    withdrawn = Place.inBox(row.text("withdrawn"));
    for (Row alike : row.children("counters")) {
      Counter counter = new Counter(
          alike.text("side"), alike.flag("fights"), alike.number("steps"), alike.words("statuses"));
      alike.words("ids").forEach(id -> counters.put(id, counter));
    }
  }

  public Counter counter(String id) {
    return counters.getOrDefault(id, Counter.UNKNOWN);
  }

  /** The side of a combat unit, else "". */
  public String fightsFor(Piece piece) {
    Counter counter = counter(piece.counter);
    return counter.fights ? counter.side : "";
  }
}
