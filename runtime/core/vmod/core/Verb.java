package vmod.core;

import java.util.Set;

/** Each kind of action: when it is allowed, and what it does. */
public enum Verb {
  NEXT_TURN,
  NEXT_PHASE,
  STEP_BACK,
  OFFER_OUTCOMES,
  CLAIM_HEXES,
  SWITCH,
  ACCEPT,
  DECLINE,
  DELAY,
  CARRY_OUT,
  FORCE,
  DECLARE,
  DENY,
  MOVE,
  PASS,
  LOSE_STEP,
  REGAIN_STEP,
  SET_STATUS,
  CLEAR_STATUS,
  ATTACH,
  DETACH,
  REJOIN,
  CLEAR_ALL,
  REPLACE,
  ATTACK,
  DEFEND,
  MISSION,
  APPLY,
  HOLD,
  SET_TRACK;

  boolean isAllowed(Rules rules, Position position, Action action) {
    String subject = action.subject;
    Event event = rules.events.get(subject);
    EventState state = position.events.get(subject);
    ConditionState condition = position.conditions.get(subject);
    Piece piece = position.pieces.get(subject);
    Counter unit = piece != null && piece.isUnit() ? rules.game.counter(piece.counter) : null;
    switch (this) {
      case NEXT_TURN:
      case NEXT_PHASE:
        return position.step < rules.clock.steps;
      case STEP_BACK:
        return position.step > rules.clock.first
            || rules.clock.played(position.step).anyMatch(phase -> phase < position.phase);
      case OFFER_OUTCOMES:
      case CLAIM_HEXES:
        return true;
      case SWITCH:
        return rules.options.contains(subject);
      case ACCEPT:
      case DECLINE:
        return event != null && state.stage == Stage.OFFERED;
      case DELAY:
        return event != null && Schedule.canDelay(state, event);
      case CARRY_OUT:
        return event != null && state.stage == Stage.DUE && event.effect.canCarryOut();
      case FORCE:
        return event != null && !state.stage.hasHappened();
      case DECLARE:
        return condition != null && !condition.isMet();
      case DENY:
        return condition != null && condition.asked;
      case MOVE:
      case PASS:
        return piece != null;
      case REPLACE:
        return piece != null && Replacement.bought(rules, position, subject, action.value) != null;
      case ATTACK:
      case DEFEND:
        return unit != null && piece.isOnMap();
      case MISSION:
        return piece != null && Mission.canOrder(rules, position, subject, action.value);
      case DETACH:
        return unit != null && piece.isOnMap() && piece.losses + 1 < unit.steps;
      case REJOIN:
        return piece != null && piece.isOnMap() && piece.losses > 0;
      case CLEAR_ALL:
        return rules.game.groups.containsKey(subject) && rules.game.sides.contains(action.value);
      case APPLY:
        return rules.results.containsKey(subject);
      case LOSE_STEP:
        return unit != null && unit.steps > 0 && !piece.place.equals(rules.game.eliminated);
      case REGAIN_STEP:
        return piece != null && piece.losses > 0;
      case SET_STATUS:
        return unit != null && unit.statuses.contains(action.value)
            && !new Limits(rules, position, subject).forbid(action.value);
      case CLEAR_STATUS:
      case ATTACH:
        return unit != null;
      case HOLD:
        return !position.holders.getOrDefault(subject, action.value).equals(action.value)
            && (action.value.isEmpty() || rules.game.sides.contains(action.value));
      case SET_TRACK:
        return rules.game.tracks.containsKey(subject)
            && rules.game.tracks.get(subject).canShow(action.value);
      default:
        throw new AssertionError(this);
    }
  }

  void perform(Playing playing, Action action) {
    String subject = action.subject;
    Position position = playing.position;
    Event event = playing.rules.events.get(subject);
    switch (this) {
      case NEXT_TURN:
        Turns.nextTurn(playing);
        break;
      case NEXT_PHASE:
        Turns.nextPhase(playing);
        break;
      case STEP_BACK:
        Turns.stepBack(playing);
        break;
      case OFFER_OUTCOMES:
        for (Event each : playing.rules.events.values()) {
          if (each.outcome) {
            Schedule.offer(playing, each);
          }
        }
        break;
      case CLAIM_HEXES:
        Victory.giveToOccupants(playing);
        break;
      case SWITCH:
        Turns.switchOption(playing, subject);
        break;
      case ACCEPT:
        event.happen(playing);
        break;
      case DECLINE:
        playing.state(event).stage = Stage.WAITING;
        playing.report(News.DECLINED, subject);
        break;
      case DELAY:
        Schedule.delay(playing, event);
        break;
      case CARRY_OUT:
        event.effect.carryOut(playing, event);
        break;
      case FORCE:
        playing.report(News.FORCED, subject);
        event.happen(playing);
        break;
      case DECLARE:
        Conditions.meet(playing, subject);
        break;
      case DENY:
        position.conditions.get(subject).asked = false;
        break;
      case MOVE:
        boolean hasMoved = !position.pieces.get(subject).place.equals(new Place(action.value));
        Units.move(playing, subject, new Place(action.value));
        if (hasMoved) {
          Reaction.follow(playing, subject, Reaction.ENTERING);
        }
        break;
      case PASS:
        Victory.takeHex(playing, position.pieces.get(subject), new Place(action.value).hex);
        Reaction.passThrough(playing, subject, new Place(action.value));
        break;
      case ATTACK:
        playing.warn(subject, playing.limits(subject).againstAttack());
        Reaction.follow(playing, subject, "attacking");
        break;
      case DEFEND:
        playing.warn(subject, playing.limits(subject).againstBeingAttacked());
        Reaction.follow(playing, subject, "defending");
        break;
      case MISSION:
        Mission.carryOut(playing, subject, action.value);
        Reaction.follow(playing, subject, "targeted");
        break;
      case REPLACE:
        Replacement.replace(playing, subject, action.value);
        break;
      case DETACH:
      case REJOIN:
        position.pieces.get(subject).losses += this == DETACH ? 1 : -1;
        break;
      case CLEAR_ALL:
        Units.clearAll(playing, Set.of(subject), action.value);
        break;
      case APPLY:
        Change.apply(playing, playing.rules.results.get(subject));
        break;
      case LOSE_STEP:
        Units.loseStep(playing, subject);
        break;
      case REGAIN_STEP:
        Units.regainStep(playing, subject);
        break;
      case SET_STATUS:
        Units.changeStatus(
            playing, subject, playing.rules.game.groups.get(action.value), action.value);
        break;
      case CLEAR_STATUS:
        Units.changeStatus(playing, subject, action.value, "");
        break;
      case ATTACH:
        position.pieces.get(subject).attached = action.value;
        playing.warn(subject, playing.limits(subject).unmet());
        break;
      case HOLD:
        Victory.hold(playing, subject, action.value);
        break;
      case SET_TRACK:
        position.tracks.put(subject, action.value);
        playing.report(News.TRACK, subject);
        break;
      default:
        throw new AssertionError(this);
    }
  }
}
