package vmod.core.field;

import java.util.List;
import vmod.core.Row;

/** A line about a step from one hex into the next. A mask of 0 asks for nothing. */
final class ChartLine {
  final String name;
  final String rule;
  final Scope scope;
  final long entered;
  private final long crossed;
  private final long followed;
  private final long left;
  private final long unless;

  ChartLine(Row row) {
    name = row.text("name");
    rule = row.text("rule");
    scope = new Scope(row.child("scope"));
    Row site = row.child("site");
    entered = Terrains.mask(site, "entered");
    crossed = Terrains.mask(site, "crossed");
    followed = Terrains.mask(site, "followed");
    left = Terrains.mask(site, "left");
    unless = Terrains.mask(site, "unless");
  }

  static List<ChartLine> all(Row row, String tag) {
    return Lists.map(row.children(tag), ChartLine::new);
  }

  boolean fits(Terrains step) {
    return has(entered, step.entered) && has(crossed, step.hexside) && has(followed, step.hexside)
        && has(left, step.left) && (unless & (step.hexside | step.entered)) == 0;
  }

  static boolean has(long wanted, long there) {
    return wanted == 0 || (wanted & there) != 0;
  }

  boolean dependsOnAttackers() {
    return (crossed | followed | left) != 0;
  }

  /** The first of the lines that applies to this unit's step, or null. */
  static ChartLine barrier(
      Situation situation, List<ChartLine> lines, Unit unit, int from, int to) {
    return Lists.first(lines,
        line -> line.fits(situation.terrains(from, to)) && line.scope.covers(situation, unit));
  }
}
