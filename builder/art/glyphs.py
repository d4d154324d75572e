"""Letters that the bundled font lacks, and would draw as empty boxes."""

import functools
from collections.abc import Iterator

from builder.art.lettering import font
from builder.diagnostics import Diagnostic
from builder.model.fields import Record, source_of
from builder.model.index import Index

_SIZE = 24
# Unicode will never give this code a letter.
_NO_LETTER = "\uffff"


def missing_letters(index: Index) -> Iterator[Diagnostic]:
    for record, text in _drawn_texts(index):
        if not text.isascii() and (lacking := "".join(dict.fromkeys(filter(_is_missing, text)))):
            message = f'the font has no "{lacking}", so drawn art shows empty boxes in "{text}"'
            hint = "use Latin, Greek or Cyrillic letters, or your own art"
            source, rule = source_of(text, record.source), getattr(record, "rule", None)
            yield Diagnostic("missing-letter", message, source, "warning", rule, hint, str(text))


@functools.cache
def _is_missing(letter: str) -> bool:
    return not (letter.isascii() or letter.isspace()) and _drawn(letter) == _drawn(_NO_LETTER)


def _drawn(letter: str) -> bytes:
    return bytes(font(_SIZE).getmask(letter))


def _drawn_texts(index: Index) -> Iterator[tuple[Record, str]]:
    game = index.game
    spaces = (space for board in game.boards for space in (*board.spaces, *board.sheets))
    named = (*game.sides, *game.boards, *spaces, *game.places, *game.areas, *game.markers)
    for record in (game, *named, *game.boxes):
        yield from ((record, text) for text in _texts(record, "id", "name", "title"))
    for status in game.statuses:
        yield status, status.id
    for counter in index.counters:
        unit = counter.unit
        ratings = (text for pair in unit.ratings.items() for text in pair)
        for text in (unit.designation or unit.name, *unit.factors, *ratings):
            yield unit, text


def _texts(record: Record, *fields: str) -> Iterator[str]:
    return filter(None, (getattr(record, field, None) for field in fields))
