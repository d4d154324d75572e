package vmod.vassal;

import VASSAL.build.GameModule;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;
import VASSAL.counters.KeyBuffer;
import java.awt.BorderLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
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
import vmod.core.Row;

/** A window with every unit under its commanders. It reads the game anew whenever it comes up. */
final class OrderOfBattle {
  private static final String GREY = " <font color=#707070>";
  private static final Pattern NUMBER = Pattern.compile("[0-9]+");
  private static final Comparator<Node> LARGER_FIRST =
      Comparator.comparing((Node node) -> - node.rank).thenComparing(OrderOfBattle::sortKey);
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
    private final transient UnitListing line;
    /** Higher for a larger formation. */
    private int rank;

    Node(String id, UnitListing line) {
      this.id = id;
      this.line = line;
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
    for (UnitListing line :
        game == null ? List.<UnitListing>of() : UnitListing.sought(game, search.getText())) {
      String side = line.unit.side();
      Node above = branch(nodes, root, side, Looks.html(game.looks.sides, side), 0);
      for (Row formation : line.chain) {
        above = branch(nodes, above, above.id + " " + formation.text("id"), formation.text("title"),
            formation.number("rank"));
      }
      Node leaf = new Node("", line);
      leaf.setUserObject(
          "<html><nobr>" + Looks.escaped(line.unit.basicName()) + GREY + line.state());
      above.add(leaf);
    }
    nodes.values().forEach(node
        -> node.setUserObject("<html><nobr><b>" + node.getUserObject() + "</b> ("
            + node.getLeafCount() + ")" + summary(node)));
    tree.setModel(new DefaultTreeModel(root));
    for (Node node : nodes.values()) {
      boolean isFew = !search.getText().isBlank() && root.getLeafCount() < 200;
      if (isFew || node.getLevel() == 1 || opened.contains(node.id)) {
        tree.expandPath(new TreePath(node.getPath()));
      }
    }
  }

  /** A commander's formations stand above his own units, the larger ones first. */
  private static Node branch(
      Map<String, Node> nodes, Node above, String id, String title, int rank) {
    return nodes.computeIfAbsent(id, key -> {
      Node node = new Node(id, null);
      node.setUserObject(title);
      node.rank = rank;
      int at = 0;
      while (at < above.getChildCount() && ((Node) above.getChildAt(at)).line == null
          && LARGER_FIRST.compare((Node) above.getChildAt(at), node) < 0) {
        at++;
      }
      above.insert(node, at);
      return node;
    });
  }

  /** With its numbers padded, so that the 9th sorts before the 78th. */
  private static String sortKey(Node node) {
    return NUMBER.matcher(node.toString())
        .replaceAll(found -> "0".repeat(Math.max(0, 9 - found.group().length())) + found.group());
  }

  /** What a player would else open a formation to learn. */
  private static String summary(Node node) {
    List<UnitListing> lines = Collections.list(node.depthFirstEnumeration())
                                  .stream()
                                  .map(each -> ((Node) each).line)
                                  .filter(Objects::nonNull)
                                  .collect(Collectors.toList());
    String text = UnitListing.summary(lines);
    return text.isEmpty() ? "" : GREY + text;
  }

  private static void find(Node node) {
    GamePiece piece =
        node == null || node.line == null ? null : Decorator.getOutermost(node.line.unit);
    if (piece != null && piece.getMap() != null) {
      piece.getMap().showMap();
      piece.getMap().centerAt(piece.getPosition());
      KeyBuffer.getBuffer().clear();
      KeyBuffer.getBuffer().add(piece);
      piece.getMap().repaint();
    }
  }
}
