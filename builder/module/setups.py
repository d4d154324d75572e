"""Each scenario's opening as a saved game, and the menu that lists them."""

from collections.abc import Iterable, Iterator, Sequence

from builder.module import names, signals
from builder.module.moulds import Cast, Spot
from builder.module.opening import Opening
from builder.module.text import caption
from builder.resolve.start import Start
from builder.vassal.components import Component, Part, set_board, set_property
from builder.vassal.piece import Stack


def setup_file(start: Start) -> str:
    return f"setups/{start.id}.vsav"


def commands(opening: Opening) -> Iterator[str]:
    yield from piece_commands(opening.casts)
    start = opening.start
    yield set_board(names.MAP, start.grid.board.id)
    for map_ in (names.TO_DO, names.SCHEDULE):
        yield set_board(map_, start.id)
    for map_ in (names.BOXES, names.TRACKS):
        yield set_board(map_, map_)
    yield from (set_property(*pair) for pair in opening.properties.items())


def piece_commands(casts: Iterable[Cast]) -> Iterator[str]:
    """The pieces, then their stacks. In a stack the piece listed first lies on top."""
    stacks: dict[tuple[Spot, str], list[str]] = {}
    for cast in casts:
        yield cast.command()
        if cast.mould.stacks:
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
