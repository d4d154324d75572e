"""A module's pieces as the pack's counters and markers: one for each name and look."""

import collections
import statistics
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from dataclasses import field as made_by
from pathlib import PurePosixPath

from builder.importers.adopt.factors import factors_of
from builder.importers.adopt.looks import Coat, Face, Look, Painter
from builder.importers.adopt.naming import Ids, Names, name_from, tidy
from builder.importers.adopt.openings import Opening
from builder.importers.adopt.parts import enclosing, field, slots_with_elements, traits_of
from builder.importers.adopt.saved import Standing
from builder.importers.adopt.sides import Allegiance, Sides
from builder.importers.adopt.staleness import agree
from builder.model.game import Marker
from builder.model.into import PieceChoice
from builder.model.names import slug
from builder.model.setups import Entry
from builder.model.units import Formation, Unit
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_boards import class_of
from builder.vassal.foreign_pieces import Slot

_UNLISTED = "Pieces of the set-ups"
_TURNED = "Its other face is taken for a step loss."


@dataclass(eq=False, kw_only=True)
class Kind:
    name: str
    group: str
    # Empty where the module's images cannot be read.
    faces: tuple[Face, ...]
    generic: bool = False
    # False for a piece that shows nothing.
    is_seen: bool = True
    is_card: bool = False
    card_back: Face | None = None
    # What the module calls it, which other kinds may share.
    piece_name: str = ""
    # The module's pieces that show one of its faces, each with that face's number.
    definitions: list[tuple[Slot, int]] = made_by(default_factory=list)
    # Those of them that a palette offers with their front up.
    offered: list[Slot] = made_by(default_factory=list)
    # The piece in which it was first met.
    example: Slot
    # The names of the images that make its front, in each way that the module makes it.
    pictured: dict[tuple[str, ...], None] = made_by(default_factory=dict)

    @property
    def is_marker(self) -> bool:
        return self.is_card or not self.is_seen

    @property
    def fresh(self) -> Slot:
        """What a new piece of this kind is a copy of."""
        return self.offered[0] if self.offered else self.example

    @property
    def variants(self) -> list[Slot]:
        """The first of the palette's pieces, and each that looks like it but has other traits."""
        return [each for each in self.offered if each is self.fresh or not agree(each, self.fresh)]

    @property
    def key(self) -> str:
        """Its id in the pack, which no erratum changes."""
        return self.name if self.is_marker else slug(self.name)

    @property
    def pictures(self) -> tuple[Face, ...]:
        return (*self.faces, self.card_back) if self.faces and self.card_back else self.faces


