package vmod.vassal;

import VASSAL.counters.KeyBuffer;
import java.awt.Color;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import vmod.core.Clock;
import vmod.core.Place;
import vmod.core.field.Battle;
import vmod.core.field.BattleRecord;
import vmod.core.field.Breach;
import vmod.core.field.Drags;
import vmod.core.field.Lists;
import vmod.core.field.Move;
import vmod.core.field.Mover;
import vmod.core.field.Odds;
import vmod.core.field.Situation;
import vmod.core.field.Supply;
import vmod.core.field.Unit;
import vmod.core.field.Way;

/** What this player is shown of moves, battles and supply. None of it is part of the game. */
final class FieldView {
  static final Color RED = new Color(0xb3261e);
  private static final Color ORANGE = new Color(0xb85c00);
  private static final Color SETTLED = new Color(0x5f6368);

  /** Where the selected units may go, or else those of the battle that is shown. */
  final Map<Integer, Way> ways = new HashMap<>();
  /** Battle markers, and buttons that declare battles. Their bounds are in units of `scale`. */
  final List<Choice> badges = new ArrayList<>();
  Situation situation;
  List<Unit> selected = List.of();
  List<BattleRecord> battles = List.of();
  /** Whether `ways` are moves, whose costs are worth showing. */
  boolean showsCosts;
  /** By unit, while supply is shown. */
  Map<String, Way> supply = Map.of();
  boolean showsSupply;
  /** Labels grow by this as the map shrinks, so that they stay legible. */
  double magnified = 1;
  /** Grows whenever any of the above changes. */
  int version;
  private final Game game;
  private final Field field;
  private Situation supplied;
  /** The number of the battle in the panel; 0 for the first that is open, -1 for none. */
  private int shown;
  private final Map<Integer, Move> pointedMoves = new HashMap<>();
  private Object basis;
  private int[] corners;

  FieldView(Game game, Field field) {
    this.game = game;
    this.field = field;
  }

  /** The map's pixels to one of a board of the usual size. */
  double scale() {
    return Double.parseDouble(field.look.text("scale"));
  }

  /** The outline of a hex, as x and y from its middle. */
  int[] corners() {
    corners = corners == null ? field.look.numbers("shape") : corners;
    return corners;
  }

  void show(int battle) {
    shown = battle;
    Spot.mapNamed(Spot.MAP).repaint();
  }

  /** Null for none. */
  BattleRecord shownBattle() {
    BattleRecord chosen = Lists.first(battles, each -> each.number == shown);
    return chosen != null || shown < 0 ? chosen : Lists.first(battles, each -> !each.settled);
  }

  /** What a drag of the selected stack to this hex would be: the move that fares worst, or null. */
  Move pointedMove(int hex) {
    if (hex == Place.NO_HEX || !isOneStack() || selected.get(0).hex == hex
        || !showsCosts && ways.isEmpty() || situation.hasEnemy(hex, selected.get(0).side)) {
      return null;
    }
    return pointedMoves.computeIfAbsent(hex,
        to
        -> Collections.min(Drags.judgeAll(situation, battles, selected, to),
            Comparator.<Move, Boolean>comparing(each -> each.breach == null)
                .thenComparing(each -> each.left)));
  }

  /** Units of several hexes keep their distances in a drag, and so have no one reach. */
  private boolean isOneStack() {
    return new HashSet<>(Lists.map(selected, unit -> unit.hex)).size() == 1;
  }

  /** False if there is nothing to draw. */
  boolean update() {
    if (battles.isEmpty() && shown < 0) {
      shown = 0;
    }
    boolean isIdle = KeyBuffer.getBuffer().isEmpty() && !showsSupply
        && game.facts(Field.BATTLE).isEmpty() && game.facts(Field.ILLEGAL).isEmpty();
    situation =
        isIdle || field.look == null || game.shown.step == Clock.SET_UP ? null : field.situation();
    List<Unit> now = situation == null || !field.isOn() ? List.of() : field.selected();
    double zoom = situation == null ? 1 : Spot.mapNamed(Spot.MAP).getZoom() * scale();
    magnified = Math.min(Math.max(1 / zoom, 1), 2);
    Object wanted = Arrays.asList(situation, now, shown, showsSupply, magnified);
    if (!wanted.equals(basis)) {
      basis = wanted;
      version++;
      selected = now;
      battles = situation == null ? List.of() : field.battles.all();
      ways.clear();
      pointedMoves.clear();
      badges.clear();
      if (situation != null) {
        findWays();
        findSupply();
        battles.forEach(this::addMarker);
        addAttacks();
      }
    }
    return situation != null;
  }

