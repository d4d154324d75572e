"""A player who handles what is the enemy's: units, markers and tracks."""

from collections.abc import Iterator

from builder.model.names import counted, name_key
from builder.model.rule_names import rules_of
from builder.referee.audit.deeds import Change, Deed
from builder.referee.audit.fights import Fight, Fights
from builder.referee.audit.findings import Finding
from builder.referee.audit.inquiry import Inquiry
from builder.referee.audit.table import Token
from builder.referee.wording import listed
from builder.resolve.owners import marker_owner
from builder.rules.clock import SET_UP

# Without a combat table nobody knows how long a retreat is. A longer one is remarked on.
_USUAL_RETREAT = 3


def handled_units(inquiry: Inquiry, fights: Fights) -> Iterator[Finding]:
    for deed, change in inquiry.handled():
        unit = change.token
        if not unit.is_unit or deed.actor.side in ("", unit.side):
            continue
        what, fight = _deed_to(inquiry, change), fights.of(deed, unit)
        if not what or _is_supply_marked(inquiry, deed, change):
            continue
        if fight and _can_be_result(inquiry, change):
            doubt = _doubt_of_battle(inquiry, deed, change, fight)
            if doubt == "":
                continue
        else:
            doubt = _doubt(inquiry, deed, change)
        text = f"{what}{f'; {doubt}' if doubt else ', outside any battle'}"
        yield inquiry.about(deed, unit, "enemy-unit", text, breach=not doubt)


def _deed_to(inquiry: Inquiry, change: Change) -> str:
    before, after = change
    who = "the enemy's {}"
    if before is None or after is None:
        return f"{'adds' if after else 'deletes'} {who} at {change.token.at}"
    if change.moves:
        if inquiry.role(after) == "eliminated":
            return f"eliminates {who} at {before.at}"
        if inquiry.role(after):
            return f"sends {who} from {before.at} to the box {after.at}"
        return f"moves {who} from {before.at} to {after.at}"
    if change.steps_lost:
        steps = counted(abs(change.steps_lost), "step")
        verb = f"takes {steps} from" if change.steps_lost > 0 else f"gives {steps} to"
        return f"{verb} {who} at {after.at}"
    if change.marks:
        gained = change.marks & after.state.statuses
        marks = listed(inquiry.moment.status_name(each) for each in sorted(gained or change.marks))
        verb = f"puts the mark {marks} on" if gained else f"takes the mark {marks} off"
        return f"{verb} {who} at {after.at}"
    is_attached = before.state.attached != after.state.attached
    return f"attaches {who} to {after.state.attached}" if is_attached else ""


def _is_supply_marked(inquiry: Inquiry, deed: Deed, change: Change) -> bool:
    """Either player may have the module mark the side whose turn it is. `supply` judges that."""
    lines = rules_of(inquiry.index.pack).supply
    statuses = map(inquiry.index.statuses.get, (n for e in lines for n in (e.gives, *e.worse)))
    return (
        bool(change.marks)
        and not (change.moves or change.steps_lost)
        and change.token.side == inquiry.phasing(deed.before)
        and change.marks <= {status.id for status in statuses if status}
    )


def _can_be_result(inquiry: Inquiry, change: Change) -> bool:
    after = change.after
    if after is None:
        # A generic counter goes back to the palette.
        counter = inquiry.index.counter(change.token.counter.record.original, change.token.side)
        return bool(counter and counter.unit.generic)
    return after.hex is not None or inquiry.role(after) == "eliminated"


def _doubt_of_battle(inquiry: Inquiry, deed: Deed, change: Change, fight: Fight) -> str | None:
    """Empty for ordinary play, and None where the roll excuses nothing."""
    rules, board = rules_of(inquiry.index.pack), inquiry.rules.board
    to = change.after.hex if change.after and change.moves else None
    is_far = to is not None and min(board.distance(to, at) for at in fight.hexes) > _USUAL_RETREAT
    if is_far and not (fight.record and fight.record.entry):
        return "that is a long way for a retreat"
    if fight.record:
        return ""
    phases = rules.combat.phases if rules.combat else rules.battle_phases
    if phases and name_key(inquiry.phase(deed.before)) not in map(name_key, phases):
        # Players who leave the phase button alone are not accused of an ordinary result.
        is_usual = _is_one_hit(inquiry, change) or to is not None
        is_prompt = not change.marks or _follows_a_roll(inquiry, deed)
        return (
            "a die was rolled, but this is no phase for battles" if is_usual and is_prompt else None
        )
    return "" if fight.has_roll else "this phase has more battles than rolls"


