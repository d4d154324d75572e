"""The names step: each cell's unit and factors, proposed by the reader and settled by the owner."""

from collections.abc import Iterator, Sequence
from typing import Any

from builder.diagnostics import CannotRunError
from builder.files.spreadsheet import Row
from builder.load.art import UNUSED, name_cells, read_cells, typed_name
from builder.load.counter_names import unknown_counter
from builder.load.factors import factors_file, set_factors
from builder.model.game import Marker
from builder.model.index import Counter, Index
from builder.model.names import counted
from builder.scan.naming import write_names
from builder.scan.reading.proposals import Proposal, Readings, accept_sure, propose
from builder.scan.zones import Zone, read_zones, write_zones
from builder.studio.jobs import Progress
from builder.studio.workspace import CELL_TABLES, NOTES, Workspace

_PROPOSALS = f"{NOTES}/proposals.json"
_TABLES = [*CELL_TABLES, "art/[fF]actors.*"]


class NamesStep:
    def __init__(self, space: Workspace) -> None:
        self._space = space
        self._readings: Readings = {}

    def state(self) -> dict[str, Any]:
        index, rows = self._space.index_with_factors(), read_cells(self._space.art).rows
        naming = name_cells(rows, index)
        faults = {each.source: each.message for each in naming.diagnostics}
        proposals = {each.row["cell"]: each for each in self._proposals(index, rows)}
        cells = [
            {
                **{key: row[key] for key in ("cell", "front", "back", "sheet")},
                "spot": _spot(row),
                "unit": typed_name(index, piece) if piece else row["unit"],
                "factors": piece.unit.factors if isinstance(piece, Counter) else (),
                "wantsFactors": isinstance(piece, Counter)
                and not (piece.unit.factors or piece.is_leader),
                "fault": faults.get(row.source, ""),
                "proposal": (own := proposals.get(row["cell"])) and _as_json(index, own),
            }
            for row, piece in zip(rows, naming.pieces, strict=True)
        ]
        pieces: list[Counter | Marker] = [*index.counters, *index.game.markers]
        names = [*(typed_name(index, each) for each in pieces), *(f.name for f in index.formations)]
        zones = {s: [z._asdict() for z in own] for s, own in read_zones(self._space.art).items()}
        return {"cells": cells, "names": list(dict.fromkeys(names)), "zones": zones}

    def name(self, cell: str, unit: str, factors: Sequence[str] | None) -> None:
        """Without `factors`, those that the unit has are kept."""
        art, unit = self._space.art, unit.strip()
        with self._space.history.change(f"name {cell}", _TABLES):
            index, rows = self._space.index_with_factors(), read_cells(art).rows
            if not (row := next((each for each in rows if each["cell"] == cell), None)):
                raise CannotRunError(f'there is no cell "{cell}" any more')
            piece = index.counter(unit) or index.markers.get(unit)
            if not (piece or unit in ("", UNUSED) or index.formations.get(unit)):
                fault = unknown_counter(index, unit, row.source)
                raise CannotRunError("; ".join(filter(None, (fault.message, fault.hint))))
            if isinstance(piece, Counter) and not piece.unit.generic:
                holder = name_cells(rows, index).first_rows().get(piece, row)
                if holder is not row:
                    raise CannotRunError(
                        f"{piece.name} is already {holder['cell']}; clear that cell first"
                    )
            write_names(art, index, {cell: unit})
            faces = tuple(filter(None, (each.strip() for each in factors or ())))
            if isinstance(piece, Counter) and factors is not None and faces != piece.unit.factors:
                set_factors(index, factors_file(art), {piece: faces})
                # Whatever a build would refuse is refused now, and put back.
                self._space.index_with_factors()

    def mark(self, sheet: str, zones: Sequence[Zone]) -> None:
        for fault in filter(None, (zone.fault for zone in zones)):
            raise CannotRunError(fault)
        with self._space.history.change(f"mark the zones of {sheet}", ["art/zones.*"]):
            write_zones(self._space.art, sheet, zones)

    def read(self, progress: Progress) -> str:
        index = self._space.index_with_factors()
        proposals = propose(self._space.art, index, progress, self._readings)
        self._space.write_json(_PROPOSALS, {_spot(p.row): _as_json(index, p) for p in proposals})
        doubtful = sum(bool(each.doubts) for each in proposals)
        return f"{doubtful} of {counted(len(proposals), 'cell')} are doubtful."

    def accept(self) -> str:
        art = self._space.art
        with self._space.history.change("accept the sure proposals", _TABLES):
            index = self._space.index_with_factors()
            names, factors = accept_sure(
                art, index, [*self._proposals(index, read_cells(art).rows)]
            )
        return f"Filled in {counted(names, 'name')} and the factors of {counted(factors, 'unit')}."

    def _proposals(self, index: Index, rows: Sequence[Row]) -> Iterator[Proposal]:
        stored = self._space.read_json(_PROPOSALS)
        for row in rows:
            if own := stored.get(_spot(row)):
                piece = index.counter(own["unit"]) or index.markers.get(own["unit"])
                yield Proposal(row, piece, own["factors"], own["doubts"], own["certainty"])


def _spot(row: Row) -> str:
    """After a new cut, the same number may mean another counter."""
    return " ".join(row[key] for key in ("cell", "x", "y", "width"))


def _as_json(index: Index, proposal: Proposal) -> dict[str, Any]:
    return {
        "unit": typed_name(index, proposal.piece) if proposal.piece else "",
        "factors": proposal.factors,
        "doubts": proposal.doubts,
        "certainty": proposal.certainty,
    }
