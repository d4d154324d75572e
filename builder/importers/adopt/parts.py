"""Finding a module's components, and reading their fields."""

from collections.abc import Iterator
from typing import NamedTuple

from builder.files.xml import Element
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_boards import ForeignBoard, class_of
from builder.vassal.foreign_pieces import Slot
from builder.vassal.piece import Trait
from builder.vassal.sequence import decode

_LARGEST = 99_999


class Window(NamedTuple):
    """A map window."""

    name: str
    # What a saved game may call it: its name, and the number that old ones use.
    ids: tuple[str, str]
    # The blank pixels to the left of its boards, and above them.
    edge: tuple[int, int]
    boards: tuple[ForeignBoard, ...]
    element: Element
    # The window whose boards this one shows, if not its own.
    lender: "Window | None" = None

    @property
    def picker(self) -> "Window":
        return self.lender or self


def elements(root: Element, *classes: str) -> Iterator[Element]:
    return (each for each in root.iter() if class_of(each) in classes)


def enclosing(element: Element, class_: str) -> Element | None:
    return next((each for each in element.iterancestors() if class_of(each) == class_), None)


def slots_with_elements(module: ForeignModule) -> Iterator[tuple[Slot, Element]]:
    return zip(module.slots, elements(module.root, "PieceSlot", "CardSlot"), strict=True)


def windows_of(module: ForeignModule) -> list[Window]:
    holders = (
        each
        for each in module.root.iter()
        for child in each
        if class_of(child).endswith("BoardPicker")
    )
    windows = [
        Window(
            map_.name,
            (map_.name, f"Map{number}"),
            (max(0, whole(element.get("edgeWidth"))), max(0, whole(element.get("edgeHeight")))),
            map_.boards,
            element,
        )
        for number, (map_, element) in enumerate(zip(module.maps, holders, strict=True))
    ]
    named = {window.name: window for window in reversed(windows) if window.name}
    return [
        window._replace(boards=lender.boards, edge=lender.edge, lender=lender) if lender else window
        for window in windows
        for lender in [named.get(window.element.get("useBoards", ""))]
    ]


def field(text: str, number: int) -> str:
    """One field of a trait's type or state. Old traits lack the later ones."""
    fields = decode(text, ";")
    return fields[number] if number < len(fields) else ""


def traits_of(slot: Slot, *kinds: str) -> Iterator[Trait]:
    return (trait for trait in slot.traits if trait.kind in kinds)


def whole(text: str | None, default: int = 0) -> int:
    try:
        return max(-_LARGEST, min(_LARGEST, int(text or "")))
    except ValueError:
        return default
