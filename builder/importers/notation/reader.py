"""Walking through a passage. Every character is either understood or reported."""

import re
from typing import TypeVar

from builder.diagnostics import Diagnostic, Severity
from builder.importers.notation.entries import COUNT, ItemReader
from builder.importers.notation.labels import Fields, hexes_of, phrase_fields, with_sheets
from builder.importers.notation.openers import Opener, OpenerReader
from builder.importers.notation.outline import Outline
from builder.importers.notation.passage import Passage
from builder.importers.notation.phrases import Phrasebook, Said, side_named
from builder.importers.notation.rows import Row
from builder.importers.notation.tables import Tables
from builder.model.fields import Record, fields_of
from builder.model.index import Index
from builder.model.notation import Notation
from builder.model.setups import Entry, Section

_PUNCTUATION = re.compile(r"[ ,;:.&•]*")
_BRACKETED = re.compile(r"\([^()]{1,60}\)")
_ELIMINATED = re.compile(r"\(e\)")
# After these words a sentence goes on, whatever the next line looks like.
_UNFINISHED = re.compile(r"\b(?:to|or|and|of|at|from|hex|hexes|the|in|on|under|with) $")
_BEFORE_UNITS = re.compile(r"[:;] ?|^\w*\d{3}\w* ")
_BETWEEN_UNITS = re.compile(r"[,.)] ")
_QUOTED = 70

R = TypeVar("R", bound=Record)


