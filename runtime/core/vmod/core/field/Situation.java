package vmod.core.field;

import static vmod.core.field.Points.UNKNOWN;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The map at one moment. It never changes. An empty side or phase stands for any. */
public final class Situation {
  private static final long[] UNMARKED = {0, 0};

  public final FieldRules rules;
  public final String side;
  public final String phase;
  public final Map<String, Unit> units = new LinkedHashMap<>();
  final Set<String> facts;
  /** Empty for every hex. */
  private final Set<Integer> inPlay;
  private final List<MapMarker> markers;
  private final Map<Integer, List<Unit>> stacks = new HashMap<>();
  /** What markers add and cancel, by hex and by hexside. */
  private final Map<List<Integer>, long[]> marked = new HashMap<>();

  public Situation(FieldRules rules, Collection<Unit> units, List<MapMarker> markers,
      Set<String> facts, String side, String phase, Set<Integer> inPlay) {
    this.rules = rules;
    this.markers = markers;
    this.facts = facts;
    this.side = side;
    this.phase = phase;
    this.inPlay = inPlay;
    for (Unit unit : units) {
      this.units.put(unit.id, unit);
      stacks.computeIfAbsent(unit.hex, hex -> new ArrayList<>()).add(unit);
    }
    for (MapMarker marker : Lists.filter(markers, each -> rules.isTerrain(each.kind))) {
      mark(marker.hex, marker.beyond, rules.markers.get(marker.kind));
      mark(marker.beyond, marker.hex, rules.markers.get(marker.kind));
    }
  }

  private void mark(int hex, int beyond, long[] masks) {
    marked.merge(List.of(hex, beyond), masks, (a, b) -> new long[] {a[0] | b[0], a[1] | b[1]});
  }

  private long[] marked(int hex, int beyond) {
    return marked.isEmpty() ? UNMARKED : marked.getOrDefault(List.of(hex, beyond), UNMARKED);
  }

  /** With this unit added, or in place of the one that has its id. */
  public Situation withUnit(Unit unit) {
    List<Unit> changed = Lists.filter(units.values(), each -> !each.id.equals(unit.id));
    changed.add(unit);
    return new Situation(rules, changed, markers, facts, side, phase, inPlay);
  }

  /** As if no phase were running, so that no rule of one applies. */
  Situation betweenPhases() {
    Set<String> others = new HashSet<>(Lists.filter(facts, each -> !each.startsWith("phase:")));
    return new Situation(rules, units.values(), markers, others, side, phase, inPlay);
  }

  public List<Unit> stack(int hex) {
    return stacks.getOrDefault(hex, List.of());
  }

  public boolean hasEnemy(int hex, String of) {
    return Lists.any(stack(hex), unit -> !unit.side.equals(of));
  }

  public String name(int hex) {
    return rules.map.names.get(hex);
  }

  boolean isPhase(List<String> phases) {
    return phases.isEmpty() || phase.isEmpty() || phases.contains(phase);
  }

  boolean isInPlay(int hex) {
    return inPlay.isEmpty() || inPlay.contains(hex);
  }

  /** Why that side may not do it now, or null. */
  Breach outOfTurn(String actor, List<String> phases, String verb, String rule) {
    if (!side.isEmpty() && !side.equals(actor)) {
      return new Breach("out-of-turn", "it is the " + spoken(side) + " player's turn", rule);
    }
    String text = "units do not " + verb + " in " + spoken(phase);
    return isPhase(phases) ? null : new Breach("out-of-turn", text, rule);
  }

  /** An id as the pack spells it. */
  public static String spoken(String id) {
    return URLDecoder.decode(id.replace("+", "%2B"), StandardCharsets.UTF_8);
  }

  long terrain(int hex) {
    long[] masks = marked(hex, UNKNOWN);
    return (rules.map.terrain(hex) | masks[0]) & ~masks[1];
  }

  Terrains terrains(int from, int to) {
    long[] masks = marked(from, to);
    long cancelled = masks[1] | marked(from, UNKNOWN)[1] | marked(to, UNKNOWN)[1];
    long hexside = (rules.map.hexside(from, to) | masks[0]) & ~cancelled;
    return new Terrains(terrain(from), hexside, terrain(to));
  }
}
