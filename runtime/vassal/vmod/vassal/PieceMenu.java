package vmod.vassal;

import VASSAL.command.Command;
import VASSAL.command.NullCommand;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;
import VASSAL.counters.KeyBuffer;
import VASSAL.counters.KeyCommand;
import VASSAL.counters.KeyCommandSubMenu;
import VASSAL.counters.MenuSeparator;
import VASSAL.counters.Properties;
import VASSAL.tools.NamedKeyManager;
import VASSAL.tools.NamedKeyStroke;
import java.awt.event.InputEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.KeyStroke;
import vmod.core.Action;
import vmod.core.Limits;
import vmod.core.Piece;
import vmod.core.Place;
import vmod.core.Replacement;
import vmod.core.Row;
import vmod.core.Verb;
import vmod.core.field.Battle;
import vmod.core.field.Unit;

/** The commands that a piece offers now, and their keys. */
final class PieceMenu {
  /** The highlight and the moved mark, which a player may give the enemy's units unasked. */
  private static final List<KeyStroke> HARMLESS = List.of(
      control('G').getKeyStroke(), control('H').getKeyStroke(), control('M').getKeyStroke());

  /** How many hexes longer than the shortest a way may be, and still be offered. */
  private static final int DETOUR = 2;

  private final Game game;
  private final PieceTrait piece;
  private final Piece state;
  private final Play now;
  private final String ownId;
  private final List<KeyCommand> commands = new ArrayList<>();
  private final Map<KeyStroke, Supplier<Command>> answers = new HashMap<>();
  private final Set<KeyStroke> unasked = new HashSet<>(HARMLESS);

  PieceMenu(Game game, PieceTrait piece) {
    this.game = game;
    this.piece = piece;
    now = new Play(game);
    ownId = now.idOf(piece);
    state = now.position.pieces.get(ownId);
    addMissions();
    if (piece.isUnit()) {
      addSecrecy();
      addRulings();
      addPassages();
      addLosses();
      addReplacements();
      addBoxes();
      addParts();
      addParents();
      addSeparator();
      game.looks.groups.values().forEach(this::addStatuses);
      addMarkers();
      addSeparator();
      addFormation();
      addSeparator();
      // A Mac keeps Cmd+M to itself, so the mark has another key, and this one is its second.
      answers.put(control('M').getKeyStroke(),
          () -> piece.getInner().keyEvent(control('K').getKeyStroke()));
    }
    boolean isSeen = !"overlay".equals(piece.getProperty("Layer"))
        && !Boolean.TRUE.equals(piece.getProperty(Properties.OBSCURED_TO_ME));
    if (!piece.isUnit() && isSeen) {
      addSuccessors();
    }
    if (piece.isUnit() ? piece.look() != null && piece.look().flag("generic") : isSeen) {
      add("Remove", this::remove, control('D'));
    }
  }

  KeyCommand[] commands() {
    addAttacks();
    return commands.toArray(KeyCommand.NONE);
  }

  /** Null if the key is none of ours. */
  Command answer(KeyStroke stroke) {
    if (!answers.containsKey(stroke) && NamedKeyManager.isNamed(stroke)) {
      addAttacks();
    }
    Supplier<Command> answer = answers.get(stroke);
    if (answer == null || unasked.contains(stroke)) {
      return answer == null ? null : answer.get();
    }
    return game.owners.handling(List.of(piece), answer);
  }

  /** Unlike the buttons on the map, these offer an attack that is out of turn too. */
  private void addAttacks() {
    Field field = game.field;
    boolean isSelected = KeyBuffer.getBuffer().contains(Decorator.getOutermost(piece));
    List<Unit> units = isSelected && field.isOn() ? field.selected() : List.of();
    int first = commands.size();
    for (int hex : units.isEmpty() ? Set.<Integer>of() : Battle.targets(field.situation(), units)) {
      Supplier<Command> declare = ()
          -> field.battles.declare(
              field.battles.planned(field.situation(), field.battles.all(), units, hex));
      add("Attack " + field.situation().name(hex), declare, NamedKeyStroke.of("Attack " + hex));
    }
    Collections.rotate(commands, commands.size() - first);
  }

