package vmod.vassal;

import java.awt.Point;
import java.awt.Rectangle;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import vmod.core.Row;

/** Turning the windows to what matters. None of this changes the game. */
final class Views {
  private Views() {}

  static void showPlayArea(Game game) {
    int[] centre = game.look.numbers("view");
    zoom(Spot.MAP, Double.parseDouble(game.look.text("zoom")));
    centre(Spot.MAP, centre[0], centre[1]);
  }

  /** Right of the middle, which the to-do window is likely to cover. */
  static void showEntrance(Row card) {
    int[] entrance = card.numbers("entrance");
    centre(Spot.MAP, entrance[0] - 300, entrance[1]);
  }

  /** Scrolls to its top, and opens it if there is anything to do. */
  static void showToDo(Game game) {
    zoom(Spot.TO_DO, 1);
    scroll(Spot.TO_DO, 0);
    if (game.cards.tasks() > 0) {
      Spot.mapNamed(Spot.TO_DO).showMap();
    }
  }

  static void showFirstTray(Game game) {
    Spot.mapNamed(Spot.TO_DO).showMap();
    scroll(Spot.TO_DO, game.cards.firstTrayRow());
  }

  static void showThisTurn(Game game) {
    scroll(Spot.SCHEDULE, game.cards.thisTurnRow());
  }

  private static void zoom(String name, double zoom) {
    VASSAL.build.module.map.Zoomer zoomer = Spot.mapNamed(name).getZoomer();
    if (zoomer.getZoomFactor() != zoom) {
      zoomer.setZoomFactor(zoom);
    }
  }

  // A map can scroll only once its window has been laid out at the new zoom.
  private static void centre(String name, int x, int y) {
    SwingUtilities.invokeLater(() -> Spot.mapNamed(name).centerAt(new Point(x, y)));
  }

  private static void scroll(String name, int top) {
    VASSAL.build.module.Map map = Spot.mapNamed(name);
    JComponent view = map.getView();
    SwingUtilities.invokeLater(()
                                   -> view.scrollRectToVisible(new Rectangle(0,
                                       map.mapToComponent(top), 1, view.getVisibleRect().height)));
  }
}
