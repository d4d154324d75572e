"""The facts by which a game holds its battles, and the movement points that units have used.

`BattleRecord.java` writes the battles.
"""

from collections.abc import Mapping

from builder.resolve.field.tables import UNKNOWN, FieldRules
from builder.rules.field.battle import Battle, OwnModifier
from builder.rules.field.records import BattleRecord
from builder.rules.field.situation import Unit
from builder.savegame import names
from builder.savegame.pieces import SavedCounter
from builder.savegame.spelling import escape, unescape

SPENT = "spent/"
BATTLE = "battle/"
# Why a unit's last move was illegal, until the players let it stand.
ILLEGAL = "illegal/"
STRICT = "strict"
# Set for a unit that the pack would hide, once the enemy has seen it.
REVEALED = "revealed/"
# A count, the last order of a mission, and its target.
MISSION = "mission"
# The last unit that a player has said went through a hex, and that hex.
PASSED = "passed"
# Set once the players have gone on after a sudden death.
PLAYED_ON = "played-on"


def unit_id(counter: SavedCounter) -> str:
    """A piece from the palette has no id in the scenario, and a spare shares one."""
    is_own = counter.key and names.SPARE not in counter.piece.data
    return counter.key if is_own else f"~{counter.piece.id}"


def read_spent(facts: Mapping[str, str]) -> dict[str, int]:
    """Raises ValueError."""
    given = ((name, value) for name, value in facts.items() if name.startswith(SPENT) and value)
    return {unescape(name.removeprefix(SPENT)): int(value) for name, value in given}


def read_mission(fact: str) -> tuple[str, str]:
    """The order and its target, as `unit_id` gives it. What the fact lacks is empty."""
    _, order, target, *_ = (*fact.split(" "), "", "")
    return unescape(order), unescape(target)


def is_revealed(facts: Mapping[str, str], id_: str) -> bool:
    """`id_` is as `unit_id` gives it."""
    return bool(facts.get(REVEALED + (id_ if id_.startswith("~") else escape(id_))))


def read_battles(facts: Mapping[str, str], rules: FieldRules) -> list[BattleRecord]:
    """Raises ValueError. A battle of units or hexes that the pack no longer has is left out."""
    given = ((name, value) for name, value in facts.items() if name.startswith(BATTLE) and value)
    found = (_battle(int(name.removeprefix(BATTLE)), value, rules) for name, value in given)
    return sorted(filter(None, found), key=lambda each: each.number)


def _battle(number: int, fact: str, rules: FieldRules) -> BattleRecord | None:
    moment, hexes, attackers, defenders, modifiers, stage, dice, heading, entry = fact.split(";")
    step, phase = map(int, moment.split())
    own = (each.split(",") for each in modifiers.split("|") if each)
    battle = Battle(
        tuple(_hex(name, rules) for name in hexes.split()),
        tuple(_unit(each, rules) for each in attackers.split("|") if each),
        tuple(_unit(each, rules) for each in defenders.split("|") if each),
        tuple(OwnModifier(unescape(text), kind, int(amount)) for text, kind, amount in own),
    )
    units = (*battle.attackers, *battle.defenders)
    if UNKNOWN in battle.hexes or any(u.kind not in rules.kinds or u.hex == UNKNOWN for u in units):
        return None
    return BattleRecord(
        number,
        (step, phase),
        battle,
        "declared" if stage == "declared" else "settled" if stage == "settled" else "rolled",
        tuple(map(int, dice.split())),
        unescape(heading),
        unescape(entry),
    )


def _hex(name: str, rules: FieldRules) -> int:
    known = rules.map.names
    return known.index(unescape(name)) if unescape(name) in known else UNKNOWN


def _unit(text: str, rules: FieldRules) -> Unit:
    id_, kind, side, at, losses, statuses = text.split(",")
    held = frozenset(map(unescape, statuses.split()))
    lost = max(int(losses), 0)
    return Unit(unescape(id_), unescape(kind), unescape(side), _hex(at, rules), lost, held)