def _doubt(inquiry: Inquiry, deed: Deed, change: Change) -> str:
    """Why it may be innocent, though no battle accounts for it. Empty if it cannot be."""
    if deed.before.progress.step == SET_UP:
        return "the players may have agreed on that for the set-up"
    if not deed.actor.is_sure:
        return "the log does not show who did it"
    if _is_one_hit(inquiry, change) and _follows_a_roll(inquiry, deed):
        return "no attacker is next to it, and fire from afar cannot be judged"
    return ""


def _is_one_hit(inquiry: Inquiry, change: Change) -> bool:
    before, after = change
    if before is None or after is None or before.hex is None:
        return False
    if inquiry.role(after) == "eliminated":
        steps = inquiry.rules.game.counter(before.state.counter or "").steps
        return before.state.losses > 0 or steps == 1
    return not change.moves and change.steps_lost >= 0


def _follows_a_roll(inquiry: Inquiry, deed: Deed) -> bool:
    """With nothing between but what may be the same roll's results."""
    for earlier in reversed([each for each in inquiry.turn_of(deed) if each.number < deed.number]):
        hits = (
            each.token.side != deed.actor.side and _is_one_hit(inquiry, each)
            for each in earlier.changes
        )
        if earlier.moves_clock or not all(hits):
            return False
        if earlier.rolls:
            return True
    return False


def handled_markers(inquiry: Inquiry, fights: Fights) -> Iterator[Finding]:
    """A marker in a hex that the player has entered or attacked is his to deal with."""
    reached: dict[str, set[int | None]] = {}
    for deed, change in inquiry.handled():
        own = reached.setdefault(deed.actor.side, set())
        marker = change.before
        if change.token.is_unit and change.after and change.token.side == deed.actor.side:
            own.add(change.after.hex)
        if not marker or marker.is_unit or marker.hex is None or not deed.actor.side:
            continue
        owner, is_sure = _owner(inquiry, deed, marker)
        is_taken = (
            marker.hex in own
            or any(each.side == deed.actor.side for each in deed.before.units_at(marker.hex))
            or any(marker.hex in each.hexes for each in fights.all)
        )
        if owner not in ("", deed.actor.side) and not is_taken:
            text = f"deletes the enemy's {{}} at {marker.at}"
            if change.after:
                text = f"moves the enemy's {{}} from {marker.at} to {change.after.at}"
            is_sure = is_sure and deed.actor.is_sure and deed.before.progress.step != SET_UP
            yield inquiry.about(deed, marker, "enemy-marker", text, breach=is_sure)


def _owner(inquiry: Inquiry, deed: Deed, token: Token) -> tuple[str, bool]:
    """Its side, and whether that is certain."""
    marker = inquiry.index.markers.get(token.counter.record.original)
    if marker is None or marker.card:
        return "", False
    if owner := marker_owner(inquiry.index, marker, inquiry.moment.set_up.get(token.id)):
        return owner, True
    # One that a player has placed in an earlier log may be taken to belong to the units on it.
    if marker.symbol == "bridge" or token.id not in inquiry.history.first.tokens:
        return "", False
    sides = {each.side for each in deed.before.units_at(token.hex)}
    return (sides.pop(), marker.symbol == "works") if len(sides) == 1 else ("", False)


def handled_tracks(inquiry: Inquiry) -> Iterator[Finding]:
    """After a roll the attacker may be booking what the defender has spent."""
    for deed in inquiry.deeds:
        was, now = deed.before.progress.tracks, deed.after.progress.tracks
        if was == now or deed.has_effects or deed.changes:
            continue
        earlier = (each for each in inquiry.turn_of(deed) if each.number < deed.number)
        rolled = any(each.rolls and each.before.moment == deed.before.moment for each in earlier)
        is_sure = deed.actor.is_sure and not rolled and deed.before.progress.step != SET_UP
        for track in inquiry.index.game.tracks:
            side = inquiry.index.side(track.side)
            if was[track.id] != now[track.id] and side and deed.actor.side not in ("", side):
                text = f"changes the enemy's {track.name} from {was[track.id]} to {now[track.id]}"
                yield inquiry.told(deed, "enemy-button", text, track.rule, track.id, is_sure)
