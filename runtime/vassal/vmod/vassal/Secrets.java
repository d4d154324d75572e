package vmod.vassal;

import VASSAL.command.Command;
import VASSAL.command.NullCommand;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;
import VASSAL.counters.PieceAccess;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import vmod.core.Place;
import vmod.core.Sight;
import vmod.core.Sight.Seen;
import vmod.core.field.Lists;

/** Which units are hidden from whom, and what reveals them. */
final class Secrets {
  static final String NAME = "a hidden unit";
  private static final String REVEALED = "revealed/";

  private final Game game;
  private final List<Sight> lines;
  private final Map<String, String> masks;

  Secrets(Game game) {
    this.game = game;
    lines = Lists.map(game.look.children("hidden"), Sight::new);
    masks = game.look.byId("mask", row -> row.text("picture"));
  }

  /** False in most games, which then pay nothing for the rest. */
  boolean areKept() {
    return !lines.isEmpty() && Lists.any(lines, line -> line.isOn(game.shown));
  }

  String mask(PieceTrait piece) {
    return masks.get(piece.side());
  }

  /** The line that hides it unless it is revealed, or null. */
  private Sight line(PieceTrait piece) {
    if (!areKept() || !piece.isUnit() || piece.getMap() == null
        || !Spot.MAP.equals(piece.getMap().getMapName())) {
      return null;
    }
    Sight line = Sight.of(lines, game.shown, piece.state(Place.ELSEWHERE));
    return line == null || line.seen == Seen.ALL ? null : line;
  }

  boolean canHide(PieceTrait piece) {
    return line(piece) != null;
  }

  boolean isRevealed(PieceTrait piece) {
    return !game.fact(REVEALED + Field.idOf(piece)).isEmpty();
  }

  /** Never `TOP`. */
  Seen byEnemy(PieceTrait piece) {
    Sight line = line(piece);
    if (line == null || isRevealed(piece)) {
      return Seen.ALL;
    }
    return line.seen != Seen.TOP ? line.seen : isOnTop(piece) ? Seen.ALL : Seen.MASK;
  }

  /** While VASSAL writes a report, everyone is the enemy. */
  Seen byMe(PieceTrait piece) {
    Seen seen = byEnemy(piece);
    if (seen == Seen.ALL || PieceAccess.GlobalAccess.isHideAll() || game.owners.isObserver()) {
      return seen;
    }
    String side = game.owners.mySide();
    return side.isEmpty() || side.equals(piece.side()) ? Seen.ALL : seen;
  }

  /** A marker covers nothing, and neither does a unit that cannot be seen at all. */
  private boolean isOnTop(PieceTrait piece) {
    List<GamePiece> stack = piece.getParent() == null ? List.of() : piece.getParent().asList();
    for (int at = stack.indexOf(Decorator.getOutermost(piece)) + 1; at < stack.size(); at++) {
      PieceTrait above = (PieceTrait) Decorator.getDecorator(stack.get(at), PieceTrait.class);
      if (above != null && above.isUnit() && above.side().equals(piece.side())) {
        Sight line = isRevealed(above) ? null : line(above);
        if (line == null || line.seen != Seen.NOTHING) {
          return false;
        }
      }
    }
    return true;
  }

  /** As HTML. */
  String publicName(PieceTrait piece) {
    return byEnemy(piece) == Seen.ALL ? Looks.escaped(piece.basicName()) : "hidden unit";
  }

  /** Every line of the log passes through here, whatever wrote it. */
  String censored(String html) {
    List<String> names = Lists.map(hidden(), each -> Looks.escaped(each.basicName()));
    names = Lists.filter(names, html::contains);
    if (!names.isEmpty()) {
      // To strike out the name of a counter that all can see would tell of its hidden twin.
      List<PieceTrait> open = Lists.filter(PieceTrait.all(),
          each -> Spot.MAP.equals(Spot.of(each).map) && byEnemy(each) == Seen.ALL);
      names.removeAll(Lists.map(open, each -> Looks.escaped(each.basicName())));
    }
    names.sort((one, other) -> other.length() - one.length());
    String any = Lists.join("|", names, Pattern::quote);
    return names.isEmpty() ? html : html.replaceAll("(?<![\\w/])(" + any + ")(?![\\w/])", NAME);
  }

  private List<PieceTrait> hidden() {
    return areKept() ? Lists.filter(PieceTrait.all(), each -> byEnemy(each) != Seen.ALL)
                     : List.of();
  }

  /** Like all that follows, this changes the game and gives the command for the log. */
  Command hide(PieceTrait piece) {
    String news = game.reports.about(piece, " is hidden again.");
    return Game.say(news).append(game.set(Map.of(REVEALED + Field.idOf(piece), "")));
  }

  /** Those that are not hidden are passed over. A trail would tell where a unit has been. */
  Command reveal(List<PieceTrait> pieces) {
    Map<String, String> facts = new LinkedHashMap<>();
    Map<String, List<String>> names = new LinkedHashMap<>();
    Command command = new NullCommand();
    for (PieceTrait piece : Lists.filter(pieces, each -> canHide(each) && !isRevealed(each))) {
      facts.put(REVEALED + Field.idOf(piece), "1");
      names.computeIfAbsent(Spot.of(piece).location(), at -> new ArrayList<>())
          .add(piece.basicName());
      command = command.append(piece.clearTrail());
    }
    command = command.append(game.set(facts));
    for (Map.Entry<String, List<String>> each : names.entrySet()) {
      String text = each.getKey() + ": " + String.join(", ", each.getValue());
      command = command.append(Game.say(Reports.NEWS + "Revealed at " + Looks.escaped(text) + "."));
    }
    return command;
  }

  /** The hidden enemies in the hexes that these units have just entered. */
  Command revealMet(List<PieceTrait> moved) {
    return found(piece -> Lists.any(moved, each -> each.isUnit() && isNear(each, piece, 0)));
  }

  /** As a phase begins, those that the side whose turn it is has come near. */
  Command revealSpotted() {
    String side = game.rules.clock.player(game.shown.step);
    List<PieceTrait> seekers = areKept() ? PieceTrait.all() : List.of();
    List<PieceTrait> own = Lists.filter(seekers, each -> each.isUnit() && side.equals(each.side()));
    return found(piece -> {
      Sight line = line(piece);
      return line.within > 0 && (line.phases.isEmpty() || line.phases.contains(game.shown.phase))
          && Lists.any(own, each -> isNear(each, piece, line.within));
    });
  }

  private Command found(Predicate<PieceTrait> isFound) {
    List<PieceTrait> hidden = hidden();
    List<PieceTrait> found = Lists.filter(hidden, isFound);
    List<Sight> wholes = Lists.filter(Lists.map(found, this::line), line -> line.together);
    return reveal(
        Lists.filter(hidden, each -> found.contains(each) || wholes.contains(line(each))));
  }

  private boolean isNear(PieceTrait seeker, PieceTrait piece, int within) {
    int from = game.atlas.place(seeker.key(), Spot.of(seeker)).hex;
    int to = game.atlas.place(piece.key(), Spot.of(piece)).hex;
    return !seeker.side().equals(piece.side()) && from != Place.NO_HEX && to != Place.NO_HEX
        && game.rules.board.distance(from, to) <= within;
  }
}
