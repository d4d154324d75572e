package vmod.vassal;

import VASSAL.counters.Decorator;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import vmod.core.Clock;
import vmod.core.Piece;
import vmod.core.Place;
import vmod.core.Row;
import vmod.core.Sight.Seen;

/** Draws a counter with its badges, flag and outline. */
final class PiecePainter {
  static final int OUTLINE = 4;
  /** Its owner sees a mask of this size on a unit that is hidden from the enemy. */
  private static final double SMALL_MASK = 0.35;
  private static final Color HIGHLIGHTED = new Color(0xffd400);
  private static final Color FREE = new Color(0x1e88e5);

  private PiecePainter() {}

  static void draw(PieceTrait piece, Graphics g, Point at, Component observer, double zoom) {
    Looks looks = GameRuntime.instance().looks();
    Game game = GameRuntime.instance().game();
    if (piece.isHiddenFromMe()) {
      if (piece.seen() == Seen.MASK) {
        Pictures.draw(game.secrets.mask(piece), g, at, observer, zoom);
      }
      return;
    }
    if (isPlain(piece)) {
      drawPlainFace(piece, g, at, zoom);
    }
    piece.getInner().draw(g, at.x, at.y, observer, zoom);
    if (!piece.isUnit() && piece.noted("freedom").isEmpty()) {
      return;
    }
    Piece state = piece.state(Place.ELSEWHERE);
    if (state.losses > 0 && (piece.look() == null || piece.look().flag("showsLosses"))) {
      Row badge = looks.losses.get(Math.min(state.losses, looks.losses.size()) - 1);
      Pictures.draw(badge.text("picture"), g, at, observer, zoom);
    }
    for (String status : state.statuses) {
      if (looks.statuses.containsKey(status)) {
        Pictures.draw(looks.statuses.get(status).text("picture"), g, at, observer, zoom);
      }
    }
    if (!state.call.isEmpty()) {
      Point lower = new Point(at.x, at.y + (int) (size() * 3 / 8 * zoom));
      Pictures.draw(looks.flags.get(state.call).text("picture"), g, lower, observer, zoom);
    }
    if (game != null && game.secrets.byEnemy(piece) != Seen.ALL) {
      Point corner =
          new Point(at.x - (int) (size() * 0.4 * zoom), at.y + (int) (size() * 0.4 * zoom));
      Pictures.draw(game.secrets.mask(piece), g, corner, observer, zoom * SMALL_MASK);
    }
    if (piece.isHighlighted()) {
      outline(piece, g, at, zoom, HIGHLIGHTED);
    } else if (!piece.noted("freedom").isEmpty() && game.shown.step == Clock.SET_UP) {
      outline(piece, g, at, zoom, FREE);
    }
  }

  static Shape shape(PieceTrait piece) {
    if (piece.seen() == Seen.NOTHING) {
      return new Rectangle();
    }
    return isPlain(piece) || piece.isHiddenFromMe()
        ? new Rectangle(-size() / 2, -size() / 2, size(), size())
        : piece.getInner().getShape();
  }

  /** A counter that has left the pack took its picture along. */
  private static boolean isPlain(PieceTrait piece) {
    return piece.look() == null && !"overlay".equals(piece.getProperty("Layer"));
  }

  private static void drawPlainFace(PieceTrait piece, Graphics g, Point at, double zoom) {
    Graphics2D pen = Pictures.scaled(g, at, zoom);
    Rectangle face = shape(piece).getBounds();
    pen.setColor(new Color(0xe8e4d8));
    pen.fill(face);
    pen.setColor(Color.DARK_GRAY);
    pen.draw(face);
    Pictures.write(pen, "<center><font size=2>" + Looks.escaped(piece.basicName()), face);
    pen.dispose();
  }

  private static void outline(PieceTrait piece, Graphics g, Point at, double zoom, Color colour) {
    Graphics2D pen = Pictures.scaled(g, at, zoom);
    Rectangle bounds = Decorator.getInnermost(piece).getShape().getBounds();
    bounds = bounds.isEmpty() ? piece.getShape().getBounds() : bounds;
    bounds.grow(OUTLINE / 2, OUTLINE / 2);
    pen.setColor(colour);
    pen.setStroke(new BasicStroke(OUTLINE - 1));
    pen.draw(bounds);
    pen.dispose();
  }

  private static int size() {
    return GameRuntime.instance().looks().root.number("counterSize");
  }
}
