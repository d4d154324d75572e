"""Finding the rows of set-up tables among the lines of a text or a spreadsheet."""

import itertools
import re
from collections.abc import Iterator

from builder.importers.notation.columns import Cells, Header, Role, by_words, header_of
from builder.importers.notation.entries import FACTORS
from builder.importers.notation.passage import Line
from builder.importers.notation.phrases import Phrasebook, side_named
from builder.importers.notation.rows import Remark, Row, RowReader
from builder.model.index import Index

_RULE = re.compile(r"[-=_+|:–— \t]*[-=_–—]{3}[-=_+|:–— \t]*")
_LABELLED = re.compile(r"[^:]{1,40}: ?\S")
_PROSE = re.compile(r",|\b[a-z]{2,}\b")
_MOST_READINGS = 300
_BARE: tuple[Role, ...] = ("unit", "place", "factors")
_ORDERS = [*itertools.permutations(_BARE[:2]), *itertools.permutations(_BARE)]


class Tables:
    """A line of headings holds for the lines after it. Without one, a row must explain itself."""

    def __init__(self, index: Index, phrases: Phrasebook) -> None:
        self._index, self._rows = index, RowReader(index, phrases)
        self._header: Header | None = None

    def end(self) -> None:
        self._header = None

    def claims(self, line: Line, sheet: str | None) -> bool:
        return header_of(line) is not None or self._body(line, sheet) is not None

    def read(self, line: Line, sheet: str | None) -> list[Row] | None:
        """None for a line that is no part of a table, such as a heading."""
        if header := header_of(line):
            self._header = header
            left_out = (f'the column "{each}" is left out' for each in header.unread)
            return [Row(remarks=[Remark("unread-text", each) for each in left_out])]
        return self._body(line, sheet)

    def _body(self, line: Line, sheet: str | None) -> list[Row] | None:
        header = self._header
        if header and _RULE.fullmatch(line.raw):
            return []
        if header and not line.text.isdigit() and (turn := self._index.turn(line.text)):
            return [Row(turn=turn.name)]
        cells = line.cut(header.delimiter if header else "\t") or re.split(
            r"\s{2,}", line.raw.strip()
        )
        is_cut = sum(bool(each.strip()) for each in cells) > 1
        if not is_cut and (_LABELLED.match(line.text) or self._is_heading(line.text)):
            return None
        readings = header.readings(line) if header else self._guesses(line, cells, is_cut=is_cut)
        best: list[Row] | None = None
        for reading in itertools.islice(readings, _MOST_READINGS):
            rows = [self._rows.row(each, sheet) for each in reading]
            if rows and (best is None or _doubt(rows) < _doubt(best)):
                best = rows
            if best and not any(_doubt(best)):
                return best
        if best is None:
            return (
                [_failed("it has more cells than the table has columns")]
                if header and is_cut
                else None
            )
        errors, unknown, _ = _doubt(best)
        # Words alone may as well be prose.
        names = " ".join(entry.named for row in best for entry in row.entries)
        is_doubtful = errors or (unknown and (not header or _PROSE.search(names)))
        is_row = (header and is_cut) or not is_doubtful
        return best if is_row else None

    def _is_heading(self, text: str) -> bool:
        return bool(self._index.formations.get(text) or side_named(self._index, text))

    def _guesses(self, line: Line, cells: list[str], *, is_cut: bool) -> Iterator[list[Cells]]:
        """A unit, its hex and perhaps its factors, in any order, and nothing else."""
        filled = [each.strip() for each in cells if each.strip()]
        is_short = not re.search(r"[,:;]|\.$", line.text)
        for order in _ORDERS:
            if is_cut:
                guesses = iter(
                    [dict(zip(order, filled, strict=True))] if len(order) == len(filled) else []
                )
            else:
                guesses = by_words(line.text.split(), order) if is_short else iter(())
            for guess in guesses:
                is_hex = is_cut or re.fullmatch(r"\S*[0-9]\S*", guess["place"])
                if is_hex and re.fullmatch(
                    rf"[(\[]?({FACTORS}|[0-9]{{1,2}})[)\]]?", guess.get("factors", "0")
                ):
                    yield [guess]


def _doubt(rows: list[Row]) -> tuple[int, int, int]:
    """Errors, unknown names and other remarks, of which the best reading has the fewest."""
    remarks = [remark for row in rows for remark in row.remarks]
    errors = sum(each.severity == "error" for each in remarks)
    unknown = sum(each.code.startswith("unknown-") for each in remarks)
    return errors, unknown, len(remarks) - errors - unknown


def _failed(why: str) -> Row:
    row = Row()
    row.fail(why)
    return row
