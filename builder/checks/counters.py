"""A counter is in one place at a time: set up, or arriving, and only then withdrawn."""

from collections.abc import Iterator

from builder.checks.check import Fault, error
from builder.checks.entries import by_entry
from builder.checks.survey import Survey
from builder.checks.wording import line_of, whereabouts
from builder.model.names import counted
from builder.resolve.start import Happening, Placed, Start

Problems = Iterator[tuple[Placed, str]]


@error("""
    @@ lines
    - {at: W0506, units: [1/12 Inf Bn]}
    + {at: W0506, units: [3/12 Inf Bn]}
""")
def unit_placed_twice(survey: Survey) -> Iterator[Fault]:
    """A set-up lists one counter twice. Lines of two different options may share a counter."""
    return by_entry(each for start in survey.deployments for each in _set_up_twice(start))


def _set_up_twice(start: Start) -> Problems:
    first: dict[str, Placed] = {}
    for piece in start.placements:
        other = first.setdefault(piece.id, piece)
        if other is not piece and piece.id == piece.original and not _rivals(piece, other):
            yield piece, f"is set up {whereabouts(piece)}, and also {_where(other, piece)}"


def _where(other: Placed, piece: Placed) -> str:
    return f"{whereabouts(other)} on {line_of(other.source, piece.source)}"


def _rivals(one: Placed, other: Placed) -> bool:
    return bool(one.option and other.option and one.option != other.option)


@error("""
    @@ events
    - {turn: Jun 17 PM, at: W0105, units: [1/12 Inf Bn]}
    + {turn: Jun 17 PM, at: W0105, units: [3/12 Inf Bn]}
""")
def unit_set_up_and_arriving(survey: Survey) -> Iterator[Fault]:
    """A counter of the set-up also arrives. One that comes back needs `returns: true`."""
    return by_entry(each for start in survey.timelines for each in _set_up_and_arriving(start))


def _set_up_and_arriving(start: Start) -> Problems:
    set_up = {piece.id: piece for piece in reversed(start.placements)}
    for happening, piece in _first_arrivals(start):
        if (other := set_up.get(piece.id)) and not _rivals(piece, other):
            yield piece, f"arrives on {happening.turn.name}, but is set up {_where(other, piece)}"


@error("""
    @@ events
    - {turn: Jun 17 PM, at: W0105, units: [1 Art Bn]}
    + {turn: Jun 17 PM, at: W0105, units: [3/12 Inf Bn]}
""")
def unit_arrives_twice(survey: Survey) -> Iterator[Fault]:
    """A counter arrives when it is sure to have arrived already.

    Several conditional events may offer the same counter. One that comes back after a withdrawal
    needs `returns: true`.
    """
    return by_entry(each for start in survey.timelines for each in _arriving_twice(start))


def _arriving_twice(start: Start) -> Problems:
    arrived: dict[str, tuple[Happening, Placed]] = {}
    for happening, piece in _first_arrivals(start):
        earlier, other = arrived.get(piece.id, (None, piece))
        if earlier and (earlier is happening or _is_sure(earlier, happening)):
            before = f"{earlier.turn.name} on {line_of(other.source, piece.source)}"
            yield piece, f"arrives on {happening.turn.name}, and also on {before}"
        else:
            arrived[piece.id] = happening, piece


def _is_sure(earlier: Happening, later: Happening) -> bool:
    by_then = not earlier.conditional or (earlier.forced and earlier.forced <= later.turn)
    return bool(by_then) and earlier.option in (None, later.option)


@error("""
    @@ events
    - {turn: Jun 16 PM, kind: withdraw, units: [1 Art Bn]}
    + {turn: Jun 18 AM, kind: withdraw, units: [1 Art Bn]}
""")
def unit_not_in_play(survey: Survey) -> Iterator[Fault]:
    """A counter is withdrawn or released before it arrives, after it has left, or though it
    never comes at all.
    """
    unanchored = {each.source for each in survey.pack.schedules if not each.follows}
    return by_entry(
        each
        for start in survey.timelines
        for each in _absences(start, knows_set_up=start.scenario.source not in unanchored)
    )


def _absences(start: Start, *, knows_set_up: bool) -> Problems:
    present = {piece.id for piece in start.placements}
    coming = {piece.id: when for when, piece in reversed(list(_first_arrivals(start)))}
    left: dict[str, Happening] = {}
    for happening in sorted(start.events, key=lambda each: (each.turn, each.kind != "arrive")):
        done = "withdrawn" if happening.kind == "withdraw" else "released"
        when = f"is {done} on {happening.turn.name}"
        for piece in happening.pieces if happening.kind != "remind" else ():
            arrival, gone = coming.get(piece.id), left.get(piece.id)
            if happening.kind == "arrive":
                present.add(piece.id)
                left.pop(piece.id, None)
            elif gone and _is_sure(gone, happening):
                yield piece, f"{when}, but has left on {gone.turn.name}"
            elif piece.id in present:
                if happening.kind == "withdraw" and piece.id == piece.original:
                    left[piece.id] = happening
            elif arrival and arrival.turn > (happening.forced or happening.turns[-1]):
                yield piece, f"{when}, but arrives only on {arrival.turn.name}"
            elif knows_set_up and not arrival and _is_named(piece):
                yield piece, f"{when}, but is neither set up nor arrives"


def _is_named(piece: Placed) -> bool:
    """A formation stands for those of its units that are in play; a name is a claim."""
    return piece.id == piece.original and bool(piece.entry and piece.entry.unit)


def _first_arrivals(start: Start) -> Iterator[tuple[Happening, Placed]]:
    """The unique counters that arrive, other than to return."""
    for happening in start.events:
        if happening.kind == "arrive" and not happening.event.returns:
            yield from ((happening, each) for each in happening.pieces if each.id == each.original)


@error("""
    @@ lines
    - {at: W0506, units: [{unit: 3/12 Inf Bn, losses: 3}]}
    + {at: W0506, units: [{unit: 3/12 Inf Bn, losses: 2}]}
""")
def too_many_losses(survey: Survey) -> Iterator[Fault]:
    """A counter starts with no step left, or a leader with a loss.

    A counter has the `steps` that it, its type or its size gives, and else one for each face of
    its `factors`. With only one face given, this is a warning: the other faces may be missing.
    """
    sure: list[tuple[Placed, str]] = []
    doubtful: list[tuple[Placed, str]] = []
    for piece in (piece for each in survey.lines for piece in each.pieces if piece.losses):
        counter = piece.counter
        steps = counter.steps if counter else None
        if counter and steps is not None and piece.losses >= steps + bool(piece.where.box):
            problem = f"has {counted(steps, 'step')}, and cannot start {piece.losses} down"
            is_doubtful = steps == 1 and counter.stated_steps is None
            (doubtful if is_doubtful else sure).append((piece, problem))
    yield from by_entry(sure)
    hint = "it has one face of factors; give its other faces, or its `steps`"
    yield from (each._replace(hint=hint, severity="warning") for each in by_entry(doubtful))
