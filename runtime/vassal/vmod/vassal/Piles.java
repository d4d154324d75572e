package vmod.vassal;

import VASSAL.build.module.map.Drawable;
import VASSAL.command.MoveTracker;
import VASSAL.counters.Deck;
import VASSAL.counters.Decorator;
import VASSAL.counters.GamePiece;
import VASSAL.counters.KeyBuffer;
import VASSAL.counters.Stack;
import VASSAL.tools.swing.SwingUtils;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JPopupMenu;

/** A tag on each deep stack says how deep it is. A click on the tag lays its counters out. */
final class Piles extends MouseAdapter implements Drawable {
  private static final int COLUMNS = 7;
  private static final int TAG_WIDTH = 23;
  private static final int TAG_HEIGHT = 16;
  private static final Color SLATE = new Color(0x23282d);

  final String mapName;
  private final VASSAL.build.module.Map map;
  private final int fewest;
  private Point pressed;

  /** Stacks of fewer than `fewest` counters have no tag. */
  Piles(String mapName, int fewest) {
    this.mapName = mapName;
    this.fewest = fewest;
    map = Spot.mapNamed(mapName);
    map.addDrawComponent(this);
    map.addLocalMouseListenerFirst(this);
  }

  List<Widget> widgets() {
    Game game = GameRuntime.instance().game();
    List<Widget> tags = new ArrayList<>();
    for (GamePiece each :
        game != null && map.isPiecesVisible() ? map.getAllPieces() : new GamePiece[0]) {
      List<GamePiece> seen = each instanceof Stack ? inTheOpen((Stack) each) : List.of();
      if (seen.size() >= fewest) {
        tags.add(tag(each.getPosition(), seen, game.looks.root.number("counterSize")));
      }
    }
    return tags;
  }

  /** From the top down. The tag must not count what the enemy hides. */
  private List<GamePiece> inTheOpen(Stack stack) {
    List<GamePiece> seen = new ArrayList<>();
    if (stack.getPieceCount() >= fewest && !stack.isExpanded() && !(stack instanceof Deck)) {
      for (GamePiece each : stack.asList()) {
        PieceTrait trait = (PieceTrait) Decorator.getDecorator(each, PieceTrait.class);
        if (trait != null && trait.isUnit() && !trait.isHiddenFromMe()) {
          seen.add(0, each);
        }
      }
    }
    return seen;
  }

  private Widget tag(Point at, List<GamePiece> pieces, int size) {
    // Beside the symbol, where it hides no words.
    Rectangle area =
        new Rectangle(at.x - size / 2 - 5, at.y - TAG_HEIGHT / 2, TAG_WIDTH, TAG_HEIGHT);
    Widget tag = new Widget("pile/" + at.x + "," + at.y, area);
    tag.button("" + pieces.size(), () -> layOut(pieces, area, size), area, SLATE);
    pieces.forEach(piece -> tag.entry(piece.getLocalizedName(), () -> pick(piece)));
    return tag;
  }

  private void layOut(List<GamePiece> pieces, Rectangle tag, int size) {
    JPopupMenu sheet = new JPopupMenu();
    sheet.setLayout(new GridLayout(0, Math.min(COLUMNS, pieces.size())));
    for (GamePiece piece : pieces) {
      JButton button = new JButton(new Face(piece, size + 6));
      button.setBorder(null);
      button.setContentAreaFilled(false);
      button.setToolTipText(piece.getLocalizedName());
      button.addActionListener(clicked -> {
        sheet.setVisible(false);
        pick(piece);
      });
      sheet.add(button);
    }
    Point at = map.mapToComponent(new Point(tag.x, tag.y + tag.height));
    sheet.show(map.getView(), at.x, at.y);
  }

  /** VASSAL drags or commands one counter of a stack only while it is on top and selected. */
  private void pick(GamePiece piece) {
    Stack stack = piece.getParent();
    if (stack != null && stack.topPiece() != piece) {
      MoveTracker raising = new MoveTracker(piece);
      stack.insert(piece, stack.getPieceCount() - 1);
      Game.log(raising.getMoveCommand());
    }
    KeyBuffer.getBuffer().clear();
    KeyBuffer.getBuffer().add(piece);
    map.getView().requestFocusInWindow();
    map.repaint();
  }

  @Override
  public boolean drawAboveCounters() {
    return true;
  }

  @Override
  public void draw(Graphics g, VASSAL.build.module.Map on) {
    double screen = ((Graphics2D) g).getDeviceConfiguration().getDefaultTransform().getScaleX();
    widgets().forEach(tag -> tag.paint(g, map.getView(), map.getZoom() * screen));
  }

  @Override
  public void mousePressed(MouseEvent event) {
    pressed = SwingUtils.isMainMouseButtonDown(event) ? event.getPoint() : null;
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    for (Widget tag : pressed == null ? List.<Widget>of() : widgets()) {
      if (tag.bounds.contains(pressed) && tag.bounds.contains(event.getPoint())) {
        tag.choices.get(0).answer.run();
      }
    }
    pressed = null;
  }

  private static final class Face implements Icon {
    private final GamePiece piece;
    private final int size;

    Face(GamePiece piece, int size) {
      this.piece = piece;
      this.size = size;
    }

    @Override
    public void paintIcon(Component on, Graphics g, int x, int y) {
      piece.draw(g, x + size / 2, y + size / 2, on, 1);
    }

    @Override
    public int getIconWidth() {
      return size;
    }

    @Override
    public int getIconHeight() {
      return size;
    }
  }
}