  private void addMissions() {
    Missions missions = new Missions(game, now, piece);
    for (Row each : missions.offered()) {
      NamedKeyStroke key = NamedKeyStroke.of("Mission " + each.text("id"));
      add(each.text("name"), () -> missions.order(each), key);
      unasked.add(key.getKeyStroke());
    }
    gather("Missions", 0);
  }

  private void addSecrecy() {
    if (game.secrets.canHide(piece)) {
      if (game.secrets.isRevealed(piece)) {
        add("Hide again", () -> game.secrets.hide(piece), NamedKeyStroke.of("Conceal"));
      } else {
        add("Reveal to the enemy",
            () -> game.secrets.reveal(List.of(piece)), NamedKeyStroke.of("Reveal"));
      }
      addSeparator();
    }
  }

  private void addRulings() {
    String fact = Field.ILLEGAL + Field.idOf(piece);
    if (!game.fact(fact).isEmpty()) {
      String news = " stays: the players let its move stand.";
      add("Let the move stand",
          ()
              -> game.set(Map.of(fact, "")).append(Game.say(game.reports.about(piece, news))),
          NamedKeyStroke.of("LetStand"));
      addSeparator();
    }
  }

  /** Where costs are known, the module has counted the way of a move itself. */
  private void addPassages() {
    Field field = game.field;
    boolean hasMoved = Boolean.TRUE.equals(piece.getProperty(Properties.MOVED)) && field.isOn()
        && piece.side().equals(game.rules.clock.player(game.shown.step)) && state.isOnMap();
    int from = hasMoved ? game.atlas.place(piece.key(), piece.lastSpot()).hex : Place.NO_HEX;
    if (from == Place.NO_HEX || !game.fact(Field.SPENT + Field.idOf(piece)).isEmpty()) {
      return;
    }
    int first = commands.size();
    Passages passages = new Passages(game, now, piece);
    for (int hex : passages.possible(from, state.place.hex, DETOUR)) {
      add("Through " + field.situation().name(hex),
          () -> passages.claim(hex), NamedKeyStroke.of("Through " + hex));
    }
    gather("Its move went", first);
  }

  private void addLosses() {
    if (allows(Verb.LOSE_STEP)) {
      add("Lose a step",
          () -> perform(Verb.LOSE_STEP, ""), control('L'), NamedKeyStroke.of("LoseStep"));
    }
    if (allows(Verb.REGAIN_STEP)) {
      int both = InputEvent.CTRL_DOWN_MASK | InputEvent.SHIFT_DOWN_MASK;
      add("Regain a step", () -> perform(Verb.REGAIN_STEP, ""), NamedKeyStroke.of('L', both));
    }
  }

  private void addReplacements() {
    int first = commands.size();
    for (Replacement offer : Replacement.offers(game.rules, now.position, ownId)) {
      int stock = now.position.numberOn(offer.track);
      if (stock >= Math.max(1, offer.cost)) {
        String name = game.looks.tracks.get(offer.track).text("name");
        add("Spend " + (offer.cost == 0 ? "" : offer.cost + " of ") + name,
            () -> spend(offer, name, stock), NamedKeyStroke.of("Replace " + offer.track));
      }
    }
    gather("Take replacements", first);
  }

  private Command spend(Replacement offer, String name, int stock) {
    List<Integer> costs = IntStream.rangeClosed(1, stock).boxed().collect(Collectors.toList());
    Optional<Integer> cost = offer.cost > 0
        ? Optional.of(offer.cost)
        : Dialogs.choose(name + ": how many does this step cost?", costs, String::valueOf);
    return cost.map(points -> perform(Verb.REPLACE, points + ":" + offer.track)).orElse(null);
  }

