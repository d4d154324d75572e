package vmod.vassal;

import VASSAL.build.GameModule;
import VASSAL.command.Command;
import VASSAL.command.NullCommand;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;
import VASSAL.counters.KeyBuffer;
import java.awt.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import vmod.core.Piece;
import vmod.core.Place;
import vmod.core.Position;
import vmod.core.Row;
import vmod.core.Sight;
import vmod.core.field.FieldRules;
import vmod.core.field.Lists;
import vmod.core.field.MapMarker;
import vmod.core.field.Points;
import vmod.core.field.Situation;
import vmod.core.field.Supply;
import vmod.core.field.Unit;
import vmod.core.field.UnitKind;

/** The open game as the rules of movement, combat and supply see it. */
final class Field {
  static final String SPENT = "spent/";
  static final String BATTLE = "battle/";
  static final String ILLEGAL = "illegal/";
  static final String STRICT = "strict";

  /** What `builder/module/field_tables.py` writes of the scenario. Null on a gridless board. */
  final Row look;
  final Battles battles;
  final FieldView view;
  private final Game game;
  private final Row.Source source;
  private final Map<String, PieceTrait> pieces = new HashMap<>();
  private final Set<Integer> inPlay;
  private final Set<String> hinted = new HashSet<>();
  private FieldRules rules;
  private Situation situation;
  private long stamp;

  Field(Game game, Row.Source source) {
    this.game = game;
    this.source = source;
    look = Lists.first(game.look.children("field"), row -> true);
    inPlay = look == null ? Set.of() : look.numberSet("inPlay");
    battles = new Battles(game, this);
    view = new FieldView(game, this);
  }

  /** Nothing is judged during the set-up, or after the last turn. */
  boolean isOn() {
    return look != null && !game.rules.clock.player(game.shown.step).isEmpty();
  }

  boolean isStrict() {
    return !game.fact(STRICT).isEmpty();
  }

  /** They are read when first needed, since a large board takes a moment. */
  FieldRules rules() {
    if (rules == null) {
      rules = FieldRules.read(source, game.look.text("board"));
    }
    return rules;
  }

  /** A piece from the palette has no id in the scenario, and a spare shares one. */
  static String idOf(PieceTrait piece) {
    return piece.key().isEmpty() || piece.isSpare() ? "~" + piece.getId() : piece.key();
  }

  PieceTrait piece(Unit unit) {
    return pieces.get(unit.id);
  }

  String moment() {
    return game.shown.step + " " + game.shown.phase;
  }

  private String phase() {
    List<String> phases = look.words("phases");
    return game.shown.phase < phases.size() ? phases.get(game.shown.phase) : "";
  }

  /** The same object for as long as nothing has changed. */
  Situation situation() {
    List<PieceTrait> all = PieceTrait.all();
    all.removeIf(piece -> !Spot.MAP.equals(piece.getMap().getMapName()));
    // Reach, odds and rulings must not give away what this player cannot see.
    all.removeIf(piece -> game.secrets.byMe(piece) == Sight.Seen.NOTHING);
    // VASSAL tells nobody when a log or an Undo moves a piece.
    long now = game.revision;
    for (PieceTrait piece : all) {
      Point at = piece.getPosition();
      long state = Objects.hash(piece.getId(), piece.myGetState());
      now += Long.rotateLeft(((long) at.x << 20 ^ at.y) * 0x9E3779B97F4A7C15L ^ state, 17) * state;
    }
    if (situation == null || now != stamp) {
      stamp = now;
      situation = read(all);
    }
    return situation;
  }

  private Situation read(List<PieceTrait> all) {
    List<Unit> units = new ArrayList<>();
    List<MapMarker> markers = new ArrayList<>();
    pieces.clear();
    for (PieceTrait piece : all) {
      Piece state = piece.state(game.atlas.place(piece.key(), Spot.of(piece)));
      UnitKind kind = rules().kinds.get(state.counter);
      int hex = state.place.hex;
      if (hex != Place.NO_HEX && kind != null) {
        String id = idOf(piece);
        String spent = game.fact(SPENT + id);
        pieces.put(id, piece);
        units.add(new Unit(id, kind, piece.side(), hex, state.losses, state.statuses,
            spent.isEmpty() ? 0 : Integer.parseInt(spent)));
      } else if (hex != Place.NO_HEX && !piece.isUnit() && rules().isTerrain(piece.original())) {
        markers.add(new MapMarker(piece.original(), hex, beyond(hex, piece.getPosition())));
      }
    }
    units.sort(Comparator.comparing(unit -> unit.id));
    Position now = game.shown;
    String phase = phase();
    List<String> turns = look.words("turns");
    String turn =
        turns.get(Math.min(Math.max(now.step, 0) / game.rules.clock.players, turns.size() - 1));
    Set<String> facts = new HashSet<>(
        List.of("scenario:" + game.fact("scenario"), "turn:" + turn, "phase:" + phase));
    now.tracks.forEach((id, value) -> facts.add("track:" + id + "=" + value));
    Lists.filter(now.options.keySet(), now::isOn).forEach(id -> facts.add("option:" + id));
    return new Situation(
        rules(), units, markers, facts, game.rules.clock.player(now.step), phase, inPlay);
  }