class Reader:
    def __init__(
        self, index: Index, notation: Notation, passage: Passage, outline: Outline
    ) -> None:
        self._index, self._passage, self._text = index, passage, passage.text
        self._phrases = Phrasebook(notation, index)
        self._items = ItemReader(index, passage)
        self._openers = OpenerReader(index, passage, self._phrases)
        self._tables = Tables(index, self._phrases)
        self.outline = outline
        self.diagnostics: list[Diagnostic] = []
        # What was read last: a kind of opener, "item", "remark" or "unread".
        self._last = "unread"
        self._rest = False
        self._item_start = 0
        # Where the open line's label starts and ends, until the line has a unit.
        self._empty_label: tuple[int, int] | None = None

    def read(self) -> None:
        at = 0
        while (at := self._past_punctuation(at)) < len(self._text):
            at = self._step(at)
        self._close_line()

    def _past_punctuation(self, at: int) -> int:
        gap = _PUNCTUATION.match(self._text, at)
        return gap.end() if gap else at

    def _step(self, at: int) -> int:
        if self._may_be_row(at):
            rows = self._tables.read(self._passage.line(at), self.outline.sheet)
            if rows is not None:
                self._close_line()
                for row in rows:
                    self._add_row(row, at)
                self._last = "unread"
                return self._passage.next_line(at)
        opener = self._opener(at)
        remark = self._phrases.find(self._text, at, "remark")
        item = self._items.item(at) if self.outline.line or self._last == "turn" else None
        if opener and not (item and item.known and item.end > opener.end):
            return self._open(opener, at)
        if remark and not (item and item.known and item.end >= remark.end):
            if self._remark(remark, at, bracketed=False):
                return remark.end
        elif item:
            if not item.known:
                self._report(at, "unknown-unit", f'the pack has no "{item.entry.named}"', "warning")
            elif item.misfit:
                self._report(at, "other-factors", item.misfit, "warning")
            self._add(item.entry)
            self._item_start = at
            return item.end
        return self._bracket(at) or self._unread(at)

    def _may_be_row(self, at: int) -> bool:
        """Whether a line starts here, which does not carry on a list."""
        if not self._passage.starts_line(at):
            return False
        return not (
            self.outline.line and self._text[max(0, at - 2) : at].strip() in (",", ":", ";")
        )

    def _add_row(self, row: Row, at: int) -> None:
        outline = self.outline
        errors = [each.message for each in row.remarks if each.severity == "error"]
        if errors:
            self._report_unread(at, self._passage.next_line(at), is_data=True, why=errors[0])
            return
        for code, message, severity in row.remarks:
            self._report(at, code, message, severity)
        if not row.entries:
            outline.turn = row.turn or outline.turn
            return
        turn = outline.turn
        if row.side and row.side != outline.side:
            outline.open_side(row.side)
        if row.formation and row.formation != outline.formation:
            outline.open_heading(row.formation)
        outline.turn = row.turn or turn
        outline.open_line(**self._placed(row.fields, at, has_sheets=True), units=tuple(row.entries))
        outline.close_line()
        outline.turn = turn

    def _opener(self, at: int) -> Opener | None:
        if not self._passage.starts_line(at) and self._last not in ("turn", "formation"):
            return None
        in_list = bool(self.outline.line and not self.outline.line.units and self._empty_label)
        return self._openers.opener(at, in_schedule=bool(self.outline.turn), in_list=in_list)

    def _open(self, opener: Opener, at: int) -> int:
        outline, said = self.outline, opener.said
        self._close_line()
        self._last = opener.kind
        if opener.kind in ("rule", "label"):
            self._tables.end()
        if opener.kind == "rule":
            outline.rule, outline.turn = opener.name, None
            words = self._text[at : opener.end].split()
            if side := side_named(self._index, words[1] if len(words) > 1 else ""):
                outline.open_side(side)
        elif opener.kind == "side" and opener.name:
            outline.open_side(opener.name)
        elif opener.kind == "turn":
            outline.turn = opener.name
        elif opener.kind == "formation":
            outline.open_heading(opener.name)
            if not self._index.formations.get(opener.name):
                self._report(at, "unknown-formation", f'the pack has no "{opener.name}"', "warning")
        elif opener.kind == "label":
            outline.open_line(**self._placed(opener.fields or {}, at))
            self._empty_label = at, opener.end
            if said and said.phrase.rest and outline.formation:
                self._rest = True
                self._add(Entry(formation=outline.formation))
        elif said:
            self._open_phrase(opener, said)
        return opener.end

    def _open_phrase(self, opener: Opener, said: Said) -> None:
        if side := side_named(self._index, said.one("side") or ""):
            self.outline.open_side(side)
        elif opener.kind == "group":
            self.outline.open_group(option=said.phrase.option, tags=said.phrase.tags)
        else:
            self.outline.open_heading(None)
            self.outline.amend_heading(note=said.filled(said.phrase.note))

    def _placed(self, fields: Fields, at: int, *, has_sheets: bool = False) -> Fields:
        fields = fields if has_sheets else with_sheets(fields, self.outline.sheet)
        grid = self._index.grid()
        for name in hexes_of(fields):
            if grid.zone(name) or grid.cell(name):
                continue
            if name[0].isdigit() and not grid.read(name):
                hint = "name the sheet with --sheet"
                self._report(at, "unread-line", f"hex {name} has no sheet", "error", hint)
            else:
                self._report(at, "unknown-hex", f"the board has no hex {name}", "warning")
        return {key: value for key, value in fields.items() if key != "under"}

    def _add(self, entry: Entry) -> None:
        if not self.outline.line:
            self.outline.open_line()
        self.outline.add(entry.but(rest=self._rest and bool(entry.formation)))
        self._last, self._rest, self._empty_label = "item", False, None

    def _close_line(self) -> None:
        line = self.outline.line
        if self._empty_label and line and not line.works:
            self._report_unread(*self._empty_label, is_data=True, why="no unit follows")
        self._empty_label, self._rest = None, False
        self.outline.close_line()

    def _remark(self, said: Said, at: int, *, bracketed: bool) -> bool:
        """Adds to the last counter, the open line or the heading. False if none can take it."""
        outline, line = self.outline, self.outline.line
        fields = phrase_fields(self._index, said, self._text[at : said.end])
        if sheet := said.one("sheet"):
            outline.use_sheet(sheet)
        if count := said.number("count"):
            if not (line and outline.formation):
                return False
            self._add(Entry(formation=outline.formation, count=count))
            return True
        self._rest = self._rest or said.phrase.rest
        if left_out := self._index.formations.get(said.one("except")):
            fields["except_"] = tuple(each.name for each in self._index.members(left_out))
        if not fields:
            return True
        if self._text.startswith(":", said.end) and self._last == "item":
            return False
        if line and bracketed and self._last == "item" and _fits(fields, Entry):
            outline.line = line.but(units=(*line.units[:-1], _amended(line.units[-1], fields)))
        elif line and _fits(fields, type(line)):
            outline.line = _amended(line, self._placed(fields, at))
        elif not line and self._last == "formation" and _fits(fields, Section):
            outline.amend_heading(**fields)
        else:
            return False
        return True

    def _bracket(self, at: int) -> int | None:
        """A remark in round brackets. One that says nothing known does not end its line."""
        if not self._text.startswith("(", at) or self._last == "unread":
            return None
        if (struck := _ELIMINATED.match(self._text, at)) and self._eliminate():
            return struck.end()
        said = self._phrases.find(self._text, at + 1, "remark")
        if said:
            count = COUNT.match(self._text, said.end) if said.one("except") else None
            end = count.end() if count else said.end
            closed = self._text.startswith(")", end)
            if (closed or count) and self._remark(said, at + 1, bracketed=True):
                return end + closed
        if not (group := _BRACKETED.match(self._text, at)):
            return None
        superior = self._index.formations.get(group[0][1:-1])
        if self._last == "formation" and superior:
            self.outline.amend_heading(under=superior.id)
        else:
            self._report_unread(at, group.end(), is_data=bool(self.outline.line))
        return group.end()

    def _eliminate(self) -> bool:
        """Moves the last counter to a line of its own, in the box for eliminated units."""
        line = self.outline.line
        box = next((box for box in self._index.boxes if box.role == "eliminated"), None)
        if not (box and line and self._last == "item"):
            return False
        self.outline.line = None
        self.outline.open_line(box=box.id, units=line.units[-1:])
        self.outline.close_line()
        self.outline.line, self._last = line.but(units=line.units[:-1]), "remark"
        return True

    def _unread(self, at: int) -> int:
        """Skips to the next opener, since a counter named in a sentence is not being placed."""
        cut_short = bool(self.outline.line) and self._text[:at].rstrip().endswith((",", ":", ";"))
        start = self._empty_label[0] if self._empty_label else at
        if (line := self.outline.line) and self._last == "item" and self._is_one_sentence(at):
            self.outline.line = line.but(units=line.units[:-1])
            start, cut_short = self._item_start, True
        is_data = cut_short or bool(self._empty_label) or self._lists_units(at, anywhere=True)
        self._empty_label, self._last = None, "unread"
        self._close_line()
        end = self._passage.next_line(at)
        while end < len(self._text) and not self._resumes(end):
            is_data = is_data or self._lists_units(end, anywhere=False)
            end = self._passage.next_line(end)
        self._report_unread(start, end, is_data=is_data or self._is_list(at, end))
        return end

    def _is_one_sentence(self, at: int) -> bool:
        """Whether the words here go on about the last unit, as in "… does not arrive"."""
        before = self._text[:at].rstrip()[-1]
        if before in ",;":
            return False
        return self._text[at].islower() or (before.isalnum() and not self._passage.starts_line(at))

    def _resumes(self, at: int) -> bool:
        if _UNFINISHED.search(self._text, max(at - 8, 0), at):
            return False
        if self._tables.claims(self._passage.line(at), self.outline.sheet):
            return True
        said = self._phrases.find(self._text, at, "remark")
        return bool(self._opener(at) or (said and said.one("sheet")))

    def _lists_units(self, at: int, *, anywhere: bool) -> bool:
        """Whether this line of the book looks like a set-up line with a damaged label."""
        line = self._text[at : self._passage.next_line(at)]
        starts = [at + each.end() for each in _BEFORE_UNITS.finditer(line)] + [at] * anywhere
        items = filter(None, map(self._items.item, starts))
        return any(item.entry.unit and (item.known or " " in item.entry.unit) for item in items)

    def _is_list(self, start: int, end: int) -> bool:
        """Whether the text names counters one after another."""
        marks = _BETWEEN_UNITS.finditer(self._text, start, end)
        items = (self._items.item(mark.end()) for mark in marks if mark.end() < end)
        return any(item and item.known and (item.entry.unit or item.entry.count) for item in items)

    def _report_unread(self, start: int, end: int, *, is_data: bool, why: str = "") -> None:
        words = self._text[start:end].strip()
        quoted = words if len(words) <= _QUOTED else words[:_QUOTED].rstrip() + "…"
        first, last = self._passage.source(start).line, self._passage.source(end - 1).line
        tail = (f" (to line {last})" if last > first else "") + (f": {why}" if why else "")
        if is_data:
            hint = "mend the text, add its wording to notation.yaml, or enter the line yourself"
            self._report(start, "unread-line", f'cannot read "{quoted}"{tail}', "error", hint)
        else:
            self._report(start, "unread-text", f'left out as prose: "{quoted}"{tail}', "warning")

    def _report(
        self, at: int, code: str, message: str, severity: Severity, hint: str | None = None
    ) -> None:
        source = self._passage.source(at)
        self.diagnostics.append(
            Diagnostic(code, message, source, severity, self.outline.rule, hint)
        )


def _fits(fields: Fields, record: type[Record]) -> bool:
    return fields.keys() <= {field.name for field in fields_of(record)}


def _amended(record: R, fields: Fields) -> R:
    """States and notes add to those that it has."""
    status, note = getattr(record, "status", ()), getattr(record, "note", None)
    merged = fields | {"status": tuple(dict.fromkeys((*status, *fields.get("status", ()))))}
    if note and "note" in fields:
        merged["note"] = f"{note} {fields['note']}"
    return record.but(**merged)
