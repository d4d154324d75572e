package vmod.vassal;

import java.awt.Color;
import java.awt.Rectangle;
import vmod.core.Action;
import vmod.core.Arrival;
import vmod.core.ConditionState;
import vmod.core.Effect;
import vmod.core.EventState;
import vmod.core.Reminder;
import vmod.core.Row;
import vmod.core.Stage;
import vmod.core.Verb;

/** One card as it now looks, with its buttons and its menu. */
final class CardFace {
  // `builder/module/cards.py` measures by these.
  static final int LEFT = 6;
  static final int WIDTH = 556;
  private static final int TEXT_WIDTH = 450;
  private static final int BUTTON_PITCH = 25;

  final Widget widget;
  private final Game game;
  private final Row card;
  private final String subject;

  CardFace(Game game, Row card, int top, int height) {
    this.game = game;
    this.card = card;
    subject = Cards.subject(card);
    EventState state = Cards.eventState(game.shown, card);
    widget = new Widget(card.text("id"), new Rectangle(LEFT, top, WIDTH, height));
    widget.fill(card.text("tint"), widget.bounds);
    widget.fill(card.text("colour"), new Rectangle(LEFT, top, 6, height));
    widget.write(card.text("heading") + " " + remark(state) + "<br>" + card.text("body"),
        new Rectangle(LEFT + 12, top + 2, TEXT_WIDTH, height - 2));
    if (state != null) {
      addEventChoices(state.stage);
    } else if (widget.id.startsWith("option/")) {
      boolean isOn = game.shown.isOn(subject);
      offer(Verb.SWITCH, "Switch on or off", 0, isOn ? "On" : "Off",
          isOn ? Choice.GREEN : Choice.SAND);
    } else {
      addConditionChoices(game.shown.conditions.get(subject));
    }
  }

  private String remark(EventState state) {
    if (state == null || state.stage.hasHappened()) {
      return "";
    }
    if (state.stage == Stage.COMING || state.stage == Stage.DELAYED) {
      return game.reports.putOff(state.due);
    }
    return state.unsettled ? "<i>changed by errata: accept once agreed</i>" : "";
  }

  private void addEventChoices(Stage stage) {
    Effect effect = game.rules.events.get(subject).effect;
    String verb = effect instanceof Arrival    ? "Place"
        : effect instanceof Reminder           ? "Done"
        : "withdraw".equals(card.text("kind")) ? "Withdraw"
                                               : "Release";
    offer(Verb.ACCEPT, "Accept", 0, "Accept", Choice.GREEN);
    offer(Verb.DECLINE, "Not now", 1, "Not now", Choice.SAND);
    offer(Verb.CARRY_OUT, verb, 0, verb, Choice.GREEN);
    offer(Verb.DELAY, "Delay by a game turn", 1, "Delay", Choice.SAND);
    if (card.has("entrance")) {
      widget.entry("Show where", () -> Views.showEntrance(card));
      if (stage == Stage.ARRIVED) {
        button(0, "Show", () -> Views.showEntrance(card), Choice.SAND);
      }
    }
    if (card.has("table") && stage.isShown()) {
      button(2, "Roll",
          () -> DiceTables.roll(game, game.looks.tables.get(card.text("table"))), Choice.SAND);
    }
    if (game.allows(new Action(Verb.FORCE, subject))) {
      widget.entry("Make it happen now", answer(Verb.FORCE));
    }
    if (stage == Stage.DONE || stage == Stage.LAPSED) {
      button(0, Row.spell(stage), null, Choice.GREY);
    }
  }

  private void addConditionChoices(ConditionState state) {
    offer(Verb.DECLARE, "It has happened", 0, state.asked ? "Yes" : "It happened",
        state.asked ? Choice.GREEN : Choice.SAND);
    offer(Verb.DENY, "Not yet", 1, "Not yet", Choice.SAND);
    if (state.isMet()) {
      button(0, "met", null, Choice.GREY);
    }
  }

  private void offer(Verb verb, String entry, int row, String button, Color colour) {
    if (game.allows(new Action(verb, subject))) {
      widget.entry(entry, answer(verb));
      button(row, button, answer(verb), colour);
    }
  }

  private Runnable answer(Verb verb) {
    return () -> Game.log(game.perform(new Action(verb, subject)));
  }

  private void button(int row, String text, Runnable answer, Color colour) {
    widget.button(text, answer,
        new Rectangle(LEFT + WIDTH - 88, widget.bounds.y + row * BUTTON_PITCH + 4, 84, 22), colour);
  }
}
