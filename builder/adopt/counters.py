"""A module's pieces as the pack's counters: one for each name and look."""

import collections
import statistics
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from builder.adopt.looks import Face, Look, Painter
from builder.adopt.naming import Ids, Names, name_from
from builder.adopt.parts import enclosing, slots_with_elements
from builder.model.names import slug
from builder.model.setups import Entry
from builder.model.units import Formation, Unit
from builder.vassal.foreign import ForeignModule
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


class Counters:
    def __init__(self, module: ForeignModule, painter: Painter) -> None:
        self._painter = painter
        self._names = Names()
        self._known: dict[tuple[str, object], tuple[Kind, int]] = {}
        self._defined = {slot.gpid: slot for slot in module.slots if slot.gpid}
        self._first_looks: dict[str, Look] = {}
        self._groups: dict[str, str] = {}
        self.kinds: list[Kind] = []
        # The names of pieces that show nothing.
        self.blank: list[str] = []
        for slot, element in slots_with_elements(module):
            if slot.piece and enclosing(element, "DrawPile") is None:
                on_map = enclosing(element, "SetupStack") is not None
                headings = slot.headings[:1] if on_map else slot.headings[1:] or slot.headings
                group = self._groups[slot.gpid] = name_from(" / ".join(headings), "Pieces")
                if not self._find(slot, group):
                    self.blank.append(self._name(slot))

    def of_setup(self, slots: Iterable[Slot]) -> list[Entry | None]:
        """None for a piece that shows nothing. A counter that comes twice becomes generic."""
        found = [self._find(slot, self._groups.get(slot.gpid, _UNLISTED)) for slot in slots]
        for kind, count in collections.Counter(each[0] for each in found if each).items():
            kind.generic |= count > 1
        return [each and Entry(unit=each[0].name, losses=each[1]) for each in found]

    def _name(self, slot: Slot) -> str:
        defined = self._defined.get(slot.gpid, slot)
        images = (PurePosixPath(coat.image).stem for coat in self._painter.look(slot))
        return name_from(slot.name, defined.label, *images, *defined.headings[-1:])

    def _find(self, slot: Slot, group: str) -> tuple[Kind, int] | None:
        """The counter, and the number of the face that the piece shows."""
        painter = self._painter
        if painter.is_blank(slot):
            return None
        name, look = self._name(slot), painter.look(slot)
        front = painter.face(look)
        key = (name, front.digest if front else look)
        if key not in self._known:
            back = front and (turned := painter.back(slot)) and painter.face(turned)
            faces = tuple(dict.fromkeys(face for face in (front, back) if face))
            first = self._first_looks.setdefault(name, look)
            differences = (PurePosixPath(coat.image).stem for coat in look if coat not in first)
            kind = Kind(self._names.new(name, ", ".join(differences)[:60]), group, faces)
            self.kinds.append(kind)
            self._known[key] = (kind, 0)
            for number, face in enumerate(faces):
                self._known.setdefault((name, face.digest), (kind, number))
        return self._known[key]

    @property
    def usual_size(self) -> int | None:
        sides = [max(kind.faces[0].size) for kind in self.kinds if kind.faces]
        return max(24, min(600, statistics.median_low(sides))) if sides else None

    def formations(self) -> Iterator[Formation]:
        """One for each tab of the palette, and for each map's at-start stacks."""
        groups: dict[str, list[Unit]] = {}
        for kind in self.kinds:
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
