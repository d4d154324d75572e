package vmod.vassal;

import VASSAL.counters.Deck;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import vmod.core.Arrival;
import vmod.core.Counter;
import vmod.core.Place;
import vmod.core.Row;

/** What the order of battle says of one unit. */
final class UnitListing {
  final PieceTrait unit;
  /** Its commanders, from the highest down. */
  final List<Row> chain = new ArrayList<>();
  private final Game game;
  private final int losses;
  private final boolean isEliminated;
  private final boolean isWaiting;
  private final String whereabouts;

  private UnitListing(Game game, Map<String, Row> commands, PieceTrait unit) {
    this.game = game;
    this.unit = unit;
    Spot spot = Spot.of(unit);
    losses = unit.state(Place.ELSEWHERE).losses;
    isEliminated = game.atlas.place(unit.key(), spot).equals(game.rules.game.eliminated);
    isWaiting = Spot.SCHEDULE.equals(spot.map);
    whereabouts = isWaiting
        ? arrival()
        : Looks.escaped(Spot.TO_DO.equals(spot.map) ? "waits in To do" : spot.location());
    // A loop is cut where it closes.
    Row formation = game.looks.formations.get(unit.commander());
    while (formation != null && !chain.contains(formation)) {
      chain.add(0, formation);
      Row command = commands.get(formation.text("id"));
      formation = game.looks.formations.get(
          command == null ? formation.text("parent") : command.text("superior"));
    }
  }

  /**
   * In the pack's order, which keeps a regiment together. Where one name has all the words in a
   * row, only those are found: "2nd arm" means that division, and not the 2nd of the 1st Army.
   */
  static List<UnitListing> sought(Game game, String words) {
    Map<String, Integer> order = new HashMap<>();
    game.looks.units.keySet().forEach(id -> order.put(id, order.size()));
    Map<String, Row> commands = game.look.byId("command", row -> row);
    List<UnitListing> all =
        PieceTrait.all()
            .stream()
            .filter(unit -> isInTheOpen(game, unit))
            .sorted(Comparator.comparing(unit -> order.getOrDefault(unit.counter(), order.size())))
            .map(unit -> new UnitListing(game, commands, unit))
            .collect(Collectors.toList());
    String phrase = words.strip().toLowerCase(Locale.ROOT);
    List<UnitListing> found = new ArrayList<>(all);
    found.removeIf(
        each -> !each.text().contains(" " + phrase) && !each.text().contains("/" + phrase));
    all.removeIf(each -> !Arrays.stream(phrase.split(" ")).allMatch(each.text()::contains));
    return found.isEmpty() ? all : found;
  }

  private static boolean isInTheOpen(Game game, PieceTrait unit) {
    GamePiece pile = Decorator.getOutermost(unit).getParent();
    return unit.isUnit() && !unit.isHiddenFromMe()
        && !game.looks.secretMaps.containsKey(Spot.of(unit).map)
        && !(pile instanceof Deck && ((Deck) pile).isFaceDown());
  }

  /** All that it can be found by, each on a line that starts with a space. */
  private String text() {
    return chain.stream()
        .map(row -> row.text("plain"))
        .collect(Collectors.joining("\n ", " " + unit.basicName() + "\n ", "\n " + whereabouts))
        .toLowerCase(Locale.ROOT);
  }

  /** Its strength and its place or arrival turn, as HTML. */
  String state() {
    return isEliminated ? whereabouts : strength() + " · " + whereabouts;
  }

  private String strength() {
    Counter counter = game.rules.game.counter(unit.counter());
    if (counter.hasKnownSteps() && counter.steps > 1) {
      return Math.max(1, counter.steps - losses) + " of " + counter.steps + " steps";
    }
    return losses == 0 ? "full" : "−" + losses;
  }

  private String arrival() {
    int step = Arrival.expected(game.rules, game.shown, unit.key());
    return step < 0 || step >= game.rules.clock.steps
        ? "has no date yet"
        : "arrives " + game.reports.turn(step).text("html");
  }

  /** Of a formation's units: how many are reduced or eliminated, and when the rest come. */
  static String summary(List<UnitListing> units) {
    List<String> parts = new ArrayList<>();
    long reduced = units.stream().filter(each -> each.losses > 0 && !each.isEliminated).count();
    long eliminated = units.stream().filter(each -> each.isEliminated).count();
    List<String> dates = units.stream()
                             .filter(each -> each.isWaiting)
                             .map(each -> each.whereabouts)
                             .collect(Collectors.toList());
    if (reduced > 0) {
      parts.add(reduced + " reduced");
    }
    if (eliminated > 0) {
      parts.add(eliminated + " eliminated");
    }
    if (!dates.isEmpty()) {
      boolean isOneArrival = dates.size() == units.size() && dates.stream().distinct().count() == 1;
      parts.add(isOneArrival ? dates.get(0) : dates.size() + " to come");
    }
    return String.join(" · ", parts);
  }
}
