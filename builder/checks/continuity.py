"""The order of battle against all that the pack says of its counters, over the whole game."""

import collections
from collections.abc import Iterator

from builder.checks.check import Fault, warning
from builder.checks.entries import pieces_in_play
from builder.checks.spelling import Speller
from builder.checks.survey import Survey
from builder.checks.wording import likewise
from builder.model.calendar import Turn
from builder.model.events import Event, Schedule
from builder.model.fields import source_of
from builder.model.index import Counter, Index
from builder.model.setups import Setup
from builder.resolve.start import Placed, Start

# A pack that places less than this share of its counters is taken to be partial on purpose.
_NEARLY_ALL = 0.9

Arrivals = dict[str, list[tuple[Turn, Turn]]]


@warning("""
    @@ setups/later.yaml
      id: later
      turn: Jun 18 AM
      sections:
        - formation: 1Div
          place:
    -       - {at: W0806, units: [1 Art Bn, 3/12 Inf Bn]}
    +       - {at: W0806, units: [1 Art Bn, 2/12 Inf Bn]}
""")
def missing_arrival(survey: Survey) -> Iterator[Fault]:
    """A counter is on the map at a later date, though the master manifest before that date lacks
    it and it does not arrive in between.

    A master is a manifest that a schedule `follows`, or that has reprints. Only manifests later
    than one that a schedule follows are checked, and not their reprints.
    """
    index = survey.index
    followed = {id(index.setups.get(each.follows)) for each in index.schedules}
    masters = followed | {id(index.setups.get(each.reprint_of)) for each in index.setups}
    dated = [(turn, each) for each in index.setups if (turn := index.turn(each.turn))]
    arrivals = _arrivals(survey)
    for turn, setup in dated:
        earlier = [
            (then, each)
            for then, each in dated
            if then < turn and id(each) in masters and _same_board(index, each, setup)
        ]
        if not setup.reprint_of and any(id(each) in followed for _, each in earlier):
            then, master = max(earlier, key=lambda pair: pair[0])
            later, before = survey.manifest(setup), survey.manifest(master)
            known = {piece.id for piece in before.placements} | survey.misspelt
            yield from _from_nowhere(later, master.id, known, (then, turn), arrivals)


def _same_board(index: Index, one: Setup, other: Setup) -> bool:
    return index.grid(one.board) is index.grid(other.board)


def _arrivals(survey: Survey) -> Arrivals:
    """For each counter, the first and last turn of each event of a schedule that may bring it."""
    index = survey.index
    found: Arrivals = {}
    for each, event in survey.events:
        if isinstance(each.holder, Schedule) and event.kind == "arrive":
            for piece in each.pieces:
                found.setdefault(piece.id, []).append(_span(index, event))
    return found


def _span(index: Index, event: Event) -> tuple[Turn, Turn]:
    first = index.turn(event.turn) or index.turns[0]
    last = index.turn(event.forced) or index.turn(event.until) or index.turns[-1]
    return first, last if event.conditional else first


def _from_nowhere(
    later: Start, master: str, known: set[str], between: tuple[Turn, Turn], arrivals: Arrivals
) -> Iterator[Fault]:
    on_map = [p for p in later.placements if p.id == p.original and not p.where.is_put_away]
    strangers = [
        piece
        for piece in on_map
        if piece.id not in known
        and not any(
            first <= between[1] and between[0] <= last for first, last in arrivals.get(piece.id, ())
        )
    ]
    for subject, pieces in _by_formation(strangers, on_map).items():
        piece, *others = pieces
        message = (
            f'{piece.name} is on the map on {between[1].name}, though "{master}" lacks it '
            "and it does not arrive in between"
        )
        hint = likewise([each.name for each in others])
        yield Fault(piece.source, subject, message, hint, piece.rule)


