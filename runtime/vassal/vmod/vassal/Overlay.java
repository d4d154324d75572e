package vmod.vassal;

import VASSAL.build.module.map.Drawable;
import VASSAL.build.module.map.MapCenterer;
import VASSAL.counters.PieceFinder;
import VASSAL.tools.swing.SwingUtils;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import javax.swing.JPopupMenu;
import javax.swing.JViewport;

/** Draws a map's widgets below its pieces, and hands them the clicks that no piece takes. */
final class Overlay extends MouseAdapter implements Drawable {
  final String mapName;
  private final VASSAL.build.module.Map map;
  private final Function<Game, List<Widget>> source;
  private final List<MapCenterer> centrers;
  private Point pressed;
  private boolean hasOfferedMenu;

  Overlay(String mapName, Function<Game, List<Widget>> source) {
    this.mapName = mapName;
    this.source = source;
    map = Spot.mapNamed(mapName);
    map.addDrawComponent(this);
    map.addLocalMouseListenerFirst(this);
    // A right click that opens a menu must not also move the map away from under it.
    centrers = map.getComponentsOf(MapCenterer.class);
    centrers.forEach(map::removeLocalMouseListener);
    stopScrollingWhenLeft(map);
  }

  /** VASSAL goes on scrolling at the edge over which a counter was dragged into another window. */
  private static void stopScrollingWhenLeft(VASSAL.build.module.Map map) {
    JViewport port = (JViewport) map.getView().getParent();
    port.addChangeListener(moved -> {
      if (port.getMousePosition() == null) {
        map.scrollAtEdge(new Point(), 0);
      }
    });
  }

  List<Widget> widgets() {
    Game game = GameRuntime.instance().game();
    return game == null ? List.of() : source.apply(game);
  }

  @Override
  public boolean drawAboveCounters() {
    return false;
  }

  @Override
  public void draw(Graphics g, VASSAL.build.module.Map on) {
    double screen = ((Graphics2D) g).getDeviceConfiguration().getDefaultTransform().getScaleX();
    for (Widget widget : widgets()) {
      Rectangle area = map.mapToDrawing(widget.bounds, screen);
      if (g.hitClip(area.x, area.y, area.width, area.height)) {
        widget.paint(g, map.getView(), map.getZoom() * screen);
      }
    }
  }

  @Override
  public void mousePressed(MouseEvent event) {
    pressed = SwingUtils.isMainMouseButtonDown(event) && isClear(event) ? event.getPoint() : null;
    hasOfferedMenu = false;
    offerMenu(event);
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    Point from = pressed;
    pressed = null;
    offerMenu(event);
    if (!hasOfferedMenu) {
      centrers.forEach(centrer -> centrer.mouseReleased(event));
    }
    // The second click of a double one would press whatever has moved under the pointer.
    if (from == null || event.getClickCount() > 1 && !Spot.TRACKS.equals(mapName)) {
      return;
    }
    for (Choice choice : choicesAt(from)) {
      if (choice.answer != null && choice.bounds != null && choice.bounds.contains(from)
          && choice.bounds.contains(event.getPoint())) {
        choice.answer.run();
        return;
      }
    }
  }

  private void offerMenu(MouseEvent event) {
    if (!event.isPopupTrigger() || !isClear(event)) {
      return;
    }
    JPopupMenu menu = new JPopupMenu();
    for (Choice choice : choicesAt(event.getPoint())) {
      if (choice.bounds == null) {
        menu.add(choice.text).addActionListener(chosen -> choice.answer.run());
      }
    }
    if (menu.getComponentCount() > 0) {
      Point at = map.mapToComponent(event.getPoint());
      menu.show(map.getView(), at.x, at.y);
      event.consume();
      hasOfferedMenu = true;
    }
  }

  private boolean isClear(MouseEvent event) {
    return map.findPiece(event.getPoint(), PieceFinder.PIECE_IN_STACK) == null;
  }

  /** Those of the widget whose middle is nearest, since the corners of rings overlap. */
  private List<Choice> choicesAt(Point point) {
    return widgets()
        .stream()
        .filter(widget -> !widget.choices.isEmpty() && widget.bounds.contains(point))
        .min(Comparator.comparing(
            widget -> point.distance(widget.bounds.getCenterX(), widget.bounds.getCenterY())))
        .map(widget -> widget.choices)
        .orElse(List.of());
  }
}
