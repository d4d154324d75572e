"""Which of a module's pieces each unit and marker of a pack is. A doubt is never settled here."""

import collections
import functools
from collections.abc import Callable, Iterable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from builder.diagnostics import Diagnostic
from builder.importers.adopt.counters import Kind
from builder.importers.adopt.naming import some_of, tidy
from builder.importers.adopt.reading import Reading
from builder.importers.into.likeness import Likeness
from builder.load.pack import load_pack
from builder.model.fields import source_of
from builder.model.game import Marker
from builder.model.index import Counter, Index
from builder.model.into import Into, PieceChoice
from builder.model.names import name_key, slug
from builder.project import Project
from builder.scan.module_counters import SimilarNames
from builder.vassal.foreign_pieces import Slot

Thing = Counter | Marker

_SETTLE = "say which under `pieces` in into.yaml"
_LISTED = 4


class Match(NamedTuple):
    kind: Kind
    # What a new piece is a copy of.
    fresh: Slot


class Matches:
    def __init__(
        self,
        reading: Reading,
        index: Index,
        table: Into,
        likeness: Likeness,
        gone: Iterable[Kind] = (),
    ) -> None:
        """`gone` are the kinds of the units that errata remove, which no set-up may keep."""
        self._counters, self._index = reading.counters, index
        self._likeness = likeness
        self._kinds = reading.counters.kinds
        self.found: dict[Thing, Match] = {}
        self.faults: list[Diagnostic] = []
        self._doubts: dict[Thing, str] = {}
        for choice in table.pieces:
            self._choose(choice)
        for candidates in (self._by_name, self._by_label, self._by_spelling, self._by_picture):
            self._settle(candidates)
        self._claimed = {match.kind for match in self.found.values()}.union(gone)
        self._by_id = {
            slot.gpid: k for k in self._claimed for slot, _ in k.definitions if slot.gpid
        }
        defined = (kind for kind in self._kinds if kind.definitions)
        self._defined = _grouped(defined, lambda kind: [kind.piece_name])

    def kind_of(self, slot: Slot) -> tuple[Kind, int] | None:
        """The matched kind that a piece of a set-up is, and the face that it shows."""
        kind, face = self._counters.find(slot)
        if kind in self._claimed:
            return kind, face
        if kind.definitions and slot.gpid not in self._by_id:
            return None
        # A look that no definition has is some state of a piece that has one.
        defined = self._defined.get(kind.piece_name, [])
        same = self._by_id.get(slot.gpid) or (defined[0] if len(defined) == 1 else None)
        return (same, 0) if same and same in defined and same in self._claimed else None

    def lack(self, thing: Thing) -> Diagnostic:
        """Why it has no piece."""
        source = source_of(thing.name)
        if doubt := self._doubts.get(thing):
            message = f'"{thing.name}" is left out, since {doubt}'
            return Diagnostic(
                "doubtful-piece", message, source, "warning", None, _SETTLE, thing.name
            )
        near = self._near.get(thing.name)
        hint = f"if it is {some_of(near)}, add that as an alias" if near else None
        message = f'"{thing.name}" is left out, since no piece has its name or picture'
        return Diagnostic("unmatched-piece", message, source, "warning", None, hint, thing.name)

    @functools.cached_property
    def _near(self) -> dict[str, list[str]]:
        similar, near = SimilarNames(self._index), collections.defaultdict(list)
        for kind in (each for each in self._kinds if each not in self._claimed):
            for name in similar.to(kind.piece_name):
                near[name].append(kind.piece_name)
        return near

    def _choose(self, choice: PieceChoice) -> None:
        thing = self._index.markers.get(choice.unit) or self._index.counter(choice.unit)
        if thing is None:
            message = f'the pack has no unit or marker "{choice.unit}"'
            self.faults.append(
                Diagnostic(
                    "unknown-in-table", message, choice.source, "warning", subject=choice.unit
                )
            )
            return
        kinds = [kind for kind in self._kinds if _fits(choice, kind)]
        if choice.pictures is None:
            kinds = _distinct(kinds)
        # Adoption tells two looks of the same images apart by the unit's name.
        kinds = [
            kind
            for kind in kinds
            if choice.pictures is not None and slug(kind.name) == slug(choice.unit)
        ] or kinds
        if len(kinds) == 1:
            own = (
                slot for slot, face in kinds[0].definitions if slot.gpid == choice.id and not face
            )
            self.found[thing] = Match(kinds[0], next(own, kinds[0].fresh))
        else:
            self._doubts[thing] = f"its line in the table fits {_described(kinds) or 'no piece'}"

    def _settle(
        self, candidates: Callable[[Sequence[Kind]], Callable[[Thing], list[Kind]]]
    ) -> None:
        """A unit gets a piece if neither has a rival with as good a claim."""
        taken = {match.kind for match in self.found.values()}
        of = candidates([kind for kind in self._kinds if kind not in taken])
        claims = collections.defaultdict(list)
        things: list[Thing] = [*self._index.counters, *self._index.markers]
        for thing in (t for t in things if t not in self.found and t not in self._doubts):
            kinds = _distinct(of(thing))
            if len(kinds) > 1:
                kinds = self._likeness.among(kinds, thing) or kinds
            if len(kinds) == 1 and len(kinds[0].variants) < 2:
                claims[kinds[0]].append(thing)
            elif kinds:
                self._doubts[thing] = f"it may be {_described(kinds)}"
        for kind, rivals in claims.items():
            if len(rivals) > 1:
                rivals = [each for each in rivals if self._likeness.among([kind], each)] or rivals
            for thing in claims[kind]:
                if rivals == [thing]:
                    self.found[thing] = Match(kind, kind.fresh)
                else:
                    others = some_of(each.name for each in rivals if each is not thing)
                    self._doubts[thing] = f"{_described([kind])} fits {others} as well"

    def _by_name(self, kinds: Sequence[Kind]) -> Callable[[Thing], list[Kind]]:
        return self._answering(kinds, lambda kind: [kind.piece_name])

    def _by_label(self, kinds: Sequence[Kind]) -> Callable[[Thing], list[Kind]]:
        """The palette may list a piece under another name than its own."""
        return self._answering(kinds, lambda kind: [slot.label for slot, _ in kind.definitions])

    def _answering(
        self, kinds: Sequence[Kind], names: Callable[[Kind], list[str]]
    ) -> Callable[[Thing], list[Kind]]:
        index = self._index
        found: dict[Thing, list[Kind]] = collections.defaultdict(list)
        for kind in kinds:
            for name in names(kind):
                for counter in index.counters_named(name):
                    found[counter].append(kind)
                if marker := index.markers.get(name):
                    found[marker].append(kind)
        return lambda thing: found.get(thing, [])

    def _by_spelling(self, kinds: Sequence[Kind]) -> Callable[[Thing], list[Kind]]:
        """With other punctuation, or as the name of the piece's image file."""
        found = _grouped(
            kinds, lambda kind: [slug(name) for name in (kind.piece_name, *_stems(kind))]
        )

        def of(thing: Thing) -> list[Kind]:
            aliases = thing.aliases if isinstance(thing, Marker) else thing.unit.aliases
            names = (thing.id, thing.name, *aliases)
            return [kind for name in names if slug(name) for kind in found.get(slug(name), [])]

        return of

    def _by_picture(self, kinds: Sequence[Kind]) -> Callable[[Thing], list[Kind]]:
        return lambda thing: self._likeness.among(kinds, thing)


