package vmod.vassal;

import VASSAL.build.GameModule;
import VASSAL.build.module.PlayerRoster;
import VASSAL.command.Command;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import vmod.core.Action;
import vmod.core.Row;
import vmod.core.Verb;
import vmod.core.field.BattleRecord;
import vmod.core.field.Lists;

/** Asks a player before he handles what is the enemy's, and logs that he has. */
final class Owners {
  /** A count and the seat, which `builder/savegame/roster.py` reads. */
  private static final String HANDLED = "handled";
  private static final List<Verb> ON_EVENTS =
      List.of(Verb.ACCEPT, Verb.DECLINE, Verb.DELAY, Verb.CARRY_OUT, Verb.FORCE);

  private final Game game;
  private final Map<String, String> sides;
  private final Map<String, Row> owned;
  /** One key goes to each selected piece in turn, and one answer holds for them all. */
  private Optional<Boolean> answer = Optional.empty();

  Owners(Game game) {
    this.game = game;
    sides = game.look.byId("seat", row -> row.text("side"));
    owned = game.look.byId("owned", row -> row);
  }

  /** This player's. "" for an observer, and in a seat that plays both sides. */
  String mySide() {
    return sides.getOrDefault(PlayerRoster.getMySide(), "");
  }

  /** Whether this player only watches a game in which a side's seat is taken. */
  boolean isObserver() {
    String seat = Objects.toString(PlayerRoster.getMySide(), PlayerRoster.OBSERVER);
    PlayerRoster roster = GameModule.getGameModule().getPlayerRoster();
    return PlayerRoster.OBSERVER.equals(seat)
        && Lists.any(List.of(roster.getPlayers()), each -> sides.containsKey(each.getSide()));
  }

  /** Null if the player thinks better of it. */
  Command handling(List<PieceTrait> pieces, Supplier<Command> deed) {
    List<PieceTrait> theirs = Lists.filter(pieces, this::isEnemys);
    return theirs.isEmpty()
        ? deed.get()
        : asking(Lists.join(", ", theirs, game.secrets::publicName), " outside a battle", deed);
  }

  /** The same for the buttons of cards and tracks. */
  Command pressing(Action action, Supplier<Command> deed) {
    boolean isTrack = action.verb == Verb.SET_TRACK;
    String id = (isTrack ? "track/" : "event/") + action.subject;
    if (!(isTrack || ON_EVENTS.contains(action.verb)) || !isEnemy(owner(id))) {
      return deed.get();
    }
    String words = isTrack ? owned.get(id).text("html") : game.cards.row(id).text("title");
    return asking(isTrack ? "track " + words : "card “" + words + "”", "", deed);
  }

  private boolean isEnemys(PieceTrait piece) {
    if (piece.isUnit()) {
      return isEnemy(piece.side()) && piece.getMap() != null && !isInBattle(piece);
    }
    String side = owner("piece/" + piece.key());
    return isEnemy(side.isEmpty() ? owner("marker/" + piece.original()) : side)
        && piece.getMap() != null && !isCaptured(piece);
  }

  private String owner(String id) {
    return owned.containsKey(id) ? owned.get(id).text("side") : "";
  }

  private boolean isEnemy(String side) {
    return !side.isEmpty() && !mySide().isEmpty() && !side.equals(mySide());
  }

  private boolean isInBattle(PieceTrait piece) {
    vmod.core.field.Unit unit =
        game.field.isOn() ? game.field.situation().units.get(Field.idOf(piece)) : null;
    return unit != null
        && Lists.any(game.field.battles.all(), each -> each.rolled && each.battle.involves(unit));
  }

  private boolean isCaptured(PieceTrait marker) {
    return Lists.any(PieceTrait.all(),
        each
        -> each.isUnit() && each.side().equals(mySide()) && Spot.of(each).equals(Spot.of(marker)));
  }

  /** `what` is HTML. */
  private Command asking(String what, String when, Supplier<Command> deed) {
    if (answer.isEmpty()) {
      answer = Optional.of(Dialogs.confirm("<html><div width=340>Handle the enemy's " + what + when
          + "?<p>The log will say that you did."));
      SwingUtilities.invokeLater(() -> answer = Optional.empty());
    }
    if (!answer.get()) {
      return null;
    }
    String seat = PlayerRoster.getMySide();
    String count = game.fact(HANDLED).split(" ")[0];
    int next = count.matches("[0-9]{1,9}") ? Integer.parseInt(count) + 1 : 1;
    String player =
        Objects.toString(GameModule.getGameModule().getPrefs().getValue(GameModule.REAL_NAME), "");
    return game.set(Map.of(HANDLED, next + " " + BattleRecord.escaped(seat)))
        .append(Game.say(Reports.WARNING + Looks.escaped(player + " (" + seat + ")")
            + " handles the enemy's " + what + when + "."))
        .append(deed.get());
  }
}