def _by_formation(some: list[Placed], all_: list[Placed]) -> dict[str, list[Placed]]:
    """The pieces by the largest formation that has no others, and else by their entries."""

    def sizes(pieces: list[Placed]) -> collections.Counter[str]:
        lineages = (piece.counter.lineage for piece in pieces if piece.counter)
        return collections.Counter(each.id for lineage in lineages for each in lineage)

    part, whole = sizes(some), sizes(all_ if some else [])
    groups: dict[str, list[Placed]] = {}
    for piece in some:
        lineage = reversed(piece.counter.lineage if piece.counter else ())
        own = (piece.entry and piece.entry.formation) or piece.name
        subject = next((f.id for f in lineage if 1 < part[f.id] == whole[f.id]), own)
        groups.setdefault(subject, []).append(piece)
    return groups


@warning("""
    @@ events
      {turn: Jun 17 PM, at: E1805, units: [{formation: 71Rgt}]}
    + {turn: Jun 18 AM, at: W0105, units: [3/12 Inf Bn]}
""")
def unused_counter(survey: Survey) -> Iterator[Fault]:
    """No line sets the counter up or brings it in, though lines do so for nine in ten counters.

    A line has probably been dropped. A counter that is meant to stay out goes in a box with the
    role `unused`.
    """
    placed = _mentions(survey)
    unique = [counter for counter in survey.index.counters if not counter.unit.generic]
    unused = [counter for counter in unique if counter.id not in placed]
    if len(unique) - len(unused) >= _NEARLY_ALL * len(unique):
        for counter in (each for each in unused if each.id not in survey.misspelt):
            source = source_of(counter.name, counter.unit.source)
            yield Fault(source, counter.name, f"{counter.name} is never set up and never arrives")


@warning("""
    @@ counters
    - {name: 7 Gaurds Bn, nation: Blueland, type: Inf, size: Bn}
    @@ second scenario
    - sections: [{formation: 7Div, place: [{at: W0905, units: [7 Gaurds Bn]}]}]
    + sections: [{formation: 7Div, place: [{at: W0905, units: [7 Guards Bn]}]}]
""")
def look_alike_counters(survey: Survey) -> Iterator[Fault]:
    """Two counters of one side, type and size have names one typing slip apart, and are never in
    play together: they may be one counter. One is reported if only one manifest or list has it.

    A line that gives such a name without a counter to match is an `unknown-unit`.
    """
    index = survey.index
    mentions = _mentions(survey)
    rare = [each for each in index.counters if len(mentions.get(each.id, ())) == 1]
    rare = [each for each in rare if not (each.unit.unnamed or each.unit.generic)]
    together = [_in_play(start) for start in (*survey.manifests, *survey.timelines)] if rare else []
    fullest = max(together, key=len, default=set())
    rare = [each for each in rare if each.id not in fullest]
    kinds = {_kind(each) for each in rare}
    alike = (each for each in index.counters if _kind(each) in kinds)
    speller = Speller(each.name for each in alike)
    for counter in rare:
        for name in speller.one_slip_from(counter.name):
            other = index.counter(name, counter.side)
            if other and other.id in mentions and _may_be_one(counter, other, together):
                message = f"{counter.name} is one slip from {other.name}, and never in play with it"
                hint = "if they are one counter, make one name an alias, or write an erratum"
                yield Fault(source_of(counter.name), counter.name, message, hint)
                break


def _kind(counter: Counter) -> object:
    return counter.side, id(counter.type), id(counter.size)


def _may_be_one(counter: Counter, other: Counter, together: list[set[str]]) -> bool:
    if _kind(counter) != _kind(other) or other.unit.generic:
        return False
    return not any(counter.id in ids and other.id in ids for ids in together)


def _in_play(start: Start) -> set[str]:
    return {piece.id for piece in pieces_in_play(start)}


def _mentions(survey: Survey) -> dict[str, set[str]]:
    """For each counter, the ids of the manifests, schedules and scenarios that place it.

    A reprint counts as its master.
    """
    found: dict[str, set[str]] = {}
    for each in survey.lines:
        if not isinstance(each.line, Event) or each.line.kind == "arrive":
            holder = getattr(each.holder, "reprint_of", None) or each.holder.id
            for piece in each.pieces:
                found.setdefault(piece.original, set()).add(holder)
    return found
