"""The cards of triggers and options. Each keeps a global property that events look at."""

import re
from collections.abc import Iterable

from builder.art.artwork import Artwork
from builder.model.events import Presence, Trigger
from builder.model.index import Index
from builder.module import names, signals
from builder.module.boxes import Boxes
from builder.module.cards import GREEN, GREY, SAND, Button, CardScript
from builder.module.events import IS_ON, IS_OPEN, LAST, NEEDERS, REPORT
from builder.module.expressions import all_of, holds, in_box, in_state, is_set, string
from builder.module.moulds import Mould
from builder.module.names import DUE, NEVER, STEP, TITLE, Kind, State
from builder.module.script import NEWS, PLAIN, QUESTION
from builder.module.text import listed, quoted
from builder.resolve.pieces import counters_of
from builder.resolve.start import Start
from builder.vassal.keys import named
from builder.vassal.traits import Target, braced

# The name of the global property that the card keeps.
FLAG = "Flag"
IS_SWITCHED_ON = "On"

# A watching trigger is met when `_WHOM` counts enough on the map `_WHERE`, with those of `_PLUS`.
_WHOM = "Whom"
_WHERE = "Where"
_PLUS = "Plus"
_ENOUGH = "Enough"
# How many of its parts are not yet met.
LACKING = "Lacking"
_ASKS = "Asks"
_ROLLS = "Rolls"
_DIE_LOW, _DIE_HIGH, _NEEDS_LOW, _NEEDS_HIGH = "DieLow", "DieHigh", "NeedsLow", "NeedsHigh"


def trigger_card(art: Artwork) -> Mould:
    card = CardScript("Condition")
    card.variable(LACKING, 0)
    unmet = f"!{in_state(State.DONE)}"
    meet = card.step(
        card.set_global(f"${FLAG}$", braced(f"Math.max(0,{STEP})")),
        card.finish,
        card.say(f"{NEWS}<b>Condition met:</b> ${REPORT}$"),
        card.set_global(signals.STIR, 1),
        card.tell(NEEDERS, signals.PART_MET),
        when=unmet,
    )
    count = (
        f"Count({string(_WHOM)},{string(_WHERE)})+({is_set(_PLUS)}?GetProperty({string(_PLUS)}):0)"
    )
    card.on(signals.WATCH, meet, when=all_of(unmet, f"{STEP}<={LAST}", f"{count}>={_ENOUGH}"))
    card.on(
        signals.PART_MET,
        card.set(LACKING, braced(f"{LACKING}-1")),
        card.step(meet, when=f"{LACKING}==0"),
    )

    needed = f"needing ${_NEEDS_LOW}$ to ${_NEEDS_HIGH}$"
    roll = card.step(
        card.set_global(signals.ROLL, braced(f"Random({_DIE_LOW},{_DIE_HIGH})")),
        card.say(f"{PLAIN}Roll <b>${signals.ROLL}$</b>, {needed}: ${REPORT}$"),
        card.step(meet, when=f"{signals.ROLL}>={_NEEDS_LOW}&&{signals.ROLL}<={_NEEDS_HIGH}"),
        when=f"{_ROLLS}==1",
    )
    question = card.say(f"{QUESTION}<b>Has this happened?</b> ${REPORT}$")
    ask = card.step(card.become(State.OFFERED), question, when=f"{_ASKS}==1")
    card.on(signals.LOOK, card.become(State.WAITING), when=in_state(State.OFFERED))
    card.on(signals.LOOK, card.look_next_step, roll, ask, when=all_of(IS_OPEN, IS_ON))
    card.on(signals.LOOK, card.set(DUE, NEVER), when=f"{STEP}>{LAST}")

    declare, decline = named(names.DECLARE), named(names.DECLINE)
    card.choice("It has happened", declare, meet, when=unmet)
    card.choice("Not yet", decline, card.become(State.WAITING), when=in_state(State.OFFERED))
    buttons = (
        Button(0, "Yes", GREEN, (State.OFFERED,), declare),
        Button(0, "It happened", SAND, (State.WAITING,), declare),
        Button(1, "Not yet", SAND, (State.OFFERED,), decline),
        Button(0, "met", GREY, (State.DONE,)),
    )
    return card.mould(Kind.TRIGGER, art, buttons, is_task="false")


