"""What all cards share: their face, their buttons, and their way between two windows.

A card rests in the schedule, and lies in the to-do window while its state is OFFERED or later.
"""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from builder.art.artwork import Artwork
from builder.art.colours import PAPER, WHITE, mix, rgb
from builder.module import names, signals
from builder.module.expressions import all_of, in_state
from builder.module.moulds import Mould
from builder.module.names import DUE, NEVER, STATE, Kind, State
from builder.module.script import Action, Script
from builder.module.signals import FIRST_RANK, RANK
from builder.vassal import traits
from builder.vassal.keys import Key, named
from builder.vassal.traits import braced

LEFT = 6
WIDTH = 556
TEXT_WIDTH = 450
# The clock stands above the cards of the to-do window.
CLOCK_HEIGHT = 52
GAP = 5
# A window opens as wide as its board, and a scroll bar then covers this much of it.
SCROLL_BAR = 16
FONT_SIZE = 11

GREEN = "#2f7d43"
SAND = "#c9bd9c"
GREY = "#8a8a84"

HEADING = "Heading"
BODY = "Body"
REMARK = "Remark"
COLOUR = "Colour"
TINT = "Tint"
# The height of its text and buttons, and of the tray below them.
TEXT_HEIGHT = "TextHeight"
TRAY_HEIGHT = "TrayHeight"
# How far down the schedule it lies.
HOME = "Home"
TASK = "Task"

# Sent to itself when it has to move up or down the to-do window.
SHIFT = named("Shift")

_HEIGHT = "Height"
_ABOVE = "Above"
_BUTTON = (84, 22)
_BUTTON_PITCH = 25
_LINE_HEIGHT = 14
# Few enough for the widest font that Java calls Dialog.
_LINE_LENGTH = 72
_MARKUP = re.compile(r"<[^>]*>|#\d+;")
_FACE = (
    f'<html><table width={WIDTH} cellspacing=0 cellpadding=0 bgcolor="${TINT}$"><tr>'
    f'<td width=6 height=${_HEIGHT}$ bgcolor="${COLOUR}$"></td><td width=6></td>'
    f'<td width={TEXT_WIDTH} valign=top><div style="margin-top:2px">'
    f"${HEADING}$ ${REMARK}$<br>${BODY}$</div></td><td></td></tr></table>"
)


class Button(NamedTuple):
    """A button in a card's right margin. One without a key is only a notice."""

    row: int
    text: str
    colour: str
    # Shown while `follows` has one of these values, and `only_if` names a property that is not 0.
    values: tuple[int, ...]
    key: Key | None = None
    only_if: str = ""
    follows: str = STATE


def text_height(*paragraphs: str) -> int:
    lines = (line for paragraph in paragraphs for line in paragraph.split("<br>"))
    count = sum(math.ceil(len(_MARKUP.sub("", line)) / _LINE_LENGTH) for line in lines)
    return count * _LINE_HEIGHT + 8


def button_height(rows: int) -> int:
    return rows * _BUTTON_PITCH + 5


def colours(colour: str) -> dict[str, str]:
    tint = mix(mix(PAPER, WHITE, 0.6), rgb(colour), 0.1)
    return {COLOUR: colour, TINT: "#" + bytes(tint).hex()}


class CardScript(Script):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.variable(STATE, State.WAITING)
        self.variable(DUE, NEVER)
        self.variable(REMARK, "")
        self.finish = self.become(State.DONE), self.set(DUE, NEVER)
        self.look_next_step = self.set(DUE, braced(f"{names.STEP}+1"))
        self.shake = self.set_global(FIRST_RANK, braced(f"Math.min({FIRST_RANK},{RANK})"))
        self.on(signals.SHELVE, self.shake, self.send(names.SCHEDULE, str(LEFT), f"${HOME}$"))
        self.on(signals.SHOW, self.shake, self.send(names.TO_DO, str(LEFT), f"${HOME}$"))
        self.on(
            signals.LINE_UP,
            self.set_global(signals.ASKER, f"${RANK}$"),
            self.set_global(signals.TO_ROW, braced(f'{CLOCK_HEIGHT}+SumMap("{_ABOVE}")')),
            self.step(SHIFT, when=f"CurrentY!={signals.TO_ROW}"),
        )
        self.on(SHIFT, self.send(names.TO_DO, str(LEFT), f"${signals.TO_ROW}$"))

    def become(self, state: State) -> Key:
        return self.set(STATE, state)

    def choice(self, menu: str, key: Key, *actions: Action, when: str) -> None:
        """A player's command, after which the other cards catch up."""
        self.command(menu, key, *actions, self.tell(signals.CLOCK, signals.SETTLE), when=when)

    def mould(
        self, kind: Kind, art: Artwork, buttons: Sequence[Button], is_task: str = ""
    ) -> Mould:
        """A click tries the buttons of its row in order, so list a later state's first."""
        for button in buttons:
            image = art.button(button.text, button.colour, _BUTTON).name
            images = [image if value in button.values else "" for value in range(len(State))]
            self.draw(traits.layer(images, button.follows, _centre(button.row), button.only_if))
        for row in sorted({button.row for button in buttons if button.key}):
            keys = dict.fromkeys(each.key for each in buttons if each.row == row and each.key)
            self.add(traits.click_area(self.step(*keys), _centre(row), _BUTTON))
        height = f"{TEXT_HEIGHT}+({in_state(State.OFFERED, State.ARRIVED)}?0:{TRAY_HEIGHT})"
        waits = all_of(in_state(State.OFFERED, State.DUE), is_task or "true")
        self.add(
            traits.calculated(_HEIGHT, height),
            traits.calculated(_ABOVE, f"{RANK}<{signals.ASKER}?{height}+{GAP}:0"),
            traits.calculated(TASK, f"{waits}?1:0"),
            traits.immobile(selectable=True, stacks=True),
        )
        face = traits.fixed_label(_FACE, FONT_SIZE)
        design = self.design()
        return Mould(kind=kind, name=design.name, design=design, layer="cards", faces=(face,))


def _centre(row: int) -> tuple[int, int]:
    return WIDTH - _BUTTON[0] // 2 - 4, row * _BUTTON_PITCH + _BUTTON[1] // 2 + 4
