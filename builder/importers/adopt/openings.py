"""The ways in which a module's game can start: its saved set-ups, and its at-start stacks."""

import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from builder.diagnostics import InputError
from builder.files.xml import Element
from builder.importers.adopt.naming import Ids, Names, name_from
from builder.importers.adopt.parts import Window, elements, slots_with_elements, whole, windows_of
from builder.importers.adopt.pictures import Pictures
from builder.importers.adopt.saved import (
    Laid,
    Pile,
    SavedGame,
    Standing,
    boards_chosen,
    boards_on,
    read_setup,
)
from builder.importers.adopt.surface import Panel, Surface
from builder.model.names import slug
from builder.model.polygons import Point
from builder.vassal.decks import KEY_COMMANDS, key_command
from builder.vassal.foreign import ForeignModule, PredefinedSetup
from builder.vassal.foreign_boards import class_of
from builder.vassal.sequence import encode

NEW_GAME = "New game"
_FACE_UP = ("Never", "MenuDefaultUp")


class Opening(NamedTuple):
    title: str
    # None where the module has no set-ups.
    setup: PredefinedSetup | None
    # One for each window, in the module's order.
    surfaces: tuple[Surface, ...]
    # From the bottom up.
    pieces: tuple[Standing, ...]
    piles: tuple[Pile, ...]
    # None for a start that has only the at-start stacks.
    game: SavedGame | None = None

    @property
    def menus(self) -> tuple[str, ...]:
        return self.setup.menus if self.setup else ()


class Openings:
    def __init__(self, module: ForeignModule, pictures: Pictures) -> None:
        self._module, self._pictures = module, pictures
        self.windows = windows_of(module)
        self.surface = functools.cache(self._surface)
        self.usual = [_usual_boards(window) for window in self.windows]
        self._locations: dict[int, dict[str, Point]] = {}
        # Each names a set-up, and why it cannot be read.
        self.unread: list[tuple[str, str]] = []
        self.all = [opening for setup in module.setups for opening in self._of(setup)]
        self.all = self.all or list(self._fresh(NEW_GAME, None))

    def named(self) -> Iterator[tuple[str, str, Opening]]:
        """Each with the id and the title of its scenario."""
        ids, titles = Ids("start"), Names()
        for opening in self.all:
            title = titles.new(opening.title, *opening.menus[::-1])
            # An id that starts with a digit passes for a section number, and shows in the menu.
            yield ids.new(f"start {title}" if slug(title)[0].isdigit() else title), title, opening

    @property
    def usual_surfaces(self) -> tuple[Surface, ...]:
        return self._surfaces(self.usual)

    def new_game(self, surfaces: Sequence[Surface]) -> Opening:
        return Opening(NEW_GAME, None, tuple(surfaces), *self._at_start(surfaces))

    def _surface(self, number: int, boards: tuple[Laid, ...]) -> Surface:
        return Surface(self.windows[number], boards, self._pictures)

    def _of(self, setup: PredefinedSetup) -> Iterator[Opening]:
        title = name_from(setup.name)
        if not setup.file:
            yield from self._fresh(title, setup)
            return
        try:
            game = read_setup(self._module, setup.file)
        except InputError as error:
            self.unread.append((title, str(error)))
            return
        chosen = [boards_on(window, game) for window in self.windows]
        surfaces = self._surfaces(
            [own or usual for own, usual in zip(chosen, self.usual, strict=True)]
        )
        stacks, piles = self._at_start(surfaces) if game.lacks_stacks else ((), ())
        yield Opening(title, setup, surfaces, (*game.standing, *stacks), game.piles + piles, game)

    def _fresh(self, title: str, setup: PredefinedSetup | None) -> Iterator[Opening]:
        """Where the players choose the first window's board, there is a start for each."""
        usual = self.usual
        choices = [(title, usual)]
        if self.windows and len(self.windows[0].boards) > 1 and not _preset(self.windows[0]):
            choices = [
                (name_from(f"{title}: {board.name}"), [(Laid(board.name),), *usual[1:]])
                for board in self.windows[0].boards
            ]
        for name, boards in choices:
            surfaces = self._surfaces(boards)
            yield Opening(name, setup, surfaces, *self._at_start(surfaces))

    def _surfaces(self, boards: Sequence[tuple[Laid, ...]]) -> tuple[Surface, ...]:
        return tuple(self.surface(number, laid) for number, laid in enumerate(boards))

    def _at_start(
        self, surfaces: Sequence[Surface]
    ) -> tuple[tuple[Standing, ...], tuple[Pile, ...]]:
        """The pieces of the at-start stacks and the decks, and those decks."""
        places = {
            stack: (surface.window.ids[1], *spot)
            for surface in surfaces
            for stack in elements(surface.window.element, "SetupStack", "DrawPile")
            if (spot := self._spot(stack, surface))
        }
        piles = {
            stack: Pile(_deck_attributes(stack), *place, stack.get("faceDown") not in _FACE_UP)
            for stack, place in places.items()
            if class_of(stack) == "DrawPile"
        }
        pieces = (
            Standing(slot, *places[stack], piles.get(stack), stack)
            for slot, element in slots_with_elements(self._module)
            for stack in element.iterancestors()
            if stack in places and slot.piece
        )
        return tuple(pieces), tuple(piles.values())

    def _spot(self, stack: Element, surface: Surface) -> tuple[int, int] | None:
        """None for a stack of a board that is not in use."""
        owner = stack.get("owningBoard", "<any>")
        panels = [each for each in surface.panels if owner in (each.board.name, "<any>")]
        if not panels and owner != "<any>":
            return None
        point: Point = (whole(stack.get("x")), whole(stack.get("y")))
        if panels and stack.get("useGridLocation") == "true":
            point = self._named(panels[0]).get(stack.get("location", ""), point)
        left, top = surface.window.edge if owner == "<any>" else panels[0].corner
        return left + int(point[0]), top + int(point[1])

    def _named(self, panel: Panel) -> dict[str, Point]:
        if id(panel.board) not in self._locations:
            self._locations[id(panel.board)] = panel.locations()
        return self._locations[id(panel.board)]


def _deck_attributes(deck: Element) -> dict[str, str]:
    own, *commands = (
        {str(key): str(value) for key, value in each.items()}
        for each in (deck, *elements(deck, "DeckGlobalKeyCommand"))
    )
    return own | {KEY_COMMANDS: encode(map(key_command, commands), ",")}


def _preset(window: Window) -> tuple[Laid, ...]:
    known = {board.name for board in window.boards}
    chosen = (
        boards_chosen((each.text or "").strip())
        for each in elements(window.picker.element, "setup")
    )
    return tuple(
        laid for _, boards in filter(None, chosen) for laid in boards if laid.name in known
    )


def _usual_boards(window: Window) -> tuple[Laid, ...]:
    return _preset(window) or tuple(Laid(board.name) for board in window.boards[:1])
