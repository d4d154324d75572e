package vmod.vassal;

import VASSAL.build.module.map.Drawable;
import VASSAL.tools.swing.SwingUtils;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.dnd.DragSource;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.SwingUtilities;
import vmod.core.Place;
import vmod.core.field.Lists;

/** Follows the pointer over the map, has `FieldPainter` draw, and hands clicks to its badges. */
final class FieldOverlay extends MouseAdapter {
  private final VASSAL.build.module.Map map = Spot.mapNamed(Spot.MAP);
  private final BattlePanel panel = new BattlePanel(map);
  private int pointed = Place.NO_HEX;
  private Choice pressed;

  FieldOverlay() {
    map.addDrawComponent(new Layer(false));
    map.addDrawComponent(new Layer(true));
    map.addLocalMouseListenerFirst(this);
    map.getView().addMouseMotionListener(this);
    // While a piece is dragged, the map itself gets no mouse events.
    DragSource.getDefaultDragSource().addDragSourceMotionListener(event -> {
      Point at = event.getLocation();
      SwingUtilities.convertPointFromScreen(at, map.getView());
      pointAt(at);
    });
  }

  /** Every badge on the map, and every button of the battle that is shown. */
  List<Choice> choices() {
    Game game = GameRuntime.instance().game();
    List<Choice> found = new ArrayList<>();
    if (game != null && game.field.view.update()) {
      found.addAll(game.field.view.badges);
      found.addAll(
          game.field.view.shownBattle() == null ? List.of() : new BattleSheet(game).buttons);
    }
    return found;
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    pointAt(event.getPoint());
  }

  private void pointAt(Point inView) {
    Game game = GameRuntime.instance().game();
    if (game == null || game.field.view.selected.isEmpty()) {
      pointed = Place.NO_HEX;
      return;
    }
    Point at = map.snapTo(map.componentToMap(inView));
    int hex = game.atlas.place("", new Spot(Spot.MAP, at.x, at.y)).hex;
    if (hex != pointed) {
      pointed = hex;
      map.repaint();
    }
  }

  @Override
  public void mousePressed(MouseEvent event) {
    pressed = SwingUtils.isMainMouseButtonDown(event) ? badgeAt(event.getPoint()) : null;
    if (pressed != null) {
      event.consume();
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    if (pressed != null) {
      event.consume();
      if (pressed == badgeAt(event.getPoint())) {
        pressed.answer.run();
      }
      pressed = null;
    }
  }

  private static Choice badgeAt(Point at) {
    Game game = GameRuntime.instance().game();
    FieldView view = game == null ? null : game.field.view;
    return view == null || !view.update()
        ? null
        : Lists.first(
            view.badges, each -> each.bounds.contains(at.x / view.scale(), at.y / view.scale()));
  }

  private final class Layer implements Drawable {
    private final boolean isAbove;

    Layer(boolean isAbove) {
      this.isAbove = isAbove;
    }

    @Override
    public boolean drawAboveCounters() {
      return isAbove;
    }

    @Override
    public void draw(Graphics g, VASSAL.build.module.Map on) {
      Game game = GameRuntime.instance().game();
      if (game != null && game.field.view.update()) {
        double screen = ((Graphics2D) g).getDeviceConfiguration().getDefaultTransform().getScaleX();
        Graphics2D pen =
            Pictures.scaled(g, new Point(), map.getZoom() * screen * game.field.view.scale());
        FieldPainter painter = new FieldPainter(game, pen);
        if (isAbove) {
          painter.paintAbove(pointed);
        } else {
          painter.paintBelow();
        }
        pen.dispose();
      }
      SwingUtilities.invokeLater(panel::follow);
    }
  }
}