class Counters:
    def __init__(
        self, module: ForeignModule, painter: Painter, openings: Iterable[Opening]
    ) -> None:
        self._painter = painter
        self._names = Names()
        self._known: dict[tuple[str, object], tuple[Kind, int]] = {}
        self._defined = {slot.gpid: slot for slot in module.slots if slot.gpid}
        self._first_looks: dict[str, Look] = {}
        self._groups: dict[str, str] = {}
        self.kinds: list[Kind] = []
        # The names of the module's pieces that show nothing.
        self.blank: list[str] = []
        for slot, element in slots_with_elements(module):
            if slot.piece is None:
                continue
            deck = enclosing(element, "DrawPile")
            on_map = enclosing(element, "SetupStack") is not None
            headings = slot.headings[:1] if on_map else slot.headings[1:] or slot.headings
            heading = " / ".join(headings) if deck is None else deck.get("name", "")
            self._groups[slot.gpid] = group = name_from(heading, "Pieces")
            if painter.is_blank(slot):
                self.blank.append(self._name(slot))
            else:
                kind, face = self.find(slot, group)
                kind.definitions.append((slot, face))
                kind.offered += [slot] * (deck is None and not on_map and not face)
                if deck is not None or class_of(element) == "CardSlot":
                    self._take_for_card(kind, slot)
        for opening in openings:
            self._meet(opening.pieces)

    def entry(self, piece: Standing) -> Entry:
        kind, face = self.find(piece.slot)
        if kind.is_marker:
            face_down = kind.is_card and not piece.pile and is_masked(piece.slot)
            return Entry(marker=kind.name, face_down=face_down)
        return Entry(unit=kind.name, losses=face)

    def _meet(self, pieces: Iterable[Standing]) -> None:
        """A counter that comes twice in one start becomes generic."""
        counts: collections.Counter[Kind] = collections.Counter()
        for piece in pieces:
            kind, _ = self.find(piece.slot)
            counts[kind] += 1
            kind.generic |= counts[kind] > 1
            if piece.pile or is_masked(piece.slot):
                self._take_for_card(kind, piece.slot)

    def _take_for_card(self, kind: Kind, slot: Slot) -> None:
        """If it has a mask, and no second face that a card would lose."""
        mask = next(traits_of(slot, "obs"), None)
        if mask and kind.is_seen and len(kind.faces) < 2 and not kind.is_card:
            back = field(mask.type, 2)
            kind.is_card, kind.card_back = True, self._painter.face((Coat(back),)) if back else None

    def _name(self, slot: Slot) -> str:
        defined = self._defined.get(slot.gpid, slot)
        images = (PurePosixPath(coat.image).stem for coat in self._painter.look(slot))
        return name_from(slot.name, defined.label, *images, *defined.headings[-1:])

    def find(self, slot: Slot, group: str = "") -> tuple[Kind, int]:
        """The kind, and the number of the face that the piece shows."""
        painter, name = self._painter, self._name(slot)
        is_seen = not painter.is_blank(slot)
        look = painter.look(slot) if is_seen else ()
        front = painter.face(look)
        key = (name, front.digest if front else (is_seen, look))
        if key not in self._known:
            back = front and (turned := painter.back(slot)) and painter.face(turned.look)
            faces = tuple(dict.fromkeys(face for face in (front, back) if face))
            first = self._first_looks.setdefault(name, look) if is_seen else look
            differences = (PurePosixPath(coat.image).stem for coat in look if coat not in first)
            unique = self._names.new(name, ", ".join(differences)[:60])
            kind = Kind(
                name=unique,
                group=group or self._groups.get(slot.gpid, _UNLISTED),
                faces=faces,
                is_seen=is_seen,
                piece_name=name,
                example=slot,
            )
            self.kinds.append(kind)
            self._known[key] = (kind, 0)
            for number, face in enumerate(faces):
                self._known.setdefault((name, face.digest), (kind, number))
        kind, number = self._known[key]
        if not number:
            kind.pictured[tuple(tidy(coat.image) for coat in look)] = None
        return kind, number

    def choices(self) -> Iterator[PieceChoice]:
        """Which piece each kind is, where the module gives several one name."""
        shared = collections.Counter(slug(kind.piece_name) for kind in self.kinds)
        for kind in self.kinds:
            if (
                max(shared[slug(kind.piece_name)], len(kind.variants)) > 1
                or kind.name != kind.piece_name
            ):
                pictures = next(iter(kind.pictured))
                yield PieceChoice(unit=kind.key, piece=kind.piece_name, pictures=pictures)

    @property
    def usual_size(self) -> int | None:
        """Cards count only where there is nothing else."""
        pictured = [kind for kind in self.kinds if kind.faces]
        counters = [kind for kind in pictured if not kind.is_card] or pictured
        sides = [max(kind.faces[0].size) for kind in counters]
        return max(24, min(600, statistics.median_low(sides))) if sides else None

    def markers(self) -> Iterator[Marker]:
        for kind in self.kinds:
            if kind.is_card:
                yield Marker(id=kind.name, name=kind.name, group=kind.group, card=True)
            elif not kind.is_seen:
                yield Marker(id=kind.name, name=kind.name, symbol="none")

    def allegiances(self, sides: Sides) -> dict[Kind, Allegiance]:
        """Those of the counters whose pieces agree on a side."""
        found = {}
        for kind in (each for each in self.kinds if not each.is_marker):
            slots = [slot for slot, _ in kind.definitions] or [
                self._defined.get(kind.example.gpid, kind.example)
            ]
            stated = [each for slot in slots if (each := sides.of(slot))]
            if len({each.nation for each in stated}) == 1:
                found[kind] = stated[0]
        return found

    def formations(self, sides: Mapping[Kind, Allegiance]) -> Iterator[Formation]:
        """One for each nation of each palette tab, deck, and map's at-start stacks."""
        groups: dict[tuple[str, str | None], list[Unit]] = {}
        for kind in (each for each in self.kinds if not each.is_marker):
            side = sides.get(kind)
            groups.setdefault((kind.group, side.nation if side else None), []).append(
                _unit(kind, side)
            )
        ids, names = Ids("group"), Names()
        for (group, nation), units in groups.items():
            name = names.new(group, nation or "")
            yield Formation(id=ids.new(name), name=name, nation=nation, units=tuple(units))


def _unit(kind: Kind, side: Allegiance | None) -> Unit:
    # A look that only a set-up has may be a weaker face, which the stated factors do not describe.
    factors = factors_of(kind.example) if kind.definitions else None
    reasons = (
        _TURNED if len(kind.faces) > 1 else None,
        side and f"Its nation is taken to be {side.nation}, since {side.reason}.",
        factors and f"It has these factors, since {factors.reason}.",
    )
    faces = factors.faces if factors else ()
    return Unit(
        name=kind.name,
        id=slug(kind.name) if kind.generic else "",
        generic=kind.generic,
        steps=len(kind.faces) if 0 < len(faces) < len(kind.faces) else None,
        factors=faces,
        inferred=" ".join(filter(None, reasons)) or None,
    )


def is_masked(slot: Slot) -> bool:
    return any(field(mask.state, 0) not in ("", "null") for mask in traits_of(slot, "obs"))
