package vmod.vassal;

import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Something drawn on a map that is no piece: a card, a track, a victory hex. */
public final class Widget {
  /** The name of the fact that it shows, if it shows one. */
  public final String id;
  /** In the map's pixels. */
  public final Rectangle bounds;
  public final List<Choice> choices = new ArrayList<>();
  private final List<Consumer<Graphics2D>> drawings = new ArrayList<>();
  private String picture = "";

  Widget(String id, Rectangle bounds) {
    this.id = id;
    this.bounds = bounds;
  }

  static Widget ofPicture(String id, String picture, Point centre) {
    Dimension size = Pictures.size(picture);
    Widget widget = new Widget(
        id, new Rectangle(new Point(centre.x - size.width / 2, centre.y - size.height / 2), size));
    widget.picture = picture;
    return widget;
  }

  void fill(String colour, Rectangle area) {
    drawings.add(pen -> {
      pen.setColor(Color.decode(colour));
      pen.fill(area);
    });
  }

  void write(String html, Rectangle room) {
    drawings.add(pen -> Pictures.write(pen, html, room));
  }

  void entry(String text, Runnable answer) {
    choices.add(new Choice(text, answer, null, null));
  }

  void button(String text, Runnable answer, Rectangle area, Color colour) {
    Choice button = new Choice(text, answer, area, colour);
    choices.add(button);
    drawings.add(button::paint);
  }

  void paint(Graphics g, Component observer, double zoom) {
    if (!picture.isEmpty()) {
      Point centre = new Point((int) ((bounds.x + bounds.width / 2) * zoom),
          (int) ((bounds.y + bounds.height / 2) * zoom));
      Pictures.draw(picture, g, centre, observer, zoom);
    }
    Graphics2D pen = Pictures.scaled(g, new Point(), zoom);
    drawings.forEach(drawing -> drawing.accept(pen));
    pen.dispose();
  }
}
