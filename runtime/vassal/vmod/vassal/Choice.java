package vmod.vassal;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;

/** What a player can do with a widget: an entry of its menu, or one of its buttons. */
public final class Choice {
  static final Color GREEN = new Color(0x2f7d43);
  static final Color SAND = new Color(0xc9bd9c);
  static final Color GREY = new Color(0x8a8a84);

  public final String text;
  /** Null for a button that is only a notice. */
  public final Runnable answer;
  /** In the map's pixels. Null for an entry of the menu. */
  public final Rectangle bounds;
  final Color colour;

  Choice(String text, Runnable answer, Rectangle bounds, Color colour) {
    this.text = text;
    this.answer = answer;
    this.bounds = bounds;
    this.colour = colour;
  }

  void paint(Graphics2D pen) {
    pen.setColor(colour);
    pen.fillRoundRect(bounds.x, bounds.y, bounds.width, bounds.height, 7, 7);
    Graphics2D inside = (Graphics2D) pen.create();
    inside.clip(bounds);
    inside.setColor(colour == SAND ? Color.BLACK : Color.WHITE);
    inside.setFont(Pictures.FONT.deriveFont(Font.BOLD));
    FontMetrics font = inside.getFontMetrics();
    int left = bounds.x + Math.max(3, (bounds.width - font.stringWidth(text)) / 2);
    inside.drawString(text, left, bounds.y + (bounds.height + font.getAscent()) / 2 - 2);
    inside.dispose();
  }
}