  private void findWays() {
    Drags.Offer offer =
        selected.isEmpty() ? null : Drags.offer(situation, battles, selected.get(0));
    showsCosts =
        offer == null && isOneStack() && new Mover(situation, selected.get(0)).outOfTurn() == null;
    if (showsCosts) {
      ways.putAll(Mover.reach(situation, selected));
      MoveLimits limits = ways.isEmpty() ? null : new MoveLimits(game);
      ways.keySet().removeIf(
          hex -> Lists.any(selected, unit -> !limits.against(unit, hex).isEmpty()));
    } else if (offer != null) {
      ways.putAll(offer.ways);
    } else if (shownBattle() != null) {
      for (Unit unit : Lists.filter(situation.units.values(), shownBattle().battle::involves)) {
        Drags.Offer own = Drags.offer(situation, List.of(shownBattle()), unit);
        ways.putAll(own == null ? Map.of() : own.ways);
      }
    }
  }

  private void findSupply() {
    if (!showsSupply) {
      supply = Map.of();
      supplied = null;
    } else if (supplied != situation) {
      supplied = situation;
      supply = new HashMap<>();
      game.rules.game.sides.forEach(side -> supply.putAll(Supply.paths(situation, side)));
      supply.keySet().removeIf(id -> field.piece(situation.units.get(id)).isHiddenFromMe());
    }
  }

  private void addMarker(BattleRecord record) {
    String text = record.entry.isEmpty() ? record.heading : record.entry;
    text = record.rolled ? text : heading(record);
    Color colour = record.settled ? SETTLED : record.rolled ? ORANGE : RED;
    for (int hex : record.battle.hexes) {
      addBadge("#" + record.number + (text.isEmpty() ? "" : "  " + text), hex, -42, colour,
          () -> show(record.number));
    }
  }

  private String heading(BattleRecord record) {
    Odds odds = field.battles.odds(situation, record);
    return odds == null ? "" : odds.heading;
  }

  /** A button on each hex that the selected units can attack now, or help to defend. */
  private void addAttacks() {
    for (int hex : selected.isEmpty() ? Set.<Integer>of() : Battle.targets(situation, selected)) {
      BattleRecord plan = field.battles.planned(situation, battles, selected, hex);
      BattleRecord old = Lists.first(battles, each -> each.number == plan.number);
      Breach breach = field.battles.breach(situation, battles, plan);
      boolean isOver =
          breach != null && List.of("out-of-turn", "second-attack").contains(breach.code);
      if (!isOver && selected.get(0).side.equals(situation.side)
          && (old == null || !old.fact(field.rules()).equals(plan.fact(field.rules())))) {
        String verb = old == null ? "Attack" : old.battle.hexes.contains(hex) ? "Join" : "Add hex";
        addBadge((verb + " " + heading(plan)).strip(), hex, 0, breach == null ? RED : SETTLED,
            () -> Game.log(field.battles.declare(plan)));
      }
    }
    for (BattleRecord each : Lists.filter(battles, record -> !record.rolled)) {
      List<Unit> helpers = each.battle.possibleSupport(situation, selected);
      Battle helped = each.battle.joinedBy(new Battle(List.of(), List.of(), helpers, List.of()));
      if (!helpers.isEmpty()) {
        addBadge("Support", each.battle.hexes.get(0), 0, Choice.GREEN,
            () -> Game.log(field.battles.change(each, helped)));
      }
    }
  }

  private void addBadge(String text, int hex, int drop, Color colour, Runnable answer) {
    Point centre = game.atlas.centre(hex);
    int halfWidth = (int) ((5 + 3.6 * text.length()) * magnified);
    Rectangle bounds =
        new Rectangle((int) (centre.x / scale()), (int) (centre.y / scale()) + drop, 0, 0);
    bounds.grow(halfWidth, (int) (10 * magnified));
    badges.add(new Choice(text, answer, bounds, colour));
  }
}
