package vmod.vassal;

import VASSAL.command.Command;
import VASSAL.command.NullCommand;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import vmod.core.Action;
import vmod.core.News;
import vmod.core.Piece;
import vmod.core.Place;
import vmod.core.Position;
import vmod.core.Report;
import vmod.core.Verb;

/** One action: reads the position off the pieces, asks the rules, and makes the pieces follow. */
final class Play {
  final Position position;
  private final Game game;
  private final Map<String, PieceTrait> pieces = new TreeMap<>(Comparator.reverseOrder());
  private final Map<String, Place> places = new HashMap<>();
  private final Map<String, Spot> targets = new HashMap<>();

  Play(Game game) {
    this.game = game;
    position = game.position();
    List<PieceTrait> all = PieceTrait.all();
    // Events mean the scenario's own counter, and not a spare of it from the palette.
    all.sort(Comparator.comparing(PieceTrait::isSpare));
    for (PieceTrait piece : all) {
      String id = piece.key().isEmpty() || pieces.containsKey(piece.key()) ? " " + piece.getId()
                                                                           : piece.key();
      pieces.put(id, piece);
      places.put(id, game.atlas.place(piece.key(), Spot.of(piece)));
      position.pieces.put(id, piece.state(places.get(id)));
    }
  }

  /** Its id in `position`. */
  String idOf(PieceTrait piece) {
    return pieces.get(piece.key()) == piece ? piece.key() : " " + piece.getId();
  }

  /** For a piece that a player has already dragged from there. */
  Command dragged(PieceTrait piece, Spot from) {
    String id = idOf(piece);
    position.pieces.get(id).place = game.atlas.place(piece.key(), from);
    return perform(new Action(Verb.MOVE, id, places.get(id).toString()));
  }

  Command send(PieceTrait piece, Spot to) {
    targets.put(idOf(piece), to);
    return perform(
        new Action(Verb.MOVE, idOf(piece), game.atlas.place(piece.key(), to).toString()));
  }

  Command perform(Action action) {
    String moment = game.field.moment();
    Map<String, Spot> traysBefore = game.cards.traySpots(position);
    int step = position.step;
    Deque<Integer> dice = new ArrayDeque<>();
    List<Report> reports = action.play(game.rules, position, (lowest, highest) -> {
      dice.add(Game.roll(lowest, highest));
      return dice.getLast();
    });
    boolean isNewTurn = reports.stream().anyMatch(report -> report.news == News.TURN);
    Map<String, String> facts = position.facts();
    if (isNewTurn) {
      facts.put(Game.HIGHLIGHT, "");
    }
    Command command = game.set(facts).append(updatePieces(traysBefore));
    for (Report report : reports) {
      command = command.append(say(report, dice));
    }
    String player = game.rules.clock.player(position.step);
    if (isNewTurn && !player.isEmpty()) {
      command = command.append(Game.clearMoves(player));
    }
    if (isNewTurn) {
      command = command.append(Supplies.expire(game, step));
    }
    boolean isNewPhase =
        isNewTurn || reports.stream().anyMatch(report -> report.news == News.PHASE);
    if (isNewPhase && game.rules.clock.clearing.contains(position.phase)) {
      command = command.append(Game.clearMoves(""));
    }
    if (isNewTurn || action.verb == Verb.OFFER_OUTCOMES) {
      Views.showToDo(game);
    }
    return command.append(game.field.after(moment, action.verb != Verb.STEP_BACK));
  }

  /** A report of a roll takes its dice from the front of `dice`. */
  private Command say(Report report, Deque<Integer> dice) {
    if (report.news == News.TABLE) {
      return DiceTables.sayRolled(game, report, dice);
    }
    String html = game.reports.html(report, pieces.get(report.subject));
    if (report.news == News.ROLLED) {
      dice.remove();
      return game.sayRoll(html);
    }
    return Game.say(html);
  }

  private Command updatePieces(Map<String, Spot> traysBefore) {
    Map<String, Spot> trays = game.cards.traySpots(position);
    Command command = new NullCommand();
    for (Map.Entry<String, PieceTrait> each : pieces.entrySet()) {
      String id = each.getKey();
      Piece now = position.pieces.get(id);
      boolean hasMoved = !now.place.equals(places.get(id));
      Spot target = targets.get(id);
      if (now.place.equals(Place.TRAY)
          && (hasMoved || !Objects.equals(trays.get(id), traysBefore.get(id)))) {
        target = trays.get(id);
      } else if (hasMoved && target == null) {
        target = now.place.equals(Place.WAITING) ? game.cards.waitingSpot(position, id)
                                                 : game.atlas.spot(each.getValue(), now.place);
      }
      command = command.append(each.getValue().become(now));
      if (target != null) {
        command = command.append(each.getValue().moveTo(target));
      }
    }
    return command;
  }
}
