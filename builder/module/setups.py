"""The menu of scenarios, each of which is a saved game in the module."""

from collections.abc import Iterator, Sequence

from builder.resolve.start import Start
from builder.savegame.set_up import setup_file
from builder.vassal.components import Component, Part
from builder.vassal.text import caption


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
