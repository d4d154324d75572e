package vmod.vassal;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import vmod.core.Clock;
import vmod.core.EventState;
import vmod.core.Position;
import vmod.core.Row;
import vmod.core.Stage;
import vmod.core.Turns;

/** Where the cards lie, and their counters. `builder/savegame/trays.py` lays them out alike. */
final class Cards {
  private static final int CLOCK_HEIGHT = 52;
  private static final int GAP = 5;
  private static final String EVENT = "event/";

  private final Game game;
  /** In the order of the to-do window. */
  private final Map<String, Row> rows;

  Cards(Game game) {
    this.game = game;
    rows = game.look.byId("card", row -> row);
  }

  Row row(String id) {
    return rows.get(id);
  }

  /** The id of its event, condition or option. */
  static String subject(Row card) {
    return card.text("id").split("/", 2)[1];
  }

  /** Null unless it is an event's. */
  static EventState eventState(Position position, Row card) {
    return card.text("id").startsWith(EVENT) ? position.events.get(subject(card)) : null;
  }

  /** What the toolbar counts as things to do. */
  int tasks() {
    return (int) game.shown.events.values()
        .stream()
        .filter(state -> state.stage == Stage.OFFERED || state.stage == Stage.DUE)
        .count();
  }

  List<Widget> schedule() {
    List<Widget> widgets = new ArrayList<>();
    for (Row card : rows.values()) {
      widgets.add(new CardFace(
          game, card, card.number("home"), card.number("height") + card.number("trayHeight"))
                      .widget);
    }
    return widgets;
  }

  List<Widget> toDo() {
    List<Widget> widgets = new ArrayList<>(List.of(clock()));
    shownRows(game.shown)
        .forEach(
            (card, top)
                -> widgets.add(new CardFace(game, card, top, height(game.shown, card)).widget));
    return widgets;
  }

  private Widget clock() {
    int waiting =
        game.shown.step == Clock.SET_UP ? Turns.unplacedUnits(new Play(game).position) : 0;
    String warning =
        waiting == 0 ? "" : " &nbsp; <font color=#ffd400>" + Reports.unplaced(waiting) + "</font>";
    Widget clock = new Widget(
        "clock", new Rectangle(CardFace.LEFT, GAP, CardFace.WIDTH, CLOCK_HEIGHT - 2 * GAP));
    clock.fill("#23282d", clock.bounds);
    clock.write("<nobr><font color=#ffffff size=4><b>" + game.reports.now() + "</b></font>"
            + warning + "<br><font color=#d8d4c4>" + game.look.text("html") + " &nbsp; "
            + game.reports.scores(),
        new Rectangle(CardFace.LEFT + 5, GAP + 4, CardFace.WIDTH - 10, CLOCK_HEIGHT - 2 * GAP - 4));
    return clock;
  }

  /** The cards that are before the players, and how far down the to-do window each lies. */
  private Map<Row, Integer> shownRows(Position position) {
    Map<Row, Integer> shown = new LinkedHashMap<>();
    int top = CLOCK_HEIGHT;
    for (Row card : rows.values()) {
      if (isShown(position, card)) {
        shown.put(card, top);
        top += height(position, card) + GAP;
      }
    }
    return shown;
  }

  private static boolean isShown(Position position, Row card) {
    EventState state = eventState(position, card);
    if (state != null) {
      return state.stage.isShown();
    }
    return card.text("id").startsWith("option/") ? position.step == Clock.SET_UP
                                                 : position.conditions.get(subject(card)).asked;
  }

  private static boolean hasTray(Position position, Row card) {
    return card.has("pieces") && eventState(position, card).stage == Stage.DUE;
  }

  private static int height(Position position, Row card) {
    return card.number("height") + (hasTray(position, card) ? card.number("trayHeight") : 0);
  }

  Map<String, Spot> traySpots(Position position) {
    Map<String, Spot> spots = new HashMap<>();
    shownRows(position).forEach((card, top) -> {
      List<String> pieces = hasTray(position, card) ? card.words("pieces") : List.of();
      int[] slots = card.numbers("slots");
      for (int at = 0; at < pieces.size(); at++) {
        spots.putIfAbsent(
            pieces.get(at), new Spot(Spot.TO_DO, slots[2 * at], top + slots[2 * at + 1]));
      }
    });
    return spots;
  }

  /** On the first of its cards that is still to come. Null if it has none. */
  Spot waitingSpot(Position position, String piece) {
    return rows.values()
        .stream()
        .filter(card -> card.words("pieces").contains(piece))
        .min(Comparator.comparing((Row card) -> eventState(position, card).stage.hasHappened())
                 .thenComparing(card -> card.number("home")))
        .map(card -> {
          int[] slots = card.numbers("slots");
          int at = 2 * card.words("pieces").indexOf(piece);
          return new Spot(Spot.SCHEDULE, slots[at], card.number("home") + slots[at + 1]);
        })
        .orElse(null);
  }

  int firstTrayRow() {
    Map<Row, Integer> shown = shownRows(game.shown);
    return shown.keySet()
        .stream()
        .filter(card -> hasTray(game.shown, card))
        .findFirst()
        .map(shown::get)
        .orElse(0);
  }

  int thisTurnRow() {
    return rows.values()
        .stream()
        .filter(card -> card.has("opens") && card.number("opens") >= Math.max(0, game.shown.step))
        .mapToInt(card -> card.number("home"))
        .min()
        .orElse(0);
  }
}