  private void addBoxes() {
    Place eliminated = game.rules.game.eliminated;
    if (!state.place.equals(eliminated)) {
      add("Eliminate",
          ()
              -> perform(Verb.MOVE, eliminated.toString()),
          control('E'), NamedKeyStroke.of("Eliminate"));
    }
    Spot back = piece.back();
    if (back != null && Spot.mapNamed(back.map) != null) {
      add("Return from box", () -> reported(play -> play.send(piece, back)), control('B'));
    }
    int first = commands.size();
    game.looks.boxes.forEach((id, box) -> {
      if (!id.equals(eliminated.box())) {
        add(box.text("name"),
            () -> perform(Verb.MOVE, Place.inBox(id).toString()), NamedKeyStroke.of("Box " + id));
      }
    });
    gather("Send to box", first);
  }

  private void addParts() {
    int first = commands.size();
    for (String id : piece.look() == null ? List.<String>of() : piece.look().words("parts")) {
      Row part = game.looks.units.get(id);
      if (!piece.look().flag("pays") || allows(Verb.DETACH)) {
        add("Add " + part.text("name"), () -> detach(part), NamedKeyStroke.of("Part " + id));
      }
    }
    gather("Break down", first);
  }

  /** A whole company goes back into a unit of its stack that lacks a step. */
  private void addParents() {
    int first = commands.size();
    boolean isWhole = state.losses == 0 && state.isOnMap() && piece.getParent() != null;
    for (GamePiece each : isWhole ? piece.getParent().asList() : List.<GamePiece>of()) {
      PieceTrait other = (PieceTrait) Decorator.getDecorator(each, PieceTrait.class);
      Row look = other == null ? null : other.look();
      if (look != null && look.flag("pays") && look.words("parts").contains(piece.counter())
          && other.state(state.place).losses > 0 && !other.isHiddenFromMe()) {
        add("Rejoin " + other.basicName(),
            () -> rejoin(other), NamedKeyStroke.of("Rejoin " + other.counter()));
      }
    }
    gather("Build up", first);
  }

  private void addMarkers() {
    int first = commands.size();
    game.looks.markers.forEach((id, marker) -> {
      if (marker.has("key") && state.isOnMap()) {
        add("Place " + marker.text("name"), () -> mark(marker), keysOf(marker, "Marker " + id));
      }
    });
    gather("Markers", first);
  }

  private void addSuccessors() {
    for (String id : piece.look() == null ? List.<String>of() : piece.look().words("becomes")) {
      Row next = game.looks.markers.get(id);
      add("Becomes " + next.text("name"), () -> become(next), NamedKeyStroke.of("Becomes " + id));
    }
  }

  private void addStatuses(Row group) {
    int first = commands.size();
    String groupId = group.text("id");
    for (String id : game.rules.game.counter(piece.counter()).statuses) {
      Row status = game.looks.statuses.get(id);
      if (groupId.equals(game.rules.game.groups.get(id))
          && !new Limits(game.rules, now.position, ownId).forbid(id)) {
        add(status.text("name"),
            ()
                -> told(Verb.SET_STATUS, id, ": " + status.text("html") + "."),
            keysOf(status, "Status " + id));
        if (status.has("key") && state.statuses.contains(id)) {
          answers.put(shifted(status).getKeyStroke(),
              () -> told(Verb.CLEAR_STATUS, groupId, ": " + group.text("html") + ": normal."));
        }
      }
    }
    if (commands.size() > first) {
      add(group.text("name") + ": normal",
          ()
              -> told(Verb.CLEAR_STATUS, groupId, ": " + group.text("html") + ": normal."),
          NamedKeyStroke.of("Group " + groupId));
    }
    gather(group.text("name"), first);
  }

  private void addFormation() {
    // A Mac keeps Cmd+H to itself.
    add("Highlight its formation",
        () -> game.set(Map.of(Game.HIGHLIGHT, piece.commander())), control('G'), control('H'));
    String lit = game.fact(Game.HIGHLIGHT);
    if (!lit.isEmpty()) {
      String news = " is attached to " + Looks.html(game.looks.formations, lit) + ".";
      add("Attach to highlighted formation", () -> told(Verb.ATTACH, lit, news), control('A'));
    }
  }