def option_card(art: Artwork) -> Mould:
    card = CardScript("Option")
    card.variable(IS_SWITCHED_ON, 0)
    card.on(signals.LOOK, card.become(State.WAITING), card.set(DUE, NEVER))
    switch, off = named(names.SWITCH), f"{IS_SWITCHED_ON}==0"
    card.choice(
        "Switch on or off",
        switch,
        card.set(IS_SWITCHED_ON, braced(f"1-{IS_SWITCHED_ON}")),
        card.set_global(f"${FLAG}$", f"${IS_SWITCHED_ON}$"),
        card.say(braced(f'"{NEWS}Option "+({off}?"off":"on")+": "+{string(TITLE)}')),
        card.step(card.tell(Target(signals.OPTION, f"${FLAG}$"), signals.SWITCHED_OFF), when=off),
        card.tell(signals.CLOCK, signals.RECOUNT),
        when="",
    )
    buttons = (
        Button(0, "Off", SAND, (0,), switch, follows=IS_SWITCHED_ON),
        Button(0, "On", GREEN, (1,), switch, follows=IS_SWITCHED_ON),
    )
    return card.mould(Kind.OPTION, art, buttons, is_task="false")


def is_asked(trigger: Trigger) -> bool:
    tests = (trigger.presence, trigger.destroyed, trigger.roll, trigger.happened)
    return not any((*tests, trigger.all, trigger.any))


def parts_of(start: Start, trigger: Trigger) -> list[Trigger]:
    named_ = {name.casefold() for name in (*trigger.all, *trigger.any)}
    return [each for each in start.triggers.values() if each.id.casefold() in named_]


def how_met(
    index: Index, art: Artwork, boxes: Boxes, start: Start, trigger: Trigger
) -> dict[str, str]:
    """The properties that tell a trigger's card how it is met."""
    test = {_ASKS: str(int(is_asked(trigger))), _ROLLS: "0"}
    if trigger.presence:
        whom = _present(index, art, start, trigger.presence)
        test |= {_WHERE: names.MAP, _WHOM: whom, _ENOUGH: "1"}
    elif losses := trigger.destroyed:
        side = index.side(losses.side) or ""
        whom = all_of(_fights_for(index, side), in_box(boxes.eliminated.id))
        test |= {_WHERE: names.BOXES, _WHOM: braced(whom)}
        test |= {_PLUS: names.replaced(side), _ENOUGH: str(losses.count)}
    elif trigger.roll and (die := index.dice.get(trigger.roll.die)):
        test |= {_DIE_LOW: str(die.lowest), _DIE_HIGH: str(die.lowest + die.faces - 1)}
        test |= {
            _ROLLS: "1",
            _NEEDS_LOW: str(trigger.roll.from_),
            _NEEDS_HIGH: str(trigger.roll.to),
        }
    elif trigger.happened:
        wanted = trigger.happened.casefold()
        event = next((each.id for each in start.events if each.id.casefold() == wanted), wanted)
        test |= {LACKING: "1", signals.needs(Kind.ARRIVAL, event): "1"}
    elif parts := parts_of(start, trigger):
        test[LACKING] = str(len(parts) if trigger.all else 1)
        test |= {signals.needs(Kind.TRIGGER, part.id): "1" for part in parts}
    return test


def _fights_for(index: Index, side: str | None) -> str:
    return f"{signals.FORCE}=={signals.side_number(index, side)}"


def _present(index: Index, art: Artwork, start: Start, presence: Presence) -> str:
    """A filter for the pieces that show the presence: intruders, or the units they are near."""
    grid, intruder = start.grid, _fights_for(index, presence.side)
    areas = (index.cells_of(area) for name in presence.areas if (area := index.areas.get(name)))
    cells = grid.region(presence).union(*areas)
    reach = sorted(grid.around(cells, presence.within))
    watched = [counter for entry in presence.units for counter in counters_of(index, entry)]
    if not watched:
        # VASSAL's older kind of filter, which is many times quicker than BeanShell.
        hexes = (
            re.sub(r"[^A-Za-z0-9]", lambda odd: f"\\x{{{ord(odd[0]):x}}}", grid.name(cell))
            for cell in reach
        )
        return f"{intruder.replace('==', ' = ')} && LocationName =~ ({'|'.join(hexes)})"
    gridless = grid.board.grid == "none"
    counting = "CountRangePx" if gridless else "CountRange"
    distance = presence.within * (art.layout(grid.board.id).pitch if gridless else 1)
    watching = _among((names.gpid(Kind.UNIT, each.id) for each in watched), "PieceId")
    near = all_of(watching, f'{counting}(0,{distance},"{braced(intruder)}")>0')
    return braced(f"{near}||{intruder}&&{_among(map(grid.name, reach), 'LocationName')}")


def _among(values: Iterable[str], property_: str) -> str:
    return holds(quoted(listed(values)), string(property_))
