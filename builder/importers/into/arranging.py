"""Bringing a set-up of the module in line with a scenario, by as few changes as will do."""

import collections
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.importers.adopt.counters import Kind
from builder.importers.adopt.saved import Standing
from builder.importers.into.matching import Match, Matches
from builder.importers.into.position import OWN_ID, Position, Target
from builder.importers.into.states import States
from builder.importers.into.wanted import Lack, Wanted
from builder.resolve.start import Placed
from builder.vassal.foreign_pieces import in_play


class _Present(NamedTuple):
    """A piece of the module's set-up that the pack knows."""

    id: str
    face: int
    at: Target


@dataclass
class Changes:
    counts: collections.Counter[str] = field(default_factory=collections.Counter)
    unmatched: list[Placed] = field(default_factory=list)
    unplaced: list[tuple[Placed, Lack]] = field(default_factory=list)
    # Each with a loss or status that its piece does not show.
    unshown: list[tuple[Placed, str]] = field(default_factory=list)


class Arranger:
    def __init__(
        self, position: Position, pieces: Mapping[str, Standing], matches: Matches, states: States
    ) -> None:
        self._position, self._matches, self._states = position, matches, states
        self._present: dict[Kind, list[_Present]] = collections.defaultdict(list)
        # Where the pieces lie that stay whatever the pack says.
        self.strangers: list[Target] = []
        self._changes = Changes()
        for id_, piece in pieces.items():
            if (window := position.window_of(piece.map)) is not None:
                at = Target(window, piece.x, piece.y, position.deck_of(id_))
                if known := matches.kind_of(piece.slot):
                    self._present[known[0]].append(_Present(id_, known[1], at))
                elif not id_.startswith(OWN_ID):
                    self.strangers.append(at)

    def arrange(self, wanted: Sequence[Wanted], is_in_pack: Callable[[Target], bool]) -> Changes:
        """A piece that is not wanted goes only from a place that the pack could have put it in."""
        changes, heights = self._changes, {}

        def is_spare(present: _Present) -> bool:
            return present.id.startswith(OWN_ID) or is_in_pack(present.at)

        known = []
        for height, each in enumerate(wanted):
            thing = each.piece.counter or each.piece.marker
            if thing and (match := self._matches.found.get(thing)):
                known.append((height, each, match))
            else:
                changes.unmatched.append(each.piece)
        # Those that stay are claimed first, or a like piece that moves might take one of them.
        staying = [self._claim_in_place(each, match) for _, each, match in known]
        for (height, each, match), present in zip(known, staying, strict=True):
            piece = each.piece
            if isinstance(each.target, Lack):
                changes.unplaced.append((piece, each.target))
                continue
            id_ = (
                self._keep(present, match, piece)
                if present
                else self._put(each.target, match, piece, is_spare)
            )
            # The pack says nothing of where in a stack a plain marker lies.
            if piece.counter or piece.line.deck or (piece.marker and piece.marker.card):
                heights[id_] = height
        for spare in (each for own in self._present.values() for each in own if is_spare(each)):
            self._position.remove(spare.id)
            changes.counts["removed"] += 1
        self._position.sort(heights)
        return changes

    def _claim_in_place(self, wanted: Wanted, match: Match) -> _Present | None:
        target, own = wanted.target, self._present[match.kind]
        if isinstance(target, Lack):
            return None

        def distance(present: _Present) -> float:
            return math.dist(present.at[1:3], target[1:3])

        there = (
            each
            for each in own
            if (each.at.window, each.at.deck) == (target.window, target.deck)
            and distance(each) <= wanted.precision
        )
        face = min(wanted.piece.losses, 1)
        if found := min(there, key=lambda each: (each.face != face, distance(each)), default=None):
            own.remove(found)
        return found

    def _keep(self, present: _Present, match: Match, piece: Placed) -> str:
        self._changes.counts["changed"] += self._show(present.id, present.face, match, piece)
        return present.id

    def _put(
        self, target: Target, match: Match, piece: Placed, is_spare: Callable[[_Present], bool]
    ) -> str:
        """A unit that exists once is fetched from anywhere. A marker leaves its supply alone."""
        own = self._present[match.kind]
        is_single = piece.counter is not None and not piece.counter.unit.generic
        found = next(filter(is_spare, own), own[0] if own and is_single else None)
        if found:
            own.remove(found)
        id_ = found.id if found else self._position.add(in_play(match.fresh))
        self._show(id_, found.face if found else 0, match, piece)
        self._position.move(id_, target)
        self._changes.counts["moved" if found else "added"] += 1
        return id_

    def _show(self, id_: str, face: int, match: Match, piece: Placed) -> bool:
        """Whether that changes it."""
        before = self._position.traits(id_)
        after, lacking = self._states.shown(before, face, match.fresh, piece)
        self._changes.unshown += ((piece, each) for each in lacking)
        self._position.change(id_, after)
        return after != before
