package vmod.vassal;

import VASSAL.build.GameModule;
import VASSAL.command.Command;
import VASSAL.command.NullCommand;
import java.awt.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import vmod.core.Sight;
import vmod.core.field.BattleRecord;
import vmod.core.field.Drags;
import vmod.core.field.Lists;
import vmod.core.field.Move;
import vmod.core.field.Points;
import vmod.core.field.Situation;
import vmod.core.field.Unit;

/** One drag on the map, from the position before it. */
final class Drag {
  private final Game game;
  private final Field field;
  private final Situation before;
  private final List<BattleRecord> battles;
  private final MoveLimits limits;
  private List<Move> moves;
  /** For this player alone. */
  private String hint = "";

  Drag(Game game) {
    this.game = game;
    field = game.field;
    before = field.situation();
    battles = field.battles.all();
    limits = field.isStrict() ? new MoveLimits(game) : null;
  }

  /** The units of a stack are judged one after another. */
  List<Move> moves() {
    if (moves == null) {
      moves = new ArrayList<>();
      Situation now = before;
      for (Unit unit : field.situation().units.values()) {
        Unit was = before.units.get(unit.id);
        if (was != null && was.hex != unit.hex) {
          moves.add(Drags.judge(now, battles, was, unit.hex));
          now = now.withUnit(moves.get(moves.size() - 1).unit);
        }
      }
    }
    return moves;
  }

  /** Moves a unit as a drag would. */
  Command send(Unit unit, int hex) {
    Point centre = game.atlas.centre(hex);
    return finish(new Play(game).send(field.piece(unit), new Spot(Spot.MAP, centre.x, centre.y)));
  }

  /** `moved` has been carried out. Gives the command for the log. */
  Command finish(Command moved) {
    String refusal = field.isStrict() ? refusal() : "";
    if (!refusal.isEmpty()) {
      moved.getUndoCommand().execute();
      if (Lists.any(moves(), move -> seen(move) != Sight.Seen.ALL)) {
        GameModule.getGameModule().warn(Reports.WARNING + refusal);
        return new NullCommand();
      }
      return Game.say(Reports.WARNING + refusal);
    }
    Map<String, String> facts = new LinkedHashMap<>();
    Map<String, List<Unit>> lines = new LinkedHashMap<>();
    for (Move move : moves()) {
      facts.put(Field.SPENT + move.unit.id, move.unit.spent == 0 ? "" : "" + move.unit.spent);
      if (seen(move) != Sight.Seen.ALL) {
        tellInSecret(move, lines);
        continue;
      }
      if (move.breach != null) {
        facts.put(Field.ILLEGAL + move.unit.id, BattleRecord.escaped(move.breach.text));
      }
      lines.computeIfAbsent(line(move), key -> new ArrayList<>()).add(move.unit);
    }
    Command command = moved.append(game.set(facts));
    for (Move move : moves()) {
      command = command.append(passThrough(move));
    }
    for (Map.Entry<String, List<Unit>> each : lines.entrySet()) {
      command =
          command.append(Game.say(each.getKey().replace("\0", FieldTexts.names(each.getValue()))));
    }
    if (!hint.isEmpty()) {
      GameModule.getGameModule().warn(Reports.QUESTION + hint);
    }
    return command;
  }

  /** A unit enters the hexes on its way, too. Without costs only its player knows that way. */
  private Command passThrough(Move move) {
    Command command = new NullCommand();
    PieceTrait piece = field.piece(move.unit);
    if (move.breach != null || piece == null || move.hexes.size() < 3) {
      return command;
    }
    Passages passages = new Passages(game, new Play(game), piece);
    if (move.cost == Points.UNKNOWN) {
      List<Integer> near = passages.possible(move.hexes.get(0), move.unit.hex, 0);
      if (!near.isEmpty() && "move".equals(move.kind) && move.unit.side.equals(before.side)) {
        hint = "If it passed through " + FieldTexts.hexes(before, near) + ", say so in its menu.";
      }
      return command;
    }
    for (int hex : Lists.filter(move.hexes.subList(1, move.hexes.size() - 1), passages::matters)) {
      command = command.append(passages.pass(hex));
    }
    return command;
  }

  private Sight.Seen seen(Move move) {
    PieceTrait piece = field.piece(move.unit);
    return piece == null ? Sight.Seen.ALL : game.secrets.byEnemy(piece);
  }

  /** Its cost and its faults would tell what the unit is, so only this player reads them. */
  private void tellInSecret(Move move, Map<String, List<Unit>> lines) {
    if (!field.piece(move.unit).isHiddenFromMe()) {
      GameModule.getGameModule().warn(
          line(move).replace("\0", FieldTexts.names(List.of(move.unit))));
    }
    if (seen(move) == Sight.Seen.MASK) {
      String route = before.name(move.hexes.get(0)) + " → " + before.name(move.unit.hex);
      lines
          .computeIfAbsent(Reports.PLAIN + "Move " + Looks.escaped(route) + ": " + Secrets.NAME,
              key -> new ArrayList<>())
          .add(move.unit);
    }
  }

  /** Why a strict game does not take this drag, or "". */
  private String refusal() {
    Move refused = Lists.first(moves(), move -> move.breach != null && !move.breach.inferred);
    if (refused != null) {
      return FieldTexts.names(List.of(refused.unit)) + " is put back from "
          + Looks.escaped(before.name(refused.unit.hex)) + ": " + FieldTexts.reason(refused.breach);
    }
    for (Move move : Lists.filter(moves(), each -> "move".equals(each.kind))) {
      String limit = limits.against(move.unit, move.unit.hex);
      if (!limit.isEmpty()) {
        return FieldTexts.names(List.of(move.unit)) + " is put back: " + limit;
      }
    }
    // From beside the grid a unit could come back anywhere.
    Map<String, Unit> after = field.situation().units;
    List<Unit> lost = Lists.filter(before.units.values(), unit -> !after.containsKey(unit.id));
    return lost.isEmpty() ? "" : FieldTexts.names(lost) + " is put back: that is no hex.";
  }

  /** With a null character where the names go. */
  private String line(Move move) {
    String verb = Character.toUpperCase(move.kind.charAt(0)) + move.kind.substring(1);
    String text = verb + " "
        + Looks.escaped(before.name(move.hexes.get(0)) + " → " + before.name(move.unit.hex))
        + ": \0";
    if (move.breach != null) {
      return Reports.WARNING + text + ". <b>Not allowed:</b> " + FieldTexts.reason(move.breach);
    }
    return Reports.PLAIN + text + " (" + FieldTexts.length(move) + ")";
  }
}
