package vmod.vassal;

import VASSAL.tools.imageop.ScaledImagePainter;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.util.HashMap;
import java.util.Map;
import javax.swing.JLabel;
import javax.swing.SwingConstants;

/** Drawing the module's pictures, and text. */
final class Pictures {
  static final Font FONT = new Font(Font.DIALOG, Font.PLAIN, 11);
  private static final int MOST_LABELS = 500;
  private static final Map<String, ScaledImagePainter> PAINTERS = new HashMap<>();
  private static final Map<String, JLabel> LABELS = new HashMap<>();

  private Pictures() {}

  static Dimension size(String name) {
    return painter(name).getImageSize();
  }

  static void draw(String name, Graphics g, Point centre, Component observer, double zoom) {
    Dimension size = size(name);
    int left = centre.x - (int) (size.width / 2 * zoom);
    int top = centre.y - (int) (size.height / 2 * zoom);
    painter(name).draw(g, left, top, zoom, observer);
  }

  private static ScaledImagePainter painter(String name) {
    return PAINTERS.computeIfAbsent(name, key -> {
      ScaledImagePainter painter = new ScaledImagePainter();
      painter.setImageName(name);
      return painter;
    });
  }

  /** A pen that draws in the map's pixels, from `origin`. The caller disposes of it. */
  static Graphics2D scaled(Graphics g, Point origin, double zoom) {
    Graphics2D pen = (Graphics2D) g.create();
    pen.translate(origin.x, origin.y);
    pen.scale(zoom, zoom);
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    return pen;
  }

  static void write(Graphics2D pen, String html, Rectangle room) {
    if (LABELS.size() > MOST_LABELS) {
      LABELS.clear();
    }
    JLabel label = LABELS.computeIfAbsent(html, key -> new JLabel("<html>" + html));
    label.setFont(FONT);
    label.setForeground(Color.BLACK);
    label.setVerticalAlignment(SwingConstants.TOP);
    label.setSize(room.width, room.height);
    Graphics inside = pen.create(room.x, room.y, room.width, room.height);
    label.paint(inside);
    inside.dispose();
  }
}
