package vmod.vassal;

import VASSAL.build.GameModule;
import VASSAL.counters.Deck;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;
import VASSAL.counters.KeyBuffer;
import java.awt.BorderLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.JTree;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeModel;
import javax.swing.tree.TreePath;
import vmod.core.Arrival;
import vmod.core.Counter;
import vmod.core.Place;
import vmod.core.Row;

/** A window with every unit under its commanders. It reads the game anew whenever it comes up. */
final class OrderOfBattle {
  private static OrderOfBattle window;

  private final JDialog dialog =
      new JDialog(GameModule.getGameModule().getPlayerWindow(), "Order of battle");
  private final JTextField search = new JTextField();
  private final JTree tree = new JTree(new Node("", null));
  /** The ids of the formations that the player has opened. */
  private final Set<String> opened = new HashSet<>();

  /** A side or formation, or else a unit. */
  private static final class Node extends DefaultMutableTreeNode {
    private static final long serialVersionUID = 1;
    private final String id;
    private final transient PieceTrait unit;

    Node(String id, PieceTrait unit) {
      this.id = id;
      this.unit = unit;
    }
  }

  private OrderOfBattle() {
    JPanel top = new JPanel(new BorderLayout(6, 0));
    top.add(new JLabel(" Search"), BorderLayout.WEST);
    top.add(search);
    dialog.add(top, BorderLayout.NORTH);
    dialog.add(new JScrollPane(tree));
    dialog.setSize(560, 620);
    dialog.setLocationRelativeTo(dialog.getOwner());
    tree.setRootVisible(false);
    tree.setShowsRootHandles(true);
    tree.addTreeSelectionListener(event -> find((Node) tree.getLastSelectedPathComponent()));
    dialog.addWindowListener(new WindowAdapter() {
      @Override
      public void windowDeactivated(WindowEvent event) {
        rememberOpened();
      }

      @Override
      public void windowActivated(WindowEvent event) {
        fill();
      }
    });
    search.getDocument().addDocumentListener(new DocumentListener() {
      @Override
      public void insertUpdate(DocumentEvent event) {
        fill();
      }

      @Override
      public void removeUpdate(DocumentEvent event) {
        fill();
      }

      @Override
      public void changedUpdate(DocumentEvent event) {
        fill();
      }
    });
  }

  static void show() {
    window = window == null ? new OrderOfBattle() : window;
    window.fill();
    window.dialog.setVisible(true);
  }

  /** So that nothing of one game, or of one side's view, is left for the next. */
  static void close() {
    if (window != null) {
      window.dialog.dispose();
      window = null;
    }
  }

  private void rememberOpened() {
    opened.clear();
    for (int row = 0; search.getText().isBlank() && row < tree.getRowCount(); row++) {
      if (tree.isExpanded(row)) {
        opened.add(((Node) tree.getPathForRow(row).getLastPathComponent()).id);
      }
    }
  }

  private void fill() {
    Game game = GameRuntime.instance().game();
    Node root = new Node("", null);
    Map<String, Node> nodes = new LinkedHashMap<>();
    List<PieceTrait> units = PieceTrait.all();
    units.removeIf(unit -> game == null || !isInTheOpen(game, unit));
    units.sort(Comparator.comparing(PieceTrait::basicName));
    Map<String, Row> commands = game == null ? Map.of() : game.look.byId("command", row -> row);
    for (PieceTrait unit : units) {
      List<Row> chain = chainOfCommand(game, commands, unit);
      if (isSought(unit, chain)) {
        Node above = branch(nodes, root, unit.side(), Looks.html(game.looks.sides, unit.side()));
        for (Row formation : chain) {
          above =
              branch(nodes, above, above.id + " " + formation.text("id"), formation.text("title"));
        }
        Node leaf = new Node("", unit);
        leaf.setUserObject("<html><nobr>" + Looks.escaped(unit.basicName())
            + " <font color=#707070>" + strength(game, unit) + " · " + whereabouts(game, unit));
        above.add(leaf);
      }
    }
    nodes.values().forEach(node
        -> node.setUserObject(
            "<html><nobr><b>" + node.getUserObject() + "</b> (" + node.getLeafCount() + ")"));
    tree.setModel(new DefaultTreeModel(root));
    for (Node node : nodes.values()) {
      boolean isFew = !search.getText().isBlank() && root.getLeafCount() < 200;
      if (isFew || node.getLevel() == 1 || opened.contains(node.id)) {
        tree.expandPath(new TreePath(node.getPath()));
      }
    }
  }

  /** Formations stand above the units that are directly under the same commander. */
  private static Node branch(Map<String, Node> nodes, Node above, String id, String title) {
    return nodes.computeIfAbsent(id, key -> {
      Node node = new Node(id, null);
      node.setUserObject(title);
      int at = 0;
      while (at < above.getChildCount() && ((Node) above.getChildAt(at)).unit == null
          && above.getChildAt(at).toString().compareTo(title) < 0) {
        at++;
      }
      above.insert(node, at);
      return node;
    });
  }

  private static boolean isInTheOpen(Game game, PieceTrait unit) {
    GamePiece pile = Decorator.getOutermost(unit).getParent();
    return unit.isUnit() && !unit.isHiddenFromMe()
        && !game.looks.secretMaps.containsKey(Spot.of(unit).map)
        && !(pile instanceof Deck && ((Deck) pile).isFaceDown());
  }

  /** From the highest down. A loop is cut where it closes. */
  private static List<Row> chainOfCommand(Game game, Map<String, Row> commands, PieceTrait unit) {
    List<Row> chain = new ArrayList<>();
    Row formation = game.looks.formations.get(unit.commander());
    while (formation != null && !chain.contains(formation)) {
      chain.add(0, formation);
      Row command = commands.get(formation.text("id"));
      formation = game.looks.formations.get(
          command == null ? formation.text("parent") : command.text("superior"));
    }
    return chain;
  }

  /** Every word is in its name, or in that of a commander. */
  private boolean isSought(PieceTrait unit, List<Row> chain) {
    String names = chain.stream()
                       .map(row -> row.text("plain"))
                       .collect(Collectors.joining(" ", unit.basicName() + " ", ""))
                       .toLowerCase(Locale.ROOT);
    return Arrays.stream(search.getText().toLowerCase(Locale.ROOT).split(" "))
        .allMatch(names::contains);
  }

  private static String strength(Game game, PieceTrait unit) {
    Counter counter = game.rules.game.counter(unit.counter());
    int losses = unit.state(Place.ELSEWHERE).losses;
    if (counter.hasKnownSteps() && counter.steps > 1) {
      return Math.max(1, counter.steps - losses) + " of " + counter.steps + " steps";
    }
    return losses == 0 ? "full" : "−" + losses;
  }

  private static String whereabouts(Game game, PieceTrait unit) {
    Spot spot = Spot.of(unit);
    if (!Spot.SCHEDULE.equals(spot.map)) {
      return Looks.escaped(Spot.TO_DO.equals(spot.map) ? "waits in To do" : spot.location());
    }
    int step = Arrival.expected(game.rules, game.shown, unit.key());
    return step < 0 || step >= game.rules.clock.steps
        ? "has no date yet"
        : "arrives " + game.reports.turn(step).text("html");
  }

  private static void find(Node node) {
    GamePiece piece = node == null || node.unit == null ? null : Decorator.getOutermost(node.unit);
    if (piece != null && piece.getMap() != null) {
      piece.getMap().showMap();
      piece.getMap().centerAt(piece.getPosition());
      KeyBuffer.getBuffer().clear();
      KeyBuffer.getBuffer().add(piece);
      piece.getMap().repaint();
    }
  }
}
