"""A counter is in one place at a time: set up, or arriving, and only then withdrawn."""

from collections.abc import Iterator

from builder.checks.check import Fault, error
from builder.checks.survey import Survey
from builder.checks.wording import line_of, whereabouts
from builder.resolve.start import Happening, Placed, Start


@error("""
    @@ lines
    - {at: W0506, units: [1/12 Inf Bn]}
    + {at: W0506, units: [3/12 Inf Bn]}
""")
def unit_placed_twice(survey: Survey) -> Iterator[Fault]:
    """A set-up lists one counter twice. Lines of two different options may share a counter."""
    for start in survey.deployments:
        first: dict[str, Placed] = {}
        for piece in start.placements:
            other = first.setdefault(piece.id, piece)
            if other is not piece and piece.id == piece.original and not _rivals(piece, other):
                message = (
                    f"{piece.name} is set up {whereabouts(piece)}, "
                    f"and also {whereabouts(other)} on {line_of(other.source, piece.source)}"
                )
                yield Fault(piece.source, piece.name, message, rule=piece.rule)


def _rivals(one: Placed, other: Placed) -> bool:
    return bool(one.option and other.option and one.option != other.option)


@error("""
    @@ events
    - {turn: Jun 17 PM, at: W0105, units: [1/12 Inf Bn]}
    + {turn: Jun 17 PM, at: W0105, units: [3/12 Inf Bn]}
""")
def unit_set_up_and_arriving(survey: Survey) -> Iterator[Fault]:
    """A counter of the set-up also arrives. One that comes back needs `returns: true`."""
    for start in survey.timelines:
        set_up = {piece.id: piece for piece in reversed(start.placements)}
        for happening, piece in _unique_pieces(start, "arrive"):
            other = set_up.get(piece.id)
            if other and not happening.event.returns and not _rivals(piece, other):
                message = (
                    f"{piece.name} arrives on {happening.turn.name}, but is set up "
                    f"{whereabouts(other)} on {line_of(other.source, piece.source)}"
                )
                yield Fault(piece.source, piece.name, message, rule=piece.rule)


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
    for start in survey.timelines:
        arrived: dict[str, tuple[Happening, Placed]] = {}
        for happening, piece in _unique_pieces(start, "arrive"):
            earlier, other = arrived.get(piece.id, (None, piece))
            if earlier and (earlier is happening or _is_sure(earlier, happening)):
                if not happening.event.returns:
                    message = (
                        f"{piece.name} arrives on {happening.turn.name}, and also on "
                        f"{earlier.turn.name} on {line_of(other.source, piece.source)}"
                    )
                    yield Fault(piece.source, piece.name, message, rule=piece.rule)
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
    """A counter is withdrawn or released before it arrives, after it has left, or though it never
    comes.
    """
    unanchored = {each.source for each in survey.pack.schedules if not each.follows}
    for start in survey.timelines:
        yield from _absences(start, knows_set_up=start.scenario.source not in unanchored)


def _absences(start: Start, *, knows_set_up: bool) -> Iterator[Fault]:
    present = {piece.id for piece in start.placements}
    coming = {piece.id: when for when, piece in reversed(list(_unique_pieces(start, "arrive")))}
    left: dict[str, Happening] = {}
    for happening in sorted(start.events, key=lambda each: (each.turn, each.kind != "arrive")):
        for piece in happening.pieces if happening.kind != "remind" else ():
            if piece.id != piece.original:
                continue
            done = "withdrawn" if happening.kind == "withdraw" else "released"
            arrival, gone = coming.get(piece.id), left.get(piece.id)
            problem = None
            if happening.kind == "arrive":
                present.add(piece.id)
                left.pop(piece.id, None)
            elif gone and _is_sure(gone, happening):
                problem = f"but has left on {gone.turn.name}"
            elif piece.id in present:
                if happening.kind == "withdraw":
                    left[piece.id] = happening
            elif arrival and arrival.turn > (happening.forced or happening.turns[-1]):
                problem = f"but arrives only on {arrival.turn.name}"
            elif not arrival and knows_set_up and piece.entry and piece.entry.unit:
                problem = "but is neither set up nor arrives"
            if problem:
                message = f"{piece.name} is {done} on {happening.turn.name}, {problem}"
                yield Fault(piece.source, piece.name, message, rule=piece.rule)


def _unique_pieces(start: Start, kind: str) -> Iterator[tuple[Happening, Placed]]:
    for happening in start.events:
        if happening.kind == kind:
            yield from ((happening, each) for each in happening.pieces if each.id == each.original)
