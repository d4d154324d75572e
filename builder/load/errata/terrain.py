"""Errata that add, move or remove one hex or hexside of terrain, or one line of the rules."""

import itertools
from typing import Any

from builder.load.errata.draft import Draft
from builder.load.errata.values import FaultyErratumError
from builder.model.combat import Advance, Combat, Result, Retreat
from builder.model.errata import Erratum
from builder.model.fields import Record, fields_of, source_of, text_at
from builder.model.grid import Cell, Grid
from builder.model.limits import Breakdown, Limit, PhaseTerms, Replacement
from builder.model.missions import Mission, Reaction
from builder.model.names import name_key
from builder.model.rules import Factors, Movement, RuleLines, Rules
from builder.model.scopes import Scoped, Sited
from builder.model.terrain import Feature, Ground, River, Road, Terrain

_Part = Ground | Road | River | Feature
_Line = Scoped | Result | Factors | Movement | Combat | Retreat | Advance
_ActingLine = Limit | Mission | Reaction | Replacement | PhaseTerms | Breakdown


def line_names(record: Record) -> list[str]:
    """What `under` may call a part of the terrain or a line of the rules, besides its name."""
    if isinstance(record, _Part):
        return list(record.names)
    if not isinstance(record, _Line | _ActingLine):
        return []
    own = [*record.terrain, *record.status] if isinstance(record, Sited) else []
    keys = ("id", "text", "rule") if isinstance(record, _ActingLine) else ("result", "rule")
    return [*own, *filter(None, (getattr(record, key, None) for key in keys))]


def _is_under(record: Record, erratum: Erratum) -> bool:
    names = [*line_names(record), getattr(record, "name", None) or getattr(record, "id", "")]
    return not erratum.under or name_key(erratum.under) in map(name_key, names)


def _mend_terrain(draft: Draft, erratum: Erratum) -> bool:
    """Takes `old` out of the terrain that `under` names, and puts `new` in."""
    terrain = draft.frame
    assert isinstance(terrain, Terrain)
    grid = draft.index.grid(terrain.board)
    old, new = (_spot(grid, text) for text in (erratum.old, erratum.new))
    if old is None or new is None:
        return False
    if erratum.action == "add" and not (new and erratum.under):
        raise FaultyErratumError("to add terrain, it needs `under` and `new`")
    if erratum.action != "add" and not old:
        raise FaultyErratumError(f"to {erratum.action} terrain, it needs `old`")
    if old and new and len(old) != len(new):
        raise FaultyErratumError("a hex cannot move to a hexside, nor a hexside to a hex")
    found = False

    def mended(part: Any) -> Any:
        nonlocal found
        if not isinstance(part, _Part) or not _is_under(part, erratum):
            return part
        if isinstance(part, Ground) != (len(old or new) == 1) or (found and not old):
            return part
        spots = _spots(grid, part)
        one_way = isinstance(part, Feature) and part.one_way
        kept = [each for each in spots if each != old and (one_way or each != old[::-1])]
        if old and len(kept) == len(spots):
            return part
        found = True
        source = source_of(erratum.new, erratum.source)
        names = [
            tuple(text_at(grid.name(cell), source) for cell in each)
            for each in filter(None, (*kept, new))
        ]
        if isinstance(part, Ground):
            return part.but(sheets=(), boundary=(), line=(), hexes=tuple(h for (h,) in names))
        listed = part.but(hexsides=tuple(names))
        return listed.but(hexes=()) if isinstance(listed, Road) else listed

    draft.rewrite_frame(mended)
    return found


def _spot(grid: Grid, text: str | None) -> tuple[Cell, ...] | None:
    """A hex, or the two hexes of a hexside. None if the board has no such hex."""
    names = [text] if text and grid.cell(text) else (text or "").replace(",", "/").split("/")
    cells = tuple(grid.known(names))
    return cells if not text or len(cells) == len(names) <= 2 else None


def _spots(grid: Grid, part: _Part) -> list[tuple[Cell, ...]]:
    if isinstance(part, Ground):
        return [(cell,) for cell in sorted(grid.region(part))]
    spots = [tuple(grid.known(hexside)) for hexside in part.hexsides]
    if isinstance(part, Road):
        for leg in itertools.pairwise(grid.known(part.hexes)):
            spots += itertools.pairwise(grid.line(leg))
    return spots


def _add_rules(drafts: list[Draft], erratum: Erratum) -> bool:
    """The lines of `rules` go to the end of their lists, where they override earlier ones."""
    if not erratum.rules:
        raise FaultyErratumError("to add to the rules, it needs `rules`")
    for field in fields_of(RuleLines):
        if added := getattr(erratum.rules, field.name):
            draft = next((e for e in drafts[::-1] if getattr(e.frame, field.name)), drafts[-1])
            draft.frame = _joined(draft.frame, RuleLines(**{field.name: added}))
    return True


def _joined(old: Record, new: Record) -> Record:
    changes = {}
    for field in fields_of(type(new)):
        before, added = getattr(old, field.name), getattr(new, field.name)
        if added == field.default:
            continue
        if isinstance(before, Record):
            added = _joined(before, added)
        changes[field.name] = before + added if isinstance(added, tuple) else added
    return old.but(**changes)


def _remove_rules(draft: Draft, erratum: Erratum) -> bool:
    """Drops the lines that `under` names."""
    if not erratum.under:
        raise FaultyErratumError("to remove a line of the rules, it needs `under`")

    def without(record: Record) -> Record:
        kept = {
            name: lines
            for name, value in vars(record).items()
            if type(value) is tuple and value and isinstance(value[0], Record)
            if len(lines := tuple(e for e in value if not _is_under(e, erratum))) < len(value)
        }
        return record.but(**kept) if kept else record

    before = draft.frame
    draft.rewrite_frame(without)
    return draft.frame is not before


def mend(drafts: list[Draft], erratum: Erratum) -> list[bool]:
    """Whether each draft had the target. Empty for an erratum that is none of this file's."""
    terrain = [each for each in drafts if isinstance(each.frame, Terrain)]
    rules = [each for each in drafts if isinstance(each.frame, Rules)]
    if terrain and erratum.action == "add":
        return [any(_mend_terrain(each, erratum) for each in terrain)]
    if terrain and erratum.action in ("move", "remove"):
        return [_mend_terrain(each, erratum) for each in terrain]
    if rules and erratum.action == "add":
        return [_add_rules(rules, erratum)]
    if erratum.action == "remove" and not erratum.old:
        return [_remove_rules(each, erratum) for each in rules]
    return []
