"""The clock: the one piece that moves the game on, and has the cards act and line up."""

from builder.model.index import Index
from builder.module import cards, names, signals
from builder.module.events import EMPTY_TRAYS
from builder.module.expressions import is_set, item, string
from builder.module.moulds import Mould
from builder.module.names import HIGHLIGHT, PHASE, PLAYER, STATE, STEP, STEPS, Kind, State
from builder.module.script import PLAIN, Script
from builder.module.signals import NOW, PHASE_COUNT, PLAYERS
from builder.module.text import html
from builder.module.timeline import turn_label
from builder.module.victory import points_property, score_line
from builder.resolve.start import Start
from builder.vassal import traits
from builder.vassal.keys import Key, named
from builder.vassal.traits import Target, braced

_SET_UP, _OVER = "Set-up", "Game over"
_FACE = (
    f'<html><table width={cards.WIDTH} cellspacing=0 cellpadding=4 bgcolor="#23282d"><tr>'
    f'<td height=34><font color="#ffffff" size=4><b>${NOW}$</b></font><br>'
    f'<font color="#d8d4c4">${signals.SCENARIO_TITLE}$ &nbsp; ${signals.SCORES}$</font></table>'
)


def first_reading(start: Start) -> str:
    return f"{turn_label(start.turns[0])} · {_SET_UP}"


def clock(index: Index) -> Mould:
    script = Script("Clock")
    _settle(script)
    _advance(script)
    _highlight(script, index)
    _recount(script, index)
    script.add(traits.immobile(selectable=False, stacks=False))
    face = traits.fixed_label(_FACE, cards.FONT_SIZE)
    return Mould(
        kind=Kind.CLOCK,
        name="Clock",
        design=script.design(),
        layer="cards",
        stacks=False,
        faces=(face,),
    )


def _settle(script: Script) -> None:
    """Cards look at the clock until none has news for another, and then take their places."""
    looks = (
        script.tell(Target(names.DUE, f"${STEP}$", "LESS_EQUALS", map_), signals.LOOK)
        for map_ in (names.TO_DO, names.SCHEDULE)
    )
    shown, resting = str(State.OFFERED), str(State.OFFERED - 1)
    script.on(
        signals.SETTLE,
        script.set_global(signals.STIR, 1),
        script.step(script.set_global(signals.STIR, 0), *looks, repeat_while=f"{signals.STIR}==1"),
        script.tell(Target(STATE, resting, "LESS_EQUALS", names.TO_DO), signals.SHELVE),
        script.tell(Target(STATE, shown, "GREATER_EQUALS", names.SCHEDULE), signals.SHOW),
        script.tell(
            Target(signals.RANK, f"${signals.FIRST_RANK}$", "GREATER_EQUALS", names.TO_DO),
            signals.LINE_UP,
        ),
        script.set_global(signals.FIRST_RANK, names.NEVER),
        script.set_global(signals.TASKS, braced(f'SumMap("{cards.TASK}")')),
    )
    script.on(signals.CHECK_TRAYS, script.tell(EMPTY_TRAYS, signals.EMPTIED), signals.SETTLE)
    outcomes = script.tell(Target(signals.OUTCOME, "1"), signals.OFFER)
    script.on(signals.OFFER_OUTCOMES, outcomes, signals.SETTLE, script.fire(signals.SHOW_TO_DO))


def _advance(script: Script) -> None:
    turn, running = f"Math.min({STEP},{STEPS}-1)/{PLAYERS}", f"{STEP}<{STEPS}"
    phase = f'({PHASE_COUNT}>0?" · "+{item(signals.PHASES, PHASE)}:"")'
    reading = (
        f'{item(signals.TURN_LABELS, turn)}+" · "+({running}?{string(PLAYER)}+{phase}:"{_OVER}")'
    )
    show = script.step(
        script.set_global(names.TURN, braced(item(signals.TURNS, turn))),
        script.set_global(
            PLAYER, braced(f'{running}?{item(signals.ORDER, f"{STEP}%{PLAYERS}")}:""')
        ),
        script.set_global(NOW, braced(reading)),
    )

    def shift(name: str, by: int) -> Key:
        return script.set_global(name, braced(f"{name}{by:+}"))

    next_turn, next_phase = named(names.NEXT_TURN), named(names.NEXT_PHASE)
    first_phase = script.set_global(PHASE, 0)
    moved = Target("Moved", "true", map=names.MAP)
    own = moved._replace(expression=f"{string(names.SIDE)}.equals({string(PLAYER)})")
    script.on(
        next_turn,
        script.tell(
            Target(signals.WATCHES, f"${STEP}$", "LESS_EQUALS", names.SCHEDULE), signals.WATCH
        ),
        script.set_global(STEP, braced(f"Math.max({STEP}+1,{signals.FIRST_STEP})")),
        first_phase,
        script.set_global(signals.SETTING_UP, 0),
        show,
        script.say(f"{PLAIN}<b>═══ ${NOW}$ ═══</b>"),
        script.tell(own, signals.UNMOVE),
        signals.CLEAR_HIGHLIGHT,
        signals.SETTLE,
        script.fire(signals.TOP_OF_TO_DO),
        script.step(script.fire(signals.SHOW_TO_DO), when=f"{signals.TASKS}>0"),
        when=running,
    )
    script.on(
        next_phase,
        shift(PHASE, 1),
        script.step(next_turn, when=f"{STEP}<0||{PHASE}>={PHASE_COUNT}"),
        script.step(show, script.say(f"{PLAIN}<b>${NOW}$</b>"), when=f"{PHASE}>0"),
        when=running,
    )
    script.on(
        named(names.STEP_BACK),
        shift(PHASE, -1),
        script.step(shift(STEP, -1), first_phase, when=f"{PHASE}<0"),
        show,
        script.say(f"{PLAIN}<b>Back to ${NOW}$.</b> What has happened stands."),
        when=f"{STEP}>{signals.FIRST_STEP}||{PHASE}>0",
    )
    cleared = script.say(f"{PLAIN}Moved marks and trails are cleared.")
    script.on(signals.CLEAR_MOVES, script.tell(moved, signals.UNMOVE), cleared)


def _highlight(script: Script, index: Index) -> None:
    dim = script.tell(Target(signals.LIT, "1"), signals.DIM)
    light = (
        script.tell(Target(name, f"${HIGHLIGHT}$"), signals.LIGHT)
        for name in (names.ATTACHED, signals.FORMATION)
    )
    script.on(signals.LIGHT_UP, dim, script.step(*light, when=is_set(HIGHLIGHT)))
    script.on(
        signals.CLEAR_HIGHLIGHT, script.set_global(HIGHLIGHT, ""), dim, when=is_set(HIGHLIGHT)
    )
    if commanders := [html(each.id) for each in index.formations if not each.parent]:
        choose = script.set_global(HIGHLIGHT, "Highlight which formation?", commanders)
        script.on(signals.CHOOSE_FORMATION, choose, signals.LIGHT_UP)


def _recount(script: Script, index: Index) -> None:
    sides = [side.id for side in index.game.sides]
    sums = (
        script.set_global(
            names.score(side), braced(f'SumMap("{points_property(side)}","{names.MAP}","")')
        )
        for side in sides
    )
    scores = script.set_global(
        signals.SCORES, score_line({side: f"${names.score(side)}$" for side in sides})
    )
    script.on(signals.RECOUNT, *sums, scores, when=is_set(signals.SCORES))