def matches_of(project: Project, reading: Reading, table: Into) -> Matches:
    index, gone, removed = project.index, list[Kind](), set[str | None]()
    if any(each.action == "remove" and not each.in_ for each in index.pack.errata):
        printed = Index(load_pack(project.folder, as_printed=True)[0] or index.pack)
        before = Matches(reading, printed, table, Likeness(None)).found
        kept = {*index.counters, *index.markers}
        gone = [
            match.kind
            for thing, match in before.items()
            if isinstance(thing, Counter) and thing not in kept
        ]
        removed = {each.unit for each in table.pieces if printed.counter(each.unit)}
    matches = Matches(reading, index, table, Likeness(project), gone)
    matches.faults = [each for each in matches.faults if each.subject not in removed]
    return matches


def _fits(choice: PieceChoice, kind: Kind) -> bool:
    slots = [slot for slot, _ in kind.definitions] or [kind.example]
    names = (kind.piece_name, *(slot.label for slot in slots))
    return (
        bool(choice.piece or choice.id or choice.pictures)
        and (not choice.piece or name_key(choice.piece) in map(name_key, names))
        and (not choice.id or any(slot.gpid == choice.id for slot in slots))
        and (choice.pictures is None or choice.pictures in kind.pictured)
    )


def _distinct(kinds: Iterable[Kind]) -> list[Kind]:
    """Without those that are only another's back, or a look that it takes in a set-up."""
    listed = list(dict.fromkeys(kinds))
    listed = [kind for kind in listed if kind.definitions] or listed
    backs = {face for kind in listed for face in kind.faces[1:]}
    return [kind for kind in listed if len(kind.faces) != 1 or kind.faces[0] not in backs]


def _grouped(kinds: Iterable[Kind], keys: Callable[[Kind], list[str]]) -> dict[str, list[Kind]]:
    groups = collections.defaultdict(list)
    for kind in kinds:
        for key in keys(kind):
            groups[key].append(kind)
    return groups


def _stems(kind: Kind) -> list[str]:
    return [PurePosixPath(image).stem for images in kind.pictured for image in images]


def _described(kinds: Sequence[Kind]) -> str:
    pieces = [(kind, slot) for kind in kinds for slot in kind.variants or [kind.fresh]]
    parts = [
        f'the piece "{kind.piece_name}" (id {tidy(slot.gpid) or "none"}, in {kind.group})'
        for kind, slot in pieces[:_LISTED]
    ]
    more = [f"{len(pieces) - _LISTED} more"] if len(pieces) > _LISTED else []
    return " or ".join(parts + more)
