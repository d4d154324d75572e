package vmod.vassal;

import VASSAL.command.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import vmod.core.Action;
import vmod.core.Board;
import vmod.core.Piece;
import vmod.core.Place;
import vmod.core.Reaction;
import vmod.core.Verb;
import vmod.core.Victory;
import vmod.core.field.BattleRecord;

/** The hexes that a moving unit passes through, as far as that changes anything. */
final class Passages {
  /** The last unit and hex that a player has named, for the referee. */
  private static final String PASSED = "passed";

  private final Game game;
  private final Play play;
  private final PieceTrait unit;

  Passages(Game game, Play play, PieceTrait unit) {
    this.game = game;
    this.play = play;
    this.unit = unit;
  }

  boolean matters(int hex) {
    Piece piece = play.position.pieces.get(play.idOf(unit));
    return !Victory.taken(game.rules, play.position, piece, hex).isEmpty()
        || Reaction.awaits(game.rules, play.position, play.idOf(unit), hex);
  }

  /** Victory hexes and markers that a move of unknown way may have met, with so long a detour. */
  List<Integer> possible(int from, int to, int detour) {
    Board board = game.rules.board;
    Set<Integer> hexes = new TreeSet<>();
    game.rules.victoryHexes.values().forEach(each -> hexes.add(each.hex));
    play.position.pieces.values()
        .stream()
        .filter(each -> !each.isUnit() && each.isOnMap())
        .forEach(each -> hexes.add(each.place.hex));
    List<Integer> found = new ArrayList<>(hexes);
    found.removeIf(hex
        -> hex == from || hex == to
            || board.distance(from, hex) + board.distance(hex, to)
                > board.distance(from, to) + detour
            || !matters(hex));
    return found;
  }

  /** On its player's word. */
  Command claim(int hex) {
    String name = game.field.situation().name(hex);
    return game.set(Map.of(PASSED, Field.idOf(unit) + " " + BattleRecord.escaped(name)))
        .append(
            Game.say(game.reports.about(unit, " has come through " + Looks.escaped(name) + ".")))
        .append(pass(hex));
  }

  Command pass(int hex) {
    Play now = new Play(game);
    return now.perform(new Action(Verb.PASS, now.idOf(unit), Place.inHex(hex).toString()));
  }
}
