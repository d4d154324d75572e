package vmod.vassal;

import VASSAL.command.Command;
import VASSAL.command.NullCommand;
import VASSAL.counters.Decorator;
import VASSAL.counters.KeyBuffer;
import VASSAL.tools.NamedKeyStroke;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JComboBox;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import vmod.core.field.Aftermath;
import vmod.core.field.Battle;
import vmod.core.field.BattleRecord;
import vmod.core.field.Breach;
import vmod.core.field.Drags;
import vmod.core.field.Lists;
import vmod.core.field.Odds;
import vmod.core.field.Points;
import vmod.core.field.Result;
import vmod.core.field.Situation;
import vmod.core.field.Unit;

/** What the panel says of the battle that is shown, and the buttons that it offers. */
final class BattleSheet {
  private static final List<String> KINDS = List.of("shift", "die", "attack", "defence");
  private static final List<String> KIND_NAMES = List.of(
      "Columns to the right", "Added to the roll", "Added to the attack", "Added to the defence");

  final List<Choice> buttons = new ArrayList<>();
  final String html;
  private final Game game;
  private final Field field;
  private final Situation situation;
  private final BattleRecord record;

  BattleSheet(Game game) {
    this.game = game;
    field = game.field;
    situation = field.view.situation;
    record = field.view.shownBattle();
    html = "<b>" + FieldTexts.title(situation, record) + "</b><br>"
        + (record.rolled ? rolled() : declared());
    buttons.add(new Choice("Hide", () -> field.view.show(-1), null, null));
  }

  private String declared() {
    Battle battle = record.battle;
    Odds odds = field.battles.odds(situation, record);
    Breach breach = field.battles.breach(situation, field.view.battles, record);
    String text = odds != null ? FieldTexts.breakdown(odds)
                               : FieldTexts.names(battle.attackers) + "<br><i>against</i><br>"
            + FieldTexts.names(battle.defenders) + "<p>The odds are unknown: " + whyUnknown();
    for (Battle.OwnModifier each :
        odds == null ? battle.modifiers : List.<Battle.OwnModifier>of()) {
      text += "<br>" + Looks.escaped(each.text) + ": " + each.kind + " "
          + Points.signed(each.amount * Points.POINT);
    }
    if (breach == null || breach.inferred || !field.isStrict()) {
      add(breach == null ? "Roll" : "Roll anyway", () -> field.battles.roll(record));
    }
    add("Add a modifier…", this::addModifier);
    if (battle.mayLeave(situation).size() > 0) {
      add("Leave a unit out…",
          ()
              -> Dialogs
                     .choose("Which unit stays out?", battle.mayLeave(situation),
                         unit -> "\u200b" + FieldTexts.name(unit))
                     .map(unit -> field.battles.change(record, battle.without(unit)))
                     .orElse(null));
    }
    add("Call off", () -> field.battles.cancel(record));
    return breach == null ? text
                          : text + "<p><font color=#b3261e><b>Not allowed:</b> "
            + game.secrets.censored(FieldTexts.reason(breach)) + "</font>";
  }

  private String whyUnknown() {
    if (situation.rules.combat == null) {
      return "the pack lacks rules of combat.";
    }
    return field.battles.isSecret(record) ? "some of these units are hidden until the roll."
                                          : "the pack lacks the factors of one of these units.";
  }

  private Command addModifier() {
    JTextField reason = new JTextField(20);
    JComboBox<String> kind = new JComboBox<>(KIND_NAMES.toArray(new String[0]));
    SpinnerNumberModel amount = new SpinnerNumberModel(1, -99, 99, 1);
    Object[] form = {"What is it for?", reason, kind, new JSpinner(amount)};
    if (!Dialogs.confirm(form) || amount.getNumber().intValue() == 0) {
      return null;
    }
    String text = reason.getText().isBlank() ? "a player's modifier" : reason.getText().strip();
    Battle.OwnModifier added = new Battle.OwnModifier(text.replaceAll("\\p{Cntrl}", " "),
        KINDS.get(kind.getSelectedIndex()), amount.getNumber().intValue());
    return field.battles.change(record,
        record.battle.joinedBy(new Battle(List.of(), List.of(), List.of(), List.of(added))));
  }

  private String rolled() {
    Result result = record.result(situation.rules);
    String text = (record.heading.isEmpty() ? "" : "Odds " + Looks.escaped(record.heading) + "; ")
        + FieldTexts.dice(situation.rules, record);
    text += result == null ? "" : "<p>" + FieldTexts.result(result);
    List<Aftermath.Duty> duties = record.duties(situation);
    for (Aftermath.Duty duty : duties) {
      text += "<p><b>" + FieldTexts.duty(duty) + ".</b>"
          + ("retreat".equals(duty.kind) ? " The green hexes are open." : "");
      offer(duty);
    }
    Aftermath aftermath = record.aftermath(situation);
    if (!duties.isEmpty()) {
      if (!field.isStrict()) {
        add("Close without this", () -> field.battles.cancel(record));
      }
      return text + "<p>The owner may do it now, or in the next mail.";
    }
    if (aftermath == null) {
      return text + "<p>Carry out the result by hand.";
    }
    List<Unit> winners = Lists.map(aftermath.advances().keySet(), situation.units::get);
    winners.forEach(this::addWay);
    return text
        + (winners.isEmpty() ? "<p>Nothing is left to do."
                             : "<p><b>May advance:</b> " + FieldTexts.names(winners)
                    + ". The green hexes are open.");
  }

  private void offer(Aftermath.Duty duty) {
    if ("eliminate".equals(duty.kind)) {
      add("Eliminate " + Lists.join(", ", duty.units, unit -> unit.kind.name),
          () -> press(duty.units, "Eliminate"));
    } else if ("retreat".equals(duty.kind)) {
      duty.units.forEach(this::addWay);
    } else {
      duty.units.forEach(unit
          -> add("Take a step from " + unit.kind.name, () -> press(List.of(unit), "LoseStep")));
    }
  }

  /** With only one hex to go to, the button takes the unit there. */
  private void addWay(Unit unit) {
    Drags.Offer offer = Drags.offer(situation, List.of(record), unit);
    if (offer.ways.size() == 1) {
      int hex = offer.ways.keySet().iterator().next();
      String verb = "retreat".equals(offer.kind) ? "Retreat " : "Advance ";
      add(verb + unit.kind.name + " to " + situation.name(hex),
          () -> new Drag(game).send(unit, hex));
    } else {
      buttons.add(
          new Choice("Select " + unit.kind.name, () -> FieldTools.select(field, unit), null, null));
    }
  }

  private Command press(List<Unit> units, String key) {
    Command command = new NullCommand();
    for (PieceTrait piece : Lists.map(units, field::piece)) {
      command = command.append(
          Decorator.getOutermost(piece).keyEvent(NamedKeyStroke.of(key).getKeyStroke()));
    }
    // An eliminated unit would stay selected, and take the next key.
    KeyBuffer.getBuffer().clear();
    return command;
  }

  /** A second click may come before the panel has followed the first. */
  private void add(String text, Supplier<Command> answer) {
    Runnable once = () -> {
      if (field.situation() == situation) {
        Game.log(answer.get());
        Spot.mapNamed(Spot.MAP).repaint();
      }
    };
    buttons.add(new Choice(text, once, null, null));
  }
}
