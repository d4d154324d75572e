package vmod.vassal;

import VASSAL.command.Command;
import VASSAL.command.NullCommand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import vmod.core.Action;
import vmod.core.Verb;
import vmod.core.field.Battle;
import vmod.core.field.BattleJudge;
import vmod.core.field.BattleRecord;
import vmod.core.field.Breach;
import vmod.core.field.Lists;
import vmod.core.field.Odds;
import vmod.core.field.Situation;
import vmod.core.field.Unit;

/** Declaring, changing and rolling battles. Each method that gives a command has carried it out. */
final class Battles {
  private static final String COUNT = "battles";

  private final Game game;
  private final Field field;

  Battles(Game game, Field field) {
    this.game = game;
    this.field = field;
  }

  /** By number. One that is not yet rolled has its units as they now stand. */
  List<BattleRecord> all() {
    List<BattleRecord> found = new ArrayList<>();
    game.facts(Field.BATTLE)
        .forEach(
            (number, fact)
                -> found.add(BattleRecord.read(field.rules(), Integer.parseInt(number), fact)));
    found.removeIf(Objects::isNull);
    Situation now = found.isEmpty() ? null : field.situation();
    Lists.filter(found, each -> !each.rolled)
        .forEach(each -> each.battle = each.battle.asItStands(now));
    found.removeIf(each -> each.battle.attackers.isEmpty());
    found.sort(Comparator.comparing(each -> each.number));
    return found;
  }

  /** Null while this player cannot see all who would fight, as well as where they are unknown. */
  Odds odds(Situation situation, BattleRecord record) {
    return isSecret(record) ? null : Odds.of(situation, record.battle);
  }

  boolean isSecret(BattleRecord record) {
    return game.secrets.areKept() && Lists.any(pieces(record), PieceTrait::isHiddenFromMe);
  }

  private List<PieceTrait> pieces(BattleRecord record) {
    return Lists.map(
        Lists.filter(field.situation().units.values(), record.battle::involves), field::piece);
  }

  /** Why it may not be fought, or null. */
  Breach breach(Situation situation, List<BattleRecord> all, BattleRecord record) {
    // Of two that are only declared, the earlier has the units.
    List<BattleRecord> others = Lists.filter(all,
        each
        -> each.moment.equals(field.moment()) && each.number != record.number
            && (each.rolled || each.number < record.number));
    Breach breach =
        BattleJudge.judge(situation, record.battle, Lists.map(others, each -> each.battle));
    Odds odds = breach == null ? odds(situation, record) : null;
    return odds == null ? breach : odds.breach;
  }

  /** What would come of these units attacking the hex: a new battle, or one that has grown. */
  BattleRecord planned(Situation situation, List<BattleRecord> all, List<Unit> units, int hex) {
    List<BattleRecord> open = Lists.filter(
        all, each -> !each.rolled && each.battle.attackers.get(0).side.equals(units.get(0).side));
    BattleRecord old = Lists.first(open, each -> each.battle.hexes.contains(hex));
    boolean takesSeveral = situation.rules.combat == null || situation.rules.combat.mostHexes > 1;
    if (old == null && takesSeveral) {
      old = Lists.first(
          open, each -> !Lists.any(units, unit -> !unit.isAmong(each.battle.attackers)));
    }
    Battle added = Battle.declare(situation, units, List.of(hex));
    if (old != null) {
      return new BattleRecord(old.number, old.moment, old.battle.joinedBy(added));
    }
    return new BattleRecord(game.fact(COUNT).isEmpty() ? 1 : Integer.parseInt(game.fact(COUNT)) + 1,
        field.moment(), added);
  }

  /** Records a battle that is new or changed. */
  Command declare(BattleRecord record) {
    String old = game.fact(Field.BATTLE + record.number);
    field.view.show(record.number);
    if (old.equals(record.fact(field.rules()))) {
      return new NullCommand();
    }
    Map<String, String> facts =
        new LinkedHashMap<>(Map.of(Field.BATTLE + record.number, record.fact(field.rules())));
    if (!old.isEmpty()) {
      return game.set(facts);
    }
    facts.put(COUNT, "" + record.number);
    return game.set(facts).append(
        Game.say(Reports.PLAIN + FieldTexts.title(field.situation(), record) + " is declared."));
  }

  Command change(BattleRecord record, Battle battle) {
    return declare(new BattleRecord(record.number, record.moment, battle));
  }

  Command cancel(BattleRecord record) {
    String news = record.rolled ? " is closed with its result not carried out." : " is called off.";
    String sign = record.rolled ? Reports.WARNING : Reports.PLAIN;
    record.settled = true;
    return game
        .set(Map.of(Field.BATTLE + record.number, record.rolled ? record.fact(field.rules()) : ""))
        .append(Game.say(sign + FieldTexts.title(field.situation(), record) + news));
  }

  /** The roll reveals all who fight. */
  Command roll(BattleRecord record) {
    Command revealed = game.secrets.reveal(pieces(record));
    Situation situation = field.situation();
    Breach breach = breach(situation, all(), record);
    Odds odds = Odds.of(situation, record.battle);
    record.roll(situation.rules, odds, Game::roll);
    Command command =
        revealed.append(game.set(Map.of(Field.BATTLE + record.number, record.fact(field.rules()))))
            .append(game.sayRoll(Reports.NEWS + FieldTexts.rolled(situation, record, odds)));
    if (breach != null) {
      command = command.append(Game.say(Reports.WARNING + "<b>Battle " + record.number
          + " is not allowed:</b> " + FieldTexts.reason(breach)));
    }
    return command.append(fight(record.battle.attackers, Verb.ATTACK))
        .append(fight(record.battle.defenders, Verb.DEFEND))
        .append(settle());
  }

  /** For the scenario's own limits and reactions. */
  private Command fight(List<Unit> units, Verb verb) {
    Command command = new NullCommand();
    for (PieceTrait piece : Lists.filter(Lists.map(units, field::piece), Objects::nonNull)) {
      Play play = new Play(game);
      command = command.append(play.perform(new Action(verb, play.idOf(piece))));
    }
    return command;
  }

  /** Notes the battles whose losses and retreats are done. */
  Command settle() {
    Map<String, String> facts = new LinkedHashMap<>();
    for (BattleRecord each : all()) {
      if (each.rolled && !each.settled && each.duties(field.situation()).isEmpty()) {
        each.settled = true;
        facts.put(Field.BATTLE + each.number, each.fact(field.rules()));
      }
    }
    return game.set(facts);
  }

  /** The facts to clear as a phase ends. A battle stays while a player owes it something. */
  Map<String, String> ended() {
    Map<String, String> facts = new LinkedHashMap<>();
    game.facts(Field.BATTLE).keySet().forEach(number -> facts.put(Field.BATTLE + number, ""));
    Lists.filter(all(), each -> each.rolled && !each.settled)
        .forEach(each -> facts.remove(Field.BATTLE + each.number));
    return facts;
  }

  Command remind() {
    Command command = new NullCommand();
    for (BattleRecord each : all()) {
      String owed = Lists.join("; ", each.duties(field.situation()), FieldTexts::duty);
      command = command.append(Game.say(Reports.QUESTION + FieldTexts.title(field.situation(), each)
          + " is still open: " + owed + "."));
    }
    return command;
  }
}
