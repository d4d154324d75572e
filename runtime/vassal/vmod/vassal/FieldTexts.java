package vmod.vassal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import vmod.core.field.Aftermath;
import vmod.core.field.Battle;
import vmod.core.field.BattleRecord;
import vmod.core.field.Breach;
import vmod.core.field.FieldRules;
import vmod.core.field.Lists;
import vmod.core.field.Move;
import vmod.core.field.Odds;
import vmod.core.field.Points;
import vmod.core.field.Result;
import vmod.core.field.Situation;
import vmod.core.field.Unit;

/** Moves and battles in words, as HTML. */
final class FieldTexts {
  private FieldTexts() {}

  static String citation(String rule) {
    return Character.isDigit(rule.charAt(0)) ? "§" + rule : "(" + rule + ")";
  }

  static String cited(String rule) {
    return rule.isEmpty() ? ""
                          : " <font color=#707070>" + Looks.escaped(citation(rule)) + "</font>";
  }

  static String names(List<Unit> units) {
    return Looks.escaped(Lists.join(", ", units, FieldTexts::name));
  }

  /** As this player knows it. */
  static String name(Unit unit) {
    PieceTrait piece = GameRuntime.instance().game().field.piece(unit);
    return piece != null && piece.isHiddenFromMe() ? Secrets.NAME : unit.kind.name;
  }

  static String hexes(Situation situation, List<Integer> hexes) {
    return Looks.escaped(Lists.join(", ", hexes, situation::name));
  }

  static String counted(int count, String one, String several) {
    return count + " " + (count == 1 ? one : several);
  }

  static String reason(Breach breach) {
    String doubt = breach.inferred ? ", if the unconfirmed terrain is right" : "";
    return Looks.escaped(breach.text) + doubt + cited(breach.rule);
  }

  /** Such as `3 MP, 1 left`, or `4 hexes` where the cost is unknown. */
  static String length(Move move) {
    if (move.cost == Points.UNKNOWN) {
      return counted(move.hexes.size() - 1, "hex", "hexes");
    }
    return Points.shown(move.cost) + " MP, " + Points.shown(move.left) + " left";
  }

  static String title(Situation situation, BattleRecord record) {
    return "Battle " + record.number + " at " + hexes(situation, record.battle.hexes);
  }

  /** The one line that a roll gives. `odds` may be null. */
  static String rolled(Situation situation, BattleRecord record, Odds odds) {
    Battle battle = record.battle;
    String text = "<b>" + title(situation, record) + ":</b> " + names(battle.attackers)
        + " against " + names(battle.defenders) + ". ";
    for (Battle.OwnModifier each : battle.modifiers) {
      text += "Added: " + Looks.escaped(each.text) + " (" + each.kind + " "
          + Points.signed(each.amount * Points.POINT) + "). ";
    }
    if (odds != null) {
      String strengths = Points.shown(odds.attack) + " to " + Points.shown(odds.defence);
      text += (strengths.equals(odds.heading) ? "" : strengths + ", column ") + "<b>"
          + Looks.escaped(odds.heading) + "</b>. ";
    }
    text += dice(situation.rules, record);
    if (odds != null && odds.die != 0) {
      text += ", modifier " + Points.signed(odds.die * Points.POINT);
    }
    Result result = record.result(situation.rules);
    return result == null ? text + "." : text + " → " + result(result);
  }

  static String dice(FieldRules rules, BattleRecord record) {
    List<String> parts = new ArrayList<>();
    for (int at = 0; at < Math.min(record.dice.size(), rules.dice.size()); at++) {
      parts.add(Looks.escaped(rules.dice.get(at).label) + ": <b>" + record.dice.get(at) + "</b>");
    }
    return parts.isEmpty() ? "The pack has no dice" : String.join(", ", parts);
  }

  static String result(Result result) {
    String meaning = result.text.isEmpty() ? "" : ": " + Looks.escaped(result.text);
    return "<b>" + Looks.escaped(result.name) + "</b>" + meaning + cited(result.rule);
  }

  static String duty(Aftermath.Duty duty) {
    String side = Looks.escaped(Situation.spoken(duty.units.get(0).side));
    switch (duty.kind) {
      case "eliminate":
        return side + " must eliminate " + names(duty.units);
      case "steps":
        return side + " must lose " + counted(duty.amount, "step", "steps");
      case "strength":
        return side + " must lose a strength of " + Points.shown(duty.amount);
      default:
        return side + " must retreat " + names(duty.units) + " by "
            + counted(duty.amount, "hex", "hexes");
    }
  }

  /** Each factor and modifier with its rule, and what each roll would give. */
  static String breakdown(Odds odds) {
    String rows = "";
    Map<String, String> totals =
        Map.of("attack", Points.shown(odds.attack), "defence", Points.shown(odds.defence));
    for (String part : List.of("attack Attack", "defence Defence", "line Line of the table",
             "shift Column shifts", "die Modifiers of the roll")) {
      String[] kind = part.split(" ", 2);
      List<Odds.Term> terms = Lists.filter(odds.terms, term -> term.kind.equals(kind[0]));
      rows += terms.isEmpty()
          ? ""
          : row("<b>" + kind[1] + "</b>", "<b>" + totals.getOrDefault(kind[0], "") + "</b>", "");
      rows += Lists.join("", terms,
          term -> row("&nbsp; " + Looks.escaped(term.text), Looks.escaped(term.effect), term.rule));
    }
    rows += row("<b>Odds</b>", "<b>" + Looks.escaped(odds.heading) + "</b>", "");
    // Rolls that give one result share a row.
    List<Map.Entry<Integer, Result>> results = new ArrayList<>(odds.results().entrySet());
    for (int first = 0, at = 0; at < results.size(); at++) {
      Result result = results.get(at).getValue();
      if (at + 1 == results.size() || results.get(at + 1).getValue() != result) {
        String rolls =
            results.get(first).getKey() + (first == at ? "" : "–" + results.get(at).getKey());
        rows += row("&nbsp; on a roll of " + rolls, Looks.escaped(result.name), "");
        first = at + 1;
      }
    }
    return "<table width=100% cellpadding=0 cellspacing=1>" + rows + "</table>";
  }

  private static String row(String text, String effect, String rule) {
    return "<tr><td>" + text + "<td align=right nowrap>" + effect + "<td align=right nowrap>"
        + cited(rule);
  }
}
