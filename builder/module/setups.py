"""Each scenario's opening as a saved game, and the menu that lists them."""

import functools
import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from builder.art.cache import Cache
from builder.module import names, signals
from builder.module.asides import map_name
from builder.module.moulds import Cast, Spot
from builder.module.opening import Opening
from builder.module.text import caption
from builder.resolve.start import Start
from builder.vassal.components import Component, Part, set_board, set_property
from builder.vassal.decks import STACKS_ARE_PLACED
from builder.vassal.metadata import Metadata
from builder.vassal.piece import Stack
from builder.vassal.save import Save


def setup_file(start: Start) -> str:
    return f"setups/{start.id}.vsav"


def saves(openings: Sequence[Opening], module: Metadata, cache: Cache | None) -> list[bytes]:
    """Spelling and packing a set-up is most of a build, so one that has not changed is reused."""
    recipes = [_recipe(opening, module) if cache else "" for opening in openings]
    known = [cache.get(recipe) if cache else None for recipe in recipes]
    # Packing lets go of the interpreter, so one save is packed while the next is spelled.
    with ThreadPoolExecutor(2) as pool:
        packed = list(
            pool.map(
                lambda each, data: data or Save.of(commands(each), module).encode(), openings, known
            )
        )
    for recipe, old, data in zip(recipes, known, packed, strict=True):
        if cache and old is None:
            cache.put(recipe, data)
    return packed


def _recipe(opening: Opening, module: Metadata) -> str:
    start = opening.start
    pieces = [(cast.mould.recipe, *cast[1:]) for cast in opening.casts]
    boards = list(board_commands(start))
    return json.dumps((_code(), repr(module), boards, opening.properties, opening.decks, pieces))


@functools.cache
def _code() -> str:
    """A digest of the code that turns an opening into a file."""
    package = Path(__file__).parent.parent
    files = (
        file for name in ("module", "vassal", "files") for file in (package / name).glob("*.py")
    )
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()


def commands(opening: Opening) -> Iterator[str]:
    yield from piece_commands(opening.casts)
    for pile in opening.decks:
        members = [cast.piece_id for cast in opening.casts if cast.deck == pile.type.name]
        yield pile.command(reversed(members))
    if opening.decks:
        yield STACKS_ARE_PLACED
    yield from board_commands(opening.start)
    yield from (set_property(*pair) for pair in opening.properties.items())


def board_commands(start: Start) -> Iterator[str]:
    yield set_board(names.MAP, start.grid.board.id)
    for map_ in (names.TO_DO, names.SCHEDULE):
        yield set_board(map_, start.id)
    yield set_board(names.BOXES, names.BOXES)
    yield set_board(names.TRACKS, names.TRACKS)
    for window, grid in start.windows.items():
        yield set_board(map_name(window), grid.board.id)


def piece_commands(casts: Iterable[Cast]) -> Iterator[str]:
    """The pieces, then their stacks. In a stack the piece listed first lies on top."""
    stacks: dict[tuple[Spot, str], list[str]] = {}
    for cast in casts:
        yield cast.command()
        if cast.mould.stacks and not cast.deck:
            stacks.setdefault((cast.spot, cast.mould.layer), []).append(cast.piece_id)
    for (spot, layer), members in stacks.items():
        id_, level = f"stack.{members[0]}", signals.LAYERS.index(layer)
        yield Stack(id_, *spot, tuple(reversed(members)), level).encode()


def setup_menu(starts: Sequence[Start]) -> Iterator[Component]:
    groups: dict[str | None, list[Component]] = {}
    for start in starts:
        name = caption(title_of(start))
        entry = Part.SETUP(name=name, file=setup_file(start), useFile=True, isMenu=False)
        groups.setdefault(start.scenario.group, []).append(entry)
    for group, entries in groups.items():
        yield from [Part.SETUP(*entries, name=caption(group), isMenu=True)] if group else entries


def title_of(start: Start) -> str:
    """With its id, where that is a section's number."""
    return f"{start.id}: {start.title}" if start.id[0].isdigit() else start.title
