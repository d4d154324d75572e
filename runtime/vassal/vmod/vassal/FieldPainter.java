package vmod.vassal;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import vmod.core.field.BattleRecord;
import vmod.core.field.Lists;
import vmod.core.field.Move;
import vmod.core.field.Points;
import vmod.core.field.Situation;
import vmod.core.field.Unit;
import vmod.core.field.Way;

/** Draws reach, paths, battles and supply, in the pixels of a board of the usual size. */
final class FieldPainter {
  private static final Color REACH = new Color(255, 255, 255, 70);
  private static final Color OPEN = new Color(0x0a9b3c);
  private static final Color PATH = new Color(0x14532d);
  private static final Color SUPPLY = new Color(0x0d5fb0);
  private static final Color ATTACKED = new Color(211, 47, 47, 110);
  private static final Color PAPER = new Color(255, 253, 244, 240);

  private final Game game;
  private final FieldView view;
  private final Graphics2D pen;

  FieldPainter(Game game, Graphics2D pen) {
    this.game = game;
    this.pen = pen;
    view = game.field.view;
    pen.setFont(Pictures.FONT.deriveFont(Font.BOLD, (float) (11 * view.magnified)));
    pen.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  void paintBelow() {
    view.ways.forEach((hex, way) -> {
      pen.setColor(REACH);
      pen.fill(shape(hex));
      pen.setColor(OPEN);
      pen.setStroke(new BasicStroke(view.showsCosts ? 2.5f : 5));
      pen.draw(shape(hex));
      if (view.showsCosts) {
        tag(hex, Points.shown(way.cost), 24, OPEN, Color.WHITE);
      }
    });
    pen.setColor(ATTACKED);
    for (BattleRecord each : Lists.filter(view.battles, record -> !record.settled)) {
      each.battle.hexes.forEach(hex -> pen.fill(shape(hex)));
    }
  }

  void paintAbove(int pointed) {
    for (BattleRecord each : Lists.filter(view.battles, record -> !record.settled)) {
      Set<Integer> origins = new HashSet<>(Lists.map(each.battle.attackers, unit -> unit.hex));
      origins.forEach(hex
          -> arrow(centre(hex),
              Collections.min(Lists.map(each.battle.hexes, this::centre),
                  Comparator.comparing(centre(hex)::distance))));
    }
    for (Unit unit : view.selected) {
      Way way = view.supply.get(unit.id);
      if (way != null) {
        line(way.hexes(), SUPPLY);
      }
    }
    view.supply.forEach((id, way) -> {
      if (way == null) {
        tag(view.situation.units.get(id).hex, "No supply", 32, FieldView.RED, Color.WHITE);
      }
    });
    game.facts(Field.ILLEGAL).forEach((id, reason) -> {
      Unit unit = view.situation.units.get(id);
      if (unit != null) {
        String text =
            unit.hex == pointed ? "Not allowed: " + Situation.spoken(reason) : "Not allowed";
        tag(unit.hex, text, 32, FieldView.RED, Color.WHITE);
      }
    });
    view.badges.forEach(badge -> label(badge.text, badge.bounds, badge.colour, Color.WHITE));
    Move move = view.pointedMove(pointed);
    if (move != null) {
      paintMove(move, pointed);
    }
  }

  private void paintMove(Move move, int hex) {
    if (move.breach == null) {
      line(move.hexes, PATH);
      tag(hex, "move".equals(move.kind) ? FieldTexts.length(move) : move.kind, -50, PAPER, PATH);
    } else {
      String rule = move.breach.rule.isEmpty() ? "" : " " + FieldTexts.citation(move.breach.rule);
      tag(hex, move.breach.text + rule, -50, PAPER, FieldView.RED);
    }
  }

  private Point centre(int hex) {
    Point at = game.atlas.centre(hex);
    return new Point((int) Math.round(at.x / view.scale()), (int) Math.round(at.y / view.scale()));
  }

  private Polygon shape(int hex) {
    int[] corners = view.corners();
    Polygon shape = new Polygon();
    for (int at = 0; at < corners.length; at += 2) {
      shape.addPoint(centre(hex).x + corners[at], centre(hex).y + corners[at + 1]);
    }
    return shape;
  }

  private void line(List<Integer> hexes, Color colour) {
    int[] xs = hexes.stream().mapToInt(hex -> centre(hex).x).toArray();
    int[] ys = hexes.stream().mapToInt(hex -> centre(hex).y).toArray();
    for (int width : new int[] {7, 4}) {
      pen.setColor(width > 4 ? PAPER : colour);
      pen.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      pen.drawPolyline(xs, ys, xs.length);
      for (int end : new int[] {0, xs.length - 1}) {
        pen.fillOval(xs[end] - width - 2, ys[end] - width - 2, 2 * width + 4, 2 * width + 4);
      }
    }
  }

  private void arrow(Point from, Point to) {
    Graphics2D turned = (Graphics2D) pen.create();
    turned.translate(from.x, from.y);
    turned.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    int tip = (int) from.distance(to) - 22;
    Polygon shape = new Polygon(new int[] {24, tip - 15, tip - 15, tip, tip - 15, tip - 15, 24},
        new int[] {-4, -4, -11, 0, 11, 4, 4}, 7);
    turned.setColor(FieldView.RED);
    turned.fill(shape);
    turned.setColor(PAPER);
    turned.setStroke(new BasicStroke(1));
    turned.draw(shape);
    turned.dispose();
  }

  /** `drop` is how far its middle lies below the hex's. */
  private void tag(int hex, String text, int drop, Color paper, Color ink) {
    int width = pen.getFontMetrics().stringWidth(text) + 10;
    int height = (int) (16 * view.magnified);
    int left = Math.max(centre(hex).x - width / 2, 2);
    label(text, new Rectangle(left, centre(hex).y + drop - height / 2, width, height), paper, ink);
  }

  private void label(String text, Rectangle room, Color paper, Color ink) {
    FontMetrics font = pen.getFontMetrics();
    pen.setColor(paper);
    pen.fillRoundRect(room.x, room.y, room.width, room.height, 9, 9);
    pen.setColor(ink);
    float left = room.x + (room.width - font.stringWidth(text)) / 2f;
    pen.drawString(text, left, room.y + (room.height + font.getAscent() * 0.78f) / 2);
  }
}
