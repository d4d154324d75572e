"""Whether a slip contradicts something else in the pack, decided without the checks.

The judge reasons from the pack before the slip, and never loads the mistyped one. What is merely
unlikely, such as a unit far from its formation or a date out of sequence, is no contradiction.
"""

from collections.abc import Iterator

from slips_lines import Book, Line
from slips_planting import Slip

from builder.model.calendar import Turn
from builder.model.events import Event, Schedule
from builder.model.scenarios import Scenario
from builder.model.setups import Setup
from builder.resolve.start import Placed, Start

Reasons = Iterator[str]


def contradiction(book: Book, slip: Slip) -> str | None:
    """What the slip contradicts, in a few words."""
    judge = {
        "wrong digit in a hex": _moved,
        "wrong sheet": _moved,
        "wrong digit in a designation": _renamed,
        "doubled line": _doubled,
        "dropped line": _dropped,
        "wrong turn": _rescheduled,
    }[slip.kind]
    return next(judge(book, slip), None)


def _twins(book: Book, line: Line) -> list[Placed]:
    """The same pieces in the same place in the line's master, or in its reprints."""
    holder = line.holder
    if not isinstance(holder, Setup):
        return []
    related = [each for each in book.index.setups if each.reprint_of == holder.id]
    related += [each for each in book.index.setups if each.id == holder.reprint_of]
    own = {(piece.original, piece.where.hex, piece.attached) for piece in line.pieces}
    return [
        piece
        for setup in related
        for piece in (*book.manifests[setup.id].placements, *book.manifests[setup.id].markers)
        if (piece.original, piece.where.hex, piece.attached) in own
    ]


def _moved(book: Book, slip: Slip) -> Reasons:
    line, record = slip.line, slip.line.record
    grid = book.index.grid(line.holder.board)
    cell, was = grid.cell(slip.new), grid.cell(slip.old)
    if cell is None:
        yield "the sheet's edges"
    if cell is None or was is None or cell == was:
        return
    if _twins(book, line):
        yield "another printing of the line"
    other_bank = [each for each in grid.known(record.hexside) if each != was]
    if other_bank and grid.distance(cell, other_bank[0]) != 1:
        yield "the bridge's other hex"
    named = [each for each in book.index.places if each is book.index.places.get(record.place)]
    if named and cell not in grid.known(named[0].hexes):
        yield "the place name beside it"
    allowed = {
        near for each in (cell, *other_bank) for near in grid.within(each, record.within or 0)
    }
    for start in line.starts if not record.or_ else ():
        if was in start.play_area and allowed.isdisjoint(start.play_area):
            yield "a play area"
        sides = {piece.side for piece in line.pieces if piece.counter}
        enemies = [
            piece.cell
            for piece in start.placements
            if sides and piece.side not in sides and piece.cell and len(piece.where.allowed) == 1
        ]
        apart = record.enemy_distance or 1
        if not isinstance(record, Event) and not any(
            all(grid.distance(each, enemy) >= apart for enemy in enemies) for each in allowed
        ):
            yield "an enemy's hex"


def _renamed(book: Book, slip: Slip) -> Reasons:
    index, line = book.index, slip.line
    is_unit = any(entry.unit == slip.old for entry in line.record.units)

    def meant(name: str) -> set[str] | None:
        if is_unit:
            return {each.id for each in index.counters_named(name)} or None
        formation = index.formations.get(name)
        return {each.id for each in index.members(formation)} if formation else None

    new, old = meant(slip.new), meant(slip.old) or set()
    if new is None:
        yield "the order of battle"
    if new is None or new == old:
        return
    if _twins(book, line):
        yield "another printing of the line"
    if line.places:
        if any(piece.id in new for start in line.starts for piece in _in_play(start)):
            yield "that counter's own line"
        yield from _missed(book, line, old & line.counters)


def _doubled(book: Book, slip: Slip) -> Reasons:
    if slip.line.places and slip.line.counters:
        yield "the line's first copy"
    if _twins(book, slip.line):
        yield "another printing of the line"


def _dropped(book: Book, slip: Slip) -> Reasons:
    line = slip.line
    if _twins(book, line):
        is_reprint = isinstance(line.holder, Setup) and line.holder.reprint_of
        yield "the master manifest" if is_reprint else "a reprint"
    if line.places:
        yield from _missed(book, line, line.counters)


def _missed(book: Book, line: Line, counters: set[str]) -> Reasons:
    """What expects these counters to have come by this line."""
    if any(book.sources[each] == {line.position} for each in counters):
        yield "the order of battle"
    for start in line.starts:
        for happening in start.events:
            named = {each.id for each in happening.pieces if each.entry and each.entry.unit}
            if happening.kind in ("withdraw", "release") and named & counters:
                yield "a withdrawal or release"
    if came := _date_in_history(book, line):
        later = next((each for each in _history(book) if each.turns[0] > came), None)
        if later and counters & _on_map(later):
            yield "a later manifest"


def _rescheduled(book: Book, slip: Slip) -> Reasons:
    index, line, event = book.index, slip.line, slip.line.record
    new, old = index.turn(slip.new), index.turn(slip.old)
    if new is None:
        yield "the calendar"
    if new is None or old is None or not isinstance(event, Event):
        return
    if any(end < new for name in (event.until, event.forced) if (end := index.turn(name))):
        yield "its own last turn"
    if isinstance(line.holder, Scenario):
        first, last = index.turn(line.holder.first_turn), index.turn(line.holder.last_turn)
        if first and last and (new > last or (new < first and not event.lasts)):
            yield "its scenario's turns"
    for start in line.starts if not event.conditional else ():
        for other in start.events:
            if line.counters & {piece.id for piece in other.pieces}:
                if line.places and other.kind == "withdraw" and old <= other.turn < new:
                    yield "its withdrawal"
                if event.kind == "withdraw" and other.kind == "arrive" and new < other.turn <= old:
                    yield "its arrival"
    if line.places and _date_in_history(book, line):
        for manifest in _history(book):
            if old <= manifest.turns[0] < new and line.counters & _on_map(manifest):
                yield "a later manifest"


def _history(book: Book) -> list[Start]:
    """The manifests that show the whole game on a date: those with most of the fullest's units."""
    most = max(len(each.placements) for each in book.manifests.values())
    whole = (
        book.manifests[setup.id]
        for setup in book.index.setups
        if setup.turn and not setup.reprint_of
    )
    return sorted((m for m in whole if len(m.placements) > most / 2), key=lambda m: m.turns[0])


def _date_in_history(book: Book, line: Line) -> Turn | None:
    """The turn of a line of such a manifest, or of a schedule that carries on from one."""
    holder = line.holder
    if isinstance(holder, Schedule) and holder.follows and isinstance(line.record, Event):
        return book.index.turn(line.record.turn)
    if isinstance(holder, Setup) and any(each.id == holder.id for each in _history(book)):
        return book.index.turn(holder.turn)
    return None


def _on_map(manifest: Start) -> set[str]:
    return {piece.id for piece in manifest.placements if not piece.where.box}


def _in_play(start: Start) -> list[Placed]:
    arriving = (piece for each in start.events if each.kind == "arrive" for piece in each.pieces)
    return [*start.placements, *arriving]
