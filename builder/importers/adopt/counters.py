"""A module's pieces as the pack's counters and markers: one for each name and look."""

import collections
import statistics
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from builder.importers.adopt.looks import Coat, Face, Look, Painter
from builder.importers.adopt.naming import Ids, Names, name_from
from builder.importers.adopt.openings import Opening
from builder.importers.adopt.parts import enclosing, field, slots_with_elements, traits_of
from builder.importers.adopt.saved import Standing
from builder.model.game import Marker
from builder.model.names import slug
from builder.model.setups import Entry
from builder.model.units import Formation, Unit
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_boards import class_of
from builder.vassal.foreign_pieces import Slot

_UNLISTED = "Pieces of the set-ups"
_TURNED = "Its other face is taken for a step loss."


@dataclass(eq=False)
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

    @property
    def is_marker(self) -> bool:
        return self.is_card or not self.is_seen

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
                kind, _ = self._find(slot, group)
                if deck is not None or class_of(element) == "CardSlot":
                    self._take_for_card(kind, slot)
        for opening in openings:
            self._meet(opening.pieces)

    def entry(self, piece: Standing) -> Entry:
        kind, face = self._find(piece.slot)
        if kind.is_marker:
            face_down = kind.is_card and not piece.pile and _is_masked(piece.slot)
            return Entry(marker=kind.name, face_down=face_down)
        return Entry(unit=kind.name, losses=face)

    def _meet(self, pieces: Iterable[Standing]) -> None:
        """A counter that comes twice in one start becomes generic."""
        counts: collections.Counter[Kind] = collections.Counter()
        for piece in pieces:
            kind, _ = self._find(piece.slot)
            counts[kind] += 1
            kind.generic |= counts[kind] > 1
            if piece.pile or _is_masked(piece.slot):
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

    def _find(self, slot: Slot, group: str = "") -> tuple[Kind, int]:
        """The kind, and the number of the face that the piece shows."""
        painter, name = self._painter, self._name(slot)
        is_seen = not painter.is_blank(slot)
        look = painter.look(slot) if is_seen else ()
        front = painter.face(look)
        key = (name, front.digest if front else (is_seen, look))
        if key not in self._known:
            back = front and (turned := painter.back(slot)) and painter.face(turned)
            faces = tuple(dict.fromkeys(face for face in (front, back) if face))
            first = self._first_looks.setdefault(name, look) if is_seen else look
            differences = (PurePosixPath(coat.image).stem for coat in look if coat not in first)
            unique = self._names.new(name, ", ".join(differences)[:60])
            kind = Kind(unique, group or self._groups.get(slot.gpid, _UNLISTED), faces)
            kind.is_seen = is_seen
            self.kinds.append(kind)
            self._known[key] = (kind, 0)
            for number, face in enumerate(faces):
                self._known.setdefault((name, face.digest), (kind, number))
        return self._known[key]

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

    def formations(self) -> Iterator[Formation]:
        """One for each tab of the palette, each deck, and each map's at-start stacks."""
        groups: dict[str, list[Unit]] = {}
        for kind in (each for each in self.kinds if not each.is_marker):
            groups.setdefault(kind.group, []).append(
                Unit(
                    name=kind.name,
                    id=slug(kind.name) if kind.generic else "",
                    generic=kind.generic,
                    inferred=_TURNED if len(kind.faces) > 1 else None,
                )
            )
        ids, names = Ids("group"), Names()
        for group, units in groups.items():
            name = names.new(group)
            yield Formation(id=ids.new(name), name=name, units=tuple(units))


def _is_masked(slot: Slot) -> bool:
    return any(field(mask.state, 0) not in ("", "null") for mask in traits_of(slot, "obs"))
