package vmod.core.field;

import static vmod.core.field.Points.UNKNOWN;
import static vmod.core.field.Points.UNLIMITED;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What it means when a player drags a unit: a retreat, an advance or a move. */
public final class Drags {
  private Drags() {}

  /** Where a battle lets the unit go, or null. It may retreat before it takes its losses. */
  public static Offer offer(Situation situation, List<BattleRecord> battles, Unit unit) {
    for (BattleRecord each : Lists.filter(battles, record -> record.battle.involves(unit))) {
      Aftermath aftermath = each.aftermath(situation);
      if (aftermath == null) {
        continue;
      }
      Retreats rules = situation.rules.combat.retreats;
      int length = each.settled ? 0 : aftermath.retreatLength(unit);
      if (length > 0) {
        return new Offer("retreat", rules.retreats(situation, unit, length), rules.retreatRule);
      }
      Map<Integer, Way> ways = aftermath.advances().get(unit.id);
      if (ways != null) {
        return new Offer("advance", ways, rules.advanceRule);
      }
    }
    return null;
  }

  /** After a result that the pack does not explain, a move out of turn is not judged. */
  public static Move judge(Situation situation, List<BattleRecord> battles, Unit unit, int to) {
    Offer offer = offer(situation, battles, unit);
    Unit moved = unit.movedTo(to, unit.spent);
    if (offer != null && offer.ways.containsKey(to)) {
      return new Move(offer.kind, offer.ways.get(to).hexes(), UNKNOWN, UNKNOWN, moved, null);
    }
    List<Integer> ends = List.of(unit.hex, to);
    if (offer == null || !"retreat".equals(offer.kind)) {
      Move move = new Mover(situation, unit).judge(to);
      if (move.breach == null || !"out-of-turn".equals(move.breach.code)) {
        return move;
      }
      for (BattleRecord each : battles) {
        Result result = each.result(situation.rules);
        if (each.rolled && each.battle.involves(unit) && (result == null || result.hasMore)) {
          return new Move("move", ends, UNKNOWN, UNKNOWN, moved, null);
        }
      }
      if (offer == null) {
        return move;
      }
    }
    String text = "it may not " + offer.kind + " to " + situation.name(to);
    return new Move(offer.kind, ends, UNKNOWN, UNKNOWN, moved,
        new Breach("illegal-" + offer.kind, text, offer.rule));
  }

  /** The units of a stack are judged one after another. */
  public static List<Move> judgeAll(
      Situation situation, List<BattleRecord> battles, List<Unit> units, int to) {
    List<Move> moves = new ArrayList<>();
    Situation now = situation;
    for (Unit unit : units) {
      now = moves.isEmpty() ? now : now.withUnit(moves.get(moves.size() - 1).unit);
      moves.add(unit.hex == to ? new Move("move", List.of(to), 0, UNLIMITED, unit, null)
                               : judge(now, battles, unit, to));
    }
    return moves;
  }

  /** Its kind is retreat or advance. */
  public static final class Offer {
    public final String kind;
    public final Map<Integer, Way> ways;
    final String rule;

    Offer(String kind, Map<Integer, Way> ways, String rule) {
      this.kind = kind;
      this.ways = ways;
      this.rule = rule;
    }
  }
}
