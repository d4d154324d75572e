"""A saved game of the module, in which pieces can be moved, added and removed.

Every command that no change concerns stays as it was written.
"""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.importers.adopt.parts import Window, elements
from builder.importers.adopt.saved import ROSTER
from builder.vassal import sequence
from builder.vassal.decks import SavedDeck, saved_deck
from builder.vassal.foreign_pieces import Slot, stacks, with_place
from builder.vassal.piece import ADD, Piece, Stack, Trait, decode_added
from builder.vassal.save import END, LOG, Save

# How the id starts of a piece that a pack added.
OWN_ID = "vmod-"
_NOTICE = "CHAT* vmod: "
# A stack this near is the one that a piece dropped there would join.
_SAME_SPOT = 2


class Target(NamedTuple):
    """A pixel of the map window with that number, and the id of the deck there if one is meant."""

    window: int
    x: int
    y: int
    deck: str | None = None


def map_id(windows: Sequence[Window], number: int) -> str:
    """What a saved game calls the window. A name stands for the first that has it."""
    name, numbered = windows[number].ids
    return name if name and all(each.name != name for each in windows[:number]) else numbered


class Position:
    def __init__(self, save: Save, windows: Sequence[Window]) -> None:
        self._save, self._windows = save, windows
        self._numbers = {
            id_: at for at, each in reversed(list(enumerate(windows))) for id_ in each.ids
        }
        self._commands = [each for each in save.state() if not each.startswith(ROSTER)]
        self._ids = {
            command: added for command in self._commands if (added := decode_added(command))
        }
        self._pieces: dict[str, Piece] = {}
        self._stacks: dict[str, Stack] = {}
        self.decks: dict[str, SavedDeck] = {}
        for added in self._ids.values():
            if isinstance(added, Stack):
                self._stacks[added.id] = added
            elif deck := saved_deck(added):
                self.decks[deck.id] = deck
            elif added.id:
                self._pieces[added.id] = added
        self._before = {**self._pieces, **self._stacks, **self.decks}
        self._new_ids = (
            id_ for n in itertools.count(1) if (id_ := f"{OWN_ID}{n}") not in self._before
        )
        self._holders = {
            m: id_ for id_, each in (self._stacks | self.decks).items() for m in each.members
        }
        self._notices: list[str] = []
        self._layers = [_layering(each) for each in windows]
        self._spots: dict[tuple[int | None, int, int], list[str]] = {}
        for stack in self._stacks.values():
            self._spots.setdefault((self.window_of(stack.map), stack.x, stack.y), []).append(
                stack.id
            )

    def window_of(self, map_: str | None) -> int | None:
        return self._numbers.get(map_ or "")

    def traits(self, id_: str) -> tuple[Trait, ...]:
        return self._pieces[id_].traits

    def deck_of(self, id_: str) -> str | None:
        return holder if (holder := self._holders.get(id_)) in self.decks else None

    def change(self, id_: str, traits: Sequence[Trait]) -> None:
        self._pieces[id_] = Piece(id_, tuple(traits))

    def add(self, traits: Sequence[Trait]) -> str:
        """The piece lies nowhere until it is moved."""
        self.change(id_ := next(self._new_ids), traits)
        return id_

    def remove(self, id_: str) -> None:
        self._lift(id_)
        self._pieces.pop(id_, None)

    def move(self, id_: str, target: Target) -> None:
        """On top of whatever lies there."""
        self._lift(id_)
        place = (map_id(self._windows, target.window), target.x, target.y)
        if holder := target.deck or (stacks(self.traits(id_)) and self._stack_at(target, id_)):
            stack = self._stacks.get(holder)
            place = (place[0], stack.x, stack.y) if stack else place
            self._fill(holder, (*self._members(holder), id_))
            self._holders[id_] = holder
        self.change(id_, with_place(self.traits(id_), place))

    def sort(self, heights: Mapping[str, int]) -> None:
        """In each stack and deck the pieces that have a height change places to suit it."""
        for holder in {self._holders[id_] for id_ in heights if id_ in self._holders}:
            members = self._members(holder)
            ranked = iter(sorted((m for m in members if m in heights), key=heights.__getitem__))
            self._fill(holder, tuple(next(ranked) if m in heights else m for m in members))

    def tell(self, notice: str) -> None:
        """A line for the chat, which may be read as HTML."""
        self._notices.append(_NOTICE + notice.translate(str.maketrans("<>&\\", "‹›＆＼")))

    def saved(self) -> Save | None:
        """None if nothing has changed."""
        kept: list[str] = []
        for command in self._commands:
            if added := self._ids.get(command):
                kept += filter(None, [self._in_place(added.id or "", command)])
            elif not command.startswith(_NOTICE):
                kept.append(command)
        # A stack or a deck must follow its members.
        later = [
            *(each.encode() for id_, each in self._pieces.items() if id_ not in self._before),
            *(
                each.encode()
                for id_, each in self._stacks.items()
                if self._is_changed(id_) and each.members
            ),
            *(
                d.piece(d.place, d.members).encode()
                for id_, d in self.decks.items()
                if self._is_changed(id_)
            ),
        ]
        end = max(at for at, each in enumerate(kept) if each == END)
        last = max(
            (at + 1 for at, each in enumerate(kept[:end]) if each.startswith(ADD)), default=end
        )
        commands = [*kept[:last], *later, *kept[last:end], *self._notices, *kept[end:]]
        if commands == self._commands:
            return None
        steps = (each for each in self._save.commands if each.startswith(LOG))
        return replace(self._save, commands=(*commands, *steps))

    def _in_place(self, id_: str, command: str) -> str | None:
        if id_ not in self._before or not self._is_changed(id_):
            return command
        return self._pieces[id_].encode() if id_ in self._pieces else None

    def _is_changed(self, id_: str) -> bool:
        now = self._pieces.get(id_) or self._stacks.get(id_) or self.decks.get(id_)
        return now != self._before.get(id_)

    def _members(self, holder: str) -> tuple[str, ...]:
        return (self._stacks.get(holder) or self.decks[holder]).members

    def _fill(self, holder: str, members: tuple[str, ...]) -> None:
        if holder in self._stacks:
            self._stacks[holder] = replace(self._stacks[holder], members=members)
        else:
            self.decks[holder] = self.decks[holder]._replace(members=members)

    def _lift(self, id_: str) -> None:
        if holder := self._holders.pop(id_, None):
            self._fill(holder, tuple(each for each in self._members(holder) if each != id_))

    def _stack_at(self, target: Target, id_: str) -> str:
        """The stack there whose pieces lie in the same drawing layer, or else a new one."""
        layer, near = (
            self._layer(target.window, id_),
            sorted(range(-_SAME_SPOT, _SAME_SPOT + 1), key=abs),
        )
        for east, south in itertools.product(near, near):
            for stack in self._spots.get((target.window, target.x + east, target.y + south), ()):
                members = [each for each in self._members(stack) if each in self._pieces]
                if members and self._layer(target.window, members[-1]) == layer:
                    return stack
        stack = next(self._new_ids)
        self._stacks[stack] = Stack(
            stack, map_id(self._windows, target.window), target.x, target.y, ()
        )
        self._spots.setdefault(target[:3], []).append(stack)
        return stack

    def _layer(self, window: int, id_: str) -> str | None:
        key, order = self._layers[window]
        value = Slot.bare(self.traits(id_)).properties.get(key) if order else None
        return value if value in order else None


def _layering(window: Window) -> tuple[str, list[str]]:
    """The property that puts a piece in one of the window's drawing layers, and those layers."""
    for each in elements(window.element, "LayeredPieceCollection"):
        return each.get("property", "Layer"), sequence.decode(each.get("layerOrder", ""), ",")
    return "", []