  /** A marker lies on a hexside when it is nearer to the middle of that than to its hex's. */
  private int beyond(int hex, Point at) {
    Point centre = game.atlas.centre(hex);
    double least = at.distance(centre);
    int found = Points.UNKNOWN;
    for (int near : rules().map.neighbours(hex)) {
      Point other = game.atlas.centre(near);
      double gap = at.distance((centre.x + other.x) / 2.0, (centre.y + other.y) / 2.0);
      if (gap < least) {
        least = gap;
        found = near;
      }
    }
    return found;
  }

  /** The selected units on the map that are of the first one's side. */
  List<Unit> selected() {
    List<Unit> units = new ArrayList<>();
    for (GamePiece each : KeyBuffer.getBuffer().asList()) {
      PieceTrait piece = (PieceTrait) Decorator.getDecorator(each, PieceTrait.class);
      Unit unit =
          piece == null ? null : (units.isEmpty() ? situation() : situation).units.get(idOf(piece));
      if (unit != null && !piece.isHiddenFromMe()
          && (units.isEmpty() || units.get(0).side.equals(unit.side))) {
        units.add(unit);
      }
    }
    units.sort(Comparator.comparing(unit -> unit.id));
    return units;
  }

  /** What follows any action. `before` is the moment at which it began. */
  Command after(String before, boolean isForward) {
    if (look == null) {
      return null;
    }
    Command command = battles.settle();
    if (before.equals(moment())) {
      return command;
    }
    Map<String, String> ended = battles.ended();
    game.facts(SPENT).keySet().forEach(id -> ended.put(SPENT + id, ""));
    boolean isNewTurn = game.shown.phase == game.rules.clock.ownPhase(game.shown.step);
    for (String id : isNewTurn ? game.facts(ILLEGAL).keySet() : Set.<String>of()) {
      Unit unit = situation().units.get(id);
      if (unit == null || unit.side.equals(situation.side)) {
        ended.put(ILLEGAL + id, "");
      }
    }
    command = command.append(game.set(ended)).append(battles.remind());
    if (isForward && isOn() && look.flag("marksSupply") && Supply.isDue(situation(), isNewTurn)) {
      command = command.append(markSupply());
    }
    hint();
    return command;
  }

  /** Once after a game is opened, this player alone is told how to move, and how to attack. */
  private void hint() {
    for (Row each : isOn() ? look.children("hint") : List.<Row>of()) {
      List<String> phases = each.words("phases");
      if ((phases.isEmpty() || phases.contains(phase())) && hinted.add(each.text("text"))) {
        GameModule.getGameModule().warn(each.text("text"));
      }
    }
  }

  /** Gives and ends the statuses of the side whose turn it is. */
  Command markSupply() {
    Command command = new NullCommand();
    Map<String, List<Unit>> news = new LinkedHashMap<>();
    for (Supply.Change change : Supply.changes(situation(), situation.side)) {
      Piece state = piece(change.unit).state(Place.ELSEWHERE);
      state.statuses.removeAll(change.loses);
      String words = "Back in supply";
      if (!change.gains.isEmpty()) {
        Map<String, String> groups = game.rules.game.groups;
        state.statuses.removeIf(held -> groups.get(change.gains).equals(groups.get(held)));
        state.statuses.add(change.gains);
        words = "No supply path, so " + Looks.html(game.looks.statuses, change.gains);
      }
      command = command.append(piece(change.unit).become(state));
      news.computeIfAbsent(words + FieldTexts.cited(change.rule), key -> new ArrayList<>())
          .add(change.unit);
    }
    for (Map.Entry<String, List<Unit>> each : news.entrySet()) {
      String names = FieldTexts.names(each.getValue());
      command = command.append(Game.say(Reports.NEWS + each.getKey() + ": " + names + "."));
    }
    return command;
  }
}
