"""The main window's toolbar. Each button that changes the game is one step for Undo."""

from collections.abc import Iterator

from builder.art.artwork import Artwork
from builder.model.game import Die
from builder.model.index import Index
from builder.module import keys
from builder.module.dice_tables import roll_key, unused_property
from builder.module.expressions import PLAIN, PLAYER_NAME
from builder.module.maps import TRACKS_KEY
from builder.module.windows import button_text
from builder.rules.clock import turn_label
from builder.savegame import names
from builder.vassal.components import Button, Component, Part, action, menu
from builder.vassal.keys import Key, control, function
from builder.vassal.text import html, literal
from builder.vassal.traits import braced

_WIDEST_CLOCK = 410
_NOTES = "Notes"
_ORDER_OF_BATTLE = "Order of battle"
_PIECES = "Pieces"


class Toolbar:
    def __init__(self, index: Index, art: Artwork) -> None:
        self._index, self._art = index, art

    def _button(
        self, text: str, tooltip: str, icon: str, key: Key | None = None, disabled_by: str = ""
    ) -> Button:
        return Button(text, tooltip, self._art.icon(icon, 20).name, key, disabled_by)

    @property
    def pieces(self) -> Button:
        return self._button(_PIECES, "Markers and spare counters", "pieces", function(4))

    def turn_track(self) -> Iterator[Component]:
        scenarios = self._index.scenarios
        back = self._button("Step back", "Only the clock goes back; Undo takes back all", "back")
        entries = [(back, keys.STEP_BACK)]
        if any(each.victory.outcomes for each in scenarios):
            result = self._button("Declare the result", "", "flag", None, "NoOutcomes")
            entries.append((result, keys.OFFER_OUTCOMES))
        frame = f"<html><table cellpadding=0 cellspacing=0 width={self._clock_width()}>"
        now = self._button(f"{frame}<tr><td nowrap><b>${names.NOW}$", "The present turn", "clock")
        yield menu(now, (button.text for button, _ in entries))
        if self._index.game.phases or any(each.phases for each in scenarios):
            phase = self._button("Next phase", "", "next-phase", function(5), "NoPhases")
            entries.append((phase, keys.PRESS_NEXT_PHASE))
        turn = self._button("Next turn", "Begin the next player turn", "next", function(6))
        entries.append((turn, keys.PRESS_NEXT_TURN))
        yield from (action(*entry) for entry in entries)

    def _clock_width(self) -> int:
        """Enough for the longest reading, so that the buttons beside it stay under the mouse."""
        game, scenarios = self._index.game, self._index.scenarios
        phases = (*game.phases, *(phase for each in scenarios for phase in each.phases))
        parts = (map(turn_label, self._index.turns), (side.id for side in game.sides), phases)
        letters = sum(max(map(len, part), default=0) + len(" · ") for part in parts)
        return min(_WIDEST_CLOCK, letters * 7)

    def dice(self) -> Iterator[Component]:
        for number, die in enumerate(self._index.game.dice):
            yield self._die(die, None if number else function(2))
        groups: dict[str | None, list[str]] = {}
        for table in self._index.tables:
            text = literal(table.title)
            while any(text in texts for texts in groups.values()):
                text += " "
            groups.setdefault(table.group, []).append(text)
            note = f"<html><div width=300>{html(table.note)}</div>" if table.note else ""
            button = Button(text, note, disabled_by=unused_property(table))
            yield action(button, roll_key(table))
        items = groups.pop(None, [])
        for group, texts in groups.items():
            # A menu finds its items by their text, which a table may share with its group.
            items.append(literal(f"{group}  "))
            yield menu(Button(items[-1]), texts)
        if items:
            yield menu(self._button("Tables", "Roll on a table", "tables"), items)

    def _die(self, die: Die, key: Key | None) -> Component:
        return Part.DICE(
            name=die.id,
            nDice=1,
            nSides=die.faces,
            plus=die.lowest - 1,
            reportTotal=False,
            prompt=False,
            reportFormat=braced(f'"{PLAIN}"+{PLAYER_NAME}+" rolls {die.id}: <b>"+result+"</b>"'),
            **self._button(die.id, f"Roll a {die.id}", "die", key).spelled(),
        )

    def windows(self) -> Iterator[Component]:
        yield Part.NOTES(
            **self._button(_NOTES, "Public, private and delayed notes", "notes").spelled(
                "buttonText"
            )
        )
        search = self._button(_ORDER_OF_BATTLE, "Find a unit", "search", function(3))
        yield action(search, keys.SHOW_ORDER_OF_BATTLE)
        windows = (names.SCHEDULE, names.BOXES, names.TRACKS, _ORDER_OF_BATTLE, _PIECES, _NOTES)
        further = map(button_text, self._index.game.windows)
        yield menu(self._button("Windows", "", "windows"), (*further, *windows))

    def tools(self) -> Iterator[Component]:
        clear_moves, clear_highlight = control("K", shift=True), control("G", shift=True)
        entries = (
            (Button("Clear moved marks and trails", key=clear_moves), keys.CLEAR_MOVES),
            (Button("Clear all of a status or marker…"), keys.CLEAR_ALL),
            (Button("Highlight a formation…"), keys.CHOOSE_FORMATION),
            (Button("Clear the highlight", key=clear_highlight), keys.CLEAR_HIGHLIGHT),
            (Button("Give victory hexes to their occupants"), keys.CLAIM_HEXES),
            (Button("Explain the score"), keys.SHOW_SCORE),
        )
        yield from (action(*entry) for entry in entries)
        yield menu(self._button("Tools", "", "options"), (button.text for button, _ in entries))
        # Second keys, which players of release 0.1 know. A Mac keeps them or their kin to itself.
        yield action(Button(key=control("M", shift=True)), keys.CLEAR_MOVES)
        yield action(Button(key=control("H", shift=True)), keys.CLEAR_HIGHLIGHT)
        yield action(Button(key=function(11)), TRACKS_KEY)