  private boolean allows(Verb verb) {
    return new Action(verb, ownId).isAllowed(game.rules, now.position);
  }

  private Command perform(Verb verb, String value) {
    return reported(play -> play.perform(new Action(verb, play.idOf(piece), value)));
  }

  private Command told(Verb verb, String value, String news) {
    return perform(verb, value).append(Game.say(game.reports.about(piece, news)));
  }

  private Command reported(Function<Play, Command> action) {
    Spot from = Spot.of(piece);
    Command command = action.apply(new Play(game));
    return from.equals(Spot.of(piece)) ? command
                                       : command.append(Game.say(game.reports.moved(piece, from)));
  }

  /** The new counter has its parent's commander. */
  private Command detach(Row part) {
    PieceTrait made = Supplies.draw(part);
    Piece own = made.state(Place.ELSEWHERE);
    own.attached = piece.commander();
    made.mySetState(own.state());
    Command paid = piece.look().flag("pays") ? perform(Verb.DETACH, "") : new NullCommand();
    String news = game.reports.about(piece, " detaches " + part.text("html") + ".");
    return paid.append(Supplies.put(made, piece)).append(Game.say(news));
  }

  private Command rejoin(PieceTrait parent) {
    Play play = new Play(game);
    Command news =
        Game.say(game.reports.about(parent, " takes back " + piece.look().text("html") + "."));
    return news.append(play.perform(new Action(Verb.REJOIN, play.idOf(parent))))
        .append(Supplies.remove(piece));
  }

  private Command mark(Row marker) {
    Command news =
        Game.say(game.reports.about(piece, " gets a marker: " + marker.text("html") + "."));
    return news.append(Supplies.put(Supplies.draw(marker), piece));
  }

  private Command become(Row marker) {
    Command news = Game.say(game.reports.about(piece, " becomes " + marker.text("html") + "."));
    return news.append(Supplies.put(Supplies.draw(marker), piece)).append(Supplies.remove(piece));
  }

  private Command remove() {
    return Game.say(game.reports.about(piece, " is removed.")).append(Supplies.remove(piece));
  }

  /** Its letter with Shift, if it has one, and then its named key. */
  private static NamedKeyStroke[] keysOf(Row row, String name) {
    NamedKeyStroke named = NamedKeyStroke.of(name);
    return row.has("key") ? new NamedKeyStroke[] {shifted(row), named}
                          : new NamedKeyStroke[] {named};
  }

  private static NamedKeyStroke shifted(Row row) {
    return NamedKeyStroke.of(row.text("key").charAt(0), InputEvent.SHIFT_DOWN_MASK);
  }

  /** The menu shows the first key. */
  private void add(String text, Supplier<Command> answer, NamedKeyStroke... keys) {
    commands.add(new KeyCommand(text, keys[0], Decorator.getOutermost(piece)));
    for (NamedKeyStroke key : keys) {
      answers.put(key.getKeyStroke(), answer);
    }
  }

  /** Puts the commands from `first` on into a submenu. */
  private void gather(String title, int first) {
    if (commands.size() > first) {
      KeyCommandSubMenu menu = new KeyCommandSubMenu(title, Decorator.getOutermost(piece), null);
      menu.setCommands(commands.subList(first, commands.size())
                           .stream()
                           .map(KeyCommand::getName)
                           .toArray(String[] ::new));
      commands.add(first, menu);
    }
  }

  private void addSeparator() {
    if (!commands.isEmpty() && !commands.get(commands.size() - 1).isMenuSeparator()) {
      commands.add(new KeyCommand(
          MenuSeparator.SEPARATOR_NAME, (KeyStroke) null, Decorator.getOutermost(piece)));
    }
  }

  private static NamedKeyStroke control(char letter) {
    return NamedKeyStroke.of(letter, InputEvent.CTRL_DOWN_MASK);
  }
}
