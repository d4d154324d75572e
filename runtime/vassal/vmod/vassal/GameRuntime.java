package vmod.vassal;

import VASSAL.build.AbstractBuildable;
import VASSAL.build.Buildable;
import VASSAL.build.GameModule;
import VASSAL.build.module.GameComponent;
import VASSAL.command.Command;
import VASSAL.command.CommandEncoder;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import vmod.core.GameRules;
import vmod.core.Row;
import vmod.core.field.Examples;

/** The module's one component of ours. It holds the game's facts, and opens and closes games. */
public final class GameRuntime extends AbstractBuildable implements GameComponent, CommandEncoder {
  private static final String SCENARIOS = "scenarios";
  private static final String FORMAT = "2";
  /** Only a game of release 0.1 has this command. */
  private static final String FORMAT_1 = "GlobalProperty\t;Charter;";
  private static final String UPGRADE =
      "Run \"vmod upgrade GAME.vsav -o NEW.vsav\", and open the new file.";
  private static GameRuntime instance;

  private final Row.Source source =
      name -> GameModule.getGameModule().getDataArchive().getInputStream(name);
  private final Map<String, String> facts = new LinkedHashMap<>();
  private final List<Overlay> overlays = new ArrayList<>();
  private final List<Piles> piles = new ArrayList<>();
  private String scenarios = "";
  private GameRules rules;
  private Looks looks;
  private Readings readings;
  private FieldOverlay fieldOverlay;
  /** Null unless a game that this module can play is open. */
  private Game game;
  private String refusal = "";

  static GameRuntime instance() {
    return instance;
  }

  GameRules rules() {
    return rules;
  }

  Looks looks() {
    return looks;
  }

  Game game() {
    return game;
  }

  @Override
  public void addTo(Buildable parent) {
    GameModule module = GameModule.getGameModule();
    instance = this;
    rules = new GameRules(source);
    looks = new Looks(Row.read(source, "vmod/looks/game.xml"));
    readings = new Readings(looks);
    Hotkeys.listen(looks);
    FieldTools.listen();
    module.addCommandEncoder(this);
    module.getGameState().addGameComponent(this);
  }

  void open(Map<String, String> saved) {
    facts.clear();
    facts.putAll(saved);
    game = null;
    if (!FORMAT.equals(facts.get("format"))) {
      refusal = "This game was saved with a module of a later vmod. Build the module with that.";
    } else if (!List.of(scenarios.split(" ")).contains(facts.get("scenario"))) {
      refusal = "This module does not have the game's scenario. " + UPGRADE;
    } else {
      game = new Game(source, rules, looks, facts);
    }
    refresh();
  }

  void change(Map<String, String> changed) {
    // Undo gives a fact that was not there the value "".
    changed.forEach(
        (name, value) -> facts.compute(name, (key, old) -> value.isEmpty() ? null : value));
    refresh();
  }

  private void refresh() {
    if (game != null) {
      game.refresh();
    }
    readings.show(game);
    VASSAL.build.module.Map.getMapList().forEach(VASSAL.build.module.Map::repaint);
  }

  @Override
  public void setup(boolean starting) {
    if (!starting) {
      OrderOfBattle.close();
      facts.clear();
      game = null;
      refusal = "";
      refresh();
      return;
    }
    if (overlays.isEmpty()) {
      overlays.add(new Overlay(Spot.MAP, open -> open.scenery.widgets()));
      overlays.add(new Overlay(Spot.TO_DO, open -> open.cards.toDo()));
      overlays.add(new Overlay(Spot.SCHEDULE, open -> open.cards.schedule()));
      overlays.add(new Overlay(Spot.TRACKS, open -> open.tracks.widgets()));
      // On the map, pointing at a stack shows a few counters well enough.
      piles.addAll(List.of(new Piles(Spot.MAP, 7), new Piles(Spot.BOXES, 2)));
      fieldOverlay = new FieldOverlay();
    }
    // The maps are set up after this component.
    SwingUtilities.invokeLater(this::greet);
  }

  private void greet() {
    GameModule module = GameModule.getGameModule();
    if (!refusal.isEmpty()) {
      module.warn("~" + refusal);
      JOptionPane.showMessageDialog(module.getPlayerWindow(), refusal.replace(". ", ".\n"),
          "This game cannot be played here", JOptionPane.WARNING_MESSAGE);
    } else if (game != null) {
      if (!game.look.text("rules").equals(facts.get("rules"))) {
        module.warn("~This game began with another module, whose data or rules differ. Its "
            + "fingerprint was " + facts.getOrDefault("fingerprint", "").replaceAll("[^0-9a-f]", "")
            + "; see Help > About this module. Open the game in that module, or else: " + UPGRADE);
      }
      Views.showPlayArea(game);
      Views.showToDo(game);
    }
  }

  @Override
  public Command getRestoreCommand() {
    return facts.isEmpty() ? null : new FactsCommand(null, new LinkedHashMap<>(facts));
  }

  @Override
  public String encode(Command command) {
    return command instanceof FactsCommand ? ((FactsCommand) command).encode() : null;
  }

  @Override
  public Command decode(String text) {
    if (!text.startsWith(FORMAT_1)) {
      return FactsCommand.decode(text);
    }
    return new Command() {
      @Override
      protected void executeCommand() {
        refusal =
            "This game was saved with a module of vmod 0.1. Close it without saving. " + UPGRADE;
      }

      @Override
      protected Command myUndoCommand() {
        return null;
      }
    };
  }

  /** For `vmod verify`. */
  public Map<String, String> facts() {
    return Collections.unmodifiableMap(facts);
  }

  /** For `vmod verify`: all that is drawn on a map and is no piece. */
  public List<Widget> widgets(String map) {
    List<Widget> found = new ArrayList<>();
    overlays.stream()
        .filter(each -> each.mapName.equals(map))
        .forEach(each -> found.addAll(each.widgets()));
    piles.stream()
        .filter(each -> each.mapName.equals(map))
        .forEach(each -> found.addAll(each.widgets()));
    return found;
  }

  /**
   * For tests: the battle markers and attack buttons on the map, and the battle panel's buttons.
   */
  public List<Choice> fieldChoices() {
    return fieldOverlay.choices();
  }

  /** For `vmod verify`: the answers to a table of worked examples. */
  public List<Map<String, String>> answers(String table) {
    byte[] bytes = table.getBytes(StandardCharsets.UTF_8);
    return Examples.answers(source, Row.read(name -> new ByteArrayInputStream(bytes), "examples"));
  }

  /** So that the editor does not take the pictures that only our tables name for unused. */
  @Override
  public void addLocalImageNames(Collection<String> names) {
    List<Row> rows = new ArrayList<>(looks.root.children());
    for (String id : scenarios.split(" ")) {
      rows.addAll(Row.read(source, Game.looksOf(id)).children());
    }
    for (Row row : rows) {
      names.addAll(row.words("picture"));
      names.addAll(row.words("pictures"));
    }
  }

  @Override
  public String[] getAttributeNames() {
    return new String[] {SCENARIOS};
  }

  @Override
  public void setAttribute(String name, Object value) {
    if (SCENARIOS.equals(name)) {
      scenarios = (String) value;
    }
  }

  @Override
  public String getAttributeValueString(String name) {
    return SCENARIOS.equals(name) ? scenarios : null;
  }
}
