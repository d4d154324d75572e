"""What cards, reports and help pages say about pieces, places and events. All of it is HTML."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from builder.model.events import Delay
from builder.model.index import Index
from builder.model.names import counted
from builder.model.scenarios import Outcome
from builder.resolve.start import Happening, Placed, Start
from builder.vassal.text import html


def sentences(parts: Iterable[str | None]) -> str:
    whole = (part[0].upper() + part[1:] for part in parts if part)
    return " ".join(part if part.endswith((".", "?", "!")) else f"{part}." for part in whole)


def roll_call(index: Index, pieces: Sequence[Placed]) -> str:
    """The pieces as their line lists them: a formation by its name, copies by their number."""
    parts = []
    for _, grouped in itertools.groupby(pieces, key=lambda piece: id(piece.entry)):
        first, *others = grouped
        formation = index.formations.get(first.entry.formation) if first.entry else None
        if formation and others:
            parts.append(f"{html(formation.name)} ({counted(len(others) + 1, 'unit')})")
        else:
            copies = f"{len(others) + 1} × " if others else ""
            losses = f" (−{first.losses})" if first.losses else ""
            parts.append(f"{copies}{html(first.name)}{losses}")
    return ", ".join(parts)


def remarks(happening: Happening) -> list[str]:
    own = (happening.event.text, happening.event.note)
    return list(dict.fromkeys((*(html(each) for each in own if each), *notes(happening.pieces))))


def notes(pieces: Sequence[Placed]) -> Iterator[str]:
    """A note on only one of several pieces follows its name."""
    noted: dict[str, list[str]] = {}
    for piece in pieces:
        for note in piece.notes:
            noted.setdefault(note, []).append(piece.name)
    for note, owners in noted.items():
        alone = len(set(owners)) == 1 and len(owners) < len(pieces)
        yield html(f"{owners[0]}: {note}" if alone else note)


def terms(start: Start, happening: Happening) -> Iterator[str]:
    """When the event happens, if not simply on its turn."""
    event, last = happening.event, happening.turns[-1]
    if option := next((each for each in start.options if each.id == happening.option), None):
        yield f"Option: {html(option.title)}"
    if happening.trigger:
        yield f"Condition: {html(happening.trigger.text)}"
    if wait := _wait(event.delay):
        yield f"Comes {wait} later"
    if event.phase:
        yield f"Phase: {html(event.phase)}"
    if event.grace:
        yield f"May take {counted(event.grace, 'more game turn')}"
    if event.optional:
        yield "Optional"
    if happening.forced:
        yield f"On {html(happening.forced.name)} at the latest"
    elif len(happening.turns) > 1 and (event.until or not event.conditional):
        times = f" ({html(', '.join(event.times))})" if event.times else ""
        yield f"{'Open' if event.conditional else 'Repeats'} until {html(last.name)}{times}"


def _wait(delay: Delay | None) -> str:
    spans = ((delay.game_turns, "game turn"), (delay.player_turns, "player turn")) if delay else ()
    return " and ".join(counted(count, noun) for count, noun in spans if count)


def sequel(index: Index, outcome: Outcome) -> str:
    following = index.scenarios.get(outcome.next)
    if following:
        return f"Next battle: <b>{html(following.title)}</b>"
    return "The campaign ends" if outcome.ends else ""
