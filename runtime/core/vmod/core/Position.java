package vmod.core;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** All that changes in a game. A saved game holds all but the pieces as facts, which are texts. */
public final class Position {
  public int step;
  public int phase;
  public final Map<String, Piece> pieces = new LinkedHashMap<>();
  public final Map<String, EventState> events = new LinkedHashMap<>();
  public final Map<String, ConditionState> conditions = new LinkedHashMap<>();
  public final Map<String, Boolean> options = new LinkedHashMap<>();
  public final Map<String, String> tracks = new LinkedHashMap<>();
  /** The side that holds each victory hex, or "". */
  public final Map<String, String> holders = new LinkedHashMap<>();
  /** By side, how many combat units have come back from the eliminated box. */
  public final Map<String, Integer> replaced = new LinkedHashMap<>();
  /** By counter, the steps that it and its copies have lost in play. */
  public final Map<String, Integer> lost = new LinkedHashMap<>();
  /** By piece, the name of the hex from which it left the map, where a rule asks; else "". */
  public final Map<String, String> exits = new LinkedHashMap<>();
  /** By piece, the step in which it last left the map, where a rule asks. */
  public final Map<String, Integer> left = new LinkedHashMap<>();
  /** By side, its victory points for other things than hexes. */
  public final Map<String, Integer> points = new LinkedHashMap<>();
  /** The result as things stand, and whether it has ended the game before its last turn. */
  public String verdict;
  public boolean isDecided;
  /** The hex that a line of the rules is being applied at. No game holds it. */
  int here = Place.NO_HEX;

  /** A game of another version of the pack may lack some facts. */
  public Position(Rules rules, Map<String, String> facts) {
    step = Integer.parseInt(facts.getOrDefault("step", "-1"));
    phase = Integer.parseInt(facts.getOrDefault("phase", "0"));
    for (Event event : rules.events.values()) {
      String fact = facts.getOrDefault("event/" + event.id, "waiting " + event.open[0]);
      events.put(event.id, new EventState(fact));
    }
    for (String id : rules.conditions.keySet()) {
      String fact = facts.getOrDefault("condition/" + id, Clock.NEVER + " " + Clock.SET_UP);
      conditions.put(id, new ConditionState(fact));
    }
    rules.options.forEach(id -> options.put(id, "1".equals(facts.get("option/" + id))));
    rules.game.tracks.forEach((id, each) -> tracks.put(id, facts.getOrDefault("track/" + id, "?")));
    rules.victoryHexes.forEach(
        (id, each) -> holders.put(id, facts.getOrDefault("holder/" + id, "")));
    for (String side : rules.game.sides) {
      replaced.put(side, Integer.parseInt(facts.getOrDefault("replaced/" + side, "0")));
    }
    Map<String, Map<String, Integer>> numbers =
        Map.of("lost/", lost, "left/", left, "points/", points);
    facts.forEach((name, value) -> {
      String kind = name.substring(0, name.indexOf('/') + 1);
      String id = name.substring(kind.length());
      if ("exit/".equals(kind)) {
        exits.put(id, value);
      } else if (numbers.containsKey(kind)) {
        numbers.get(kind).put(id, Integer.parseInt(value));
      }
    });
    verdict = facts.getOrDefault("verdict", "");
    isDecided = "1".equals(facts.get("decided"));
  }

  /** 0 for a track that shows no number. */
  public int numberOn(String track) {
    return tracks.get(track).matches("-?[0-9]{1,9}") ? Integer.parseInt(tracks.get(track)) : 0;
  }

  public Map<String, String> facts() {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("step", "" + step);
    facts.put("phase", "" + phase);
    events.forEach((id, state) -> facts.put("event/" + id, state.fact()));
    conditions.forEach((id, state) -> facts.put("condition/" + id, state.fact()));
    options.forEach((id, on) -> facts.put("option/" + id, on ? "1" : "0"));
    tracks.forEach((id, value) -> facts.put("track/" + id, value));
    holders.forEach((id, side) -> facts.put("holder/" + id, side));
    replaced.forEach((side, count) -> facts.put("replaced/" + side, "" + count));
    lost.forEach((id, steps) -> facts.put("lost/" + id, "" + steps));
    exits.forEach((id, hex) -> facts.put("exit/" + id, hex));
    left.forEach((id, at) -> facts.put("left/" + id, "" + at));
    points.forEach((side, count) -> facts.put("points/" + side, "" + count));
    facts.put("verdict", verdict);
    facts.put("decided", isDecided ? "1" : "");
    return facts;
  }

  /** Gives what `work` does while that hex is `here`. */
  <T> T at(int hex, Supplier<T> work) {
    int before = here;
    here = hex;
    T result = work.get();
    here = before;
    return result;
  }

  /** What needs no option, "", is always on. */
  public boolean isOn(String option) {
    return option.isEmpty() || options.getOrDefault(option, false);
  }
}
