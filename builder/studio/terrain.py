"""The terrain step: a board's painting, and proposals that follow each stroke."""

import io
import threading
import time
from collections.abc import Collection
from typing import Any

import numpy as np
from PIL import Image

from builder.diagnostics import CannotRunError
from builder.files.lock import locked
from builder.load.art import MAPS_FILE, read_scans
from builder.model.names import name_key
from builder.scan.terrain.samples import Samples, samples_of
from builder.studio.brushes import (
    CHECKING,
    FEATURES,
    GROUND,
    RIVERS,
    ROADS,
    UNCHECKED,
    Brush,
    new_brush,
)
from builder.studio.jobs import Progress, Worker
from builder.studio.painting import PROPOSED, Painting
from builder.studio.terrain_proposals import proposals_from
from builder.studio.workspace import Workspace, stamp

# Seconds without a stroke, after which the proposals are made anew.
_PAUSE = 0.4
_NO_SCAN = "terrain is proposed from a scan; fit one to this board first"
_MOST_DOUBTS = 200


class TerrainStep:
    def __init__(self, space: Workspace) -> None:
        self._space, self.learner = space, Worker()
        self._painting: Painting | None = None
        self._measuring, self._asking = threading.Lock(), threading.Lock()
        # For one board and one state of its scans.
        self._samples: dict[object, Samples] = {}
        self._pictures: dict[object, bytes] = {}
        # By list: how certain each hex or hexside is, from 0 to 1.
        self._certainty: dict[str, Any] = {}
        self._asked_at, self._is_learning = 0.0, False

    def painting(self, board: str | None, *, whole_pack: bool = True) -> Painting:
        """A stroke has no time to look at the `whole_pack` for changes, only at what it writes."""
        with locked(self._space.art):
            old = self._painting
            is_usable = old and old.is_current and board in (None, old.board.grid.board.id)
            if old and is_usable and (not whole_pack or old.index is self._space.index()):
                return old
            index = self._space.index(afresh=bool(old and not is_usable))
            grid = index.grid(board or (old.board.grid.board.id if old else None))
            if grid.board.grid in ("none", "spaces"):
                raise CannotRunError(
                    f'the board "{grid.board.id}" has no hexes or squares to paint'
                )
            self._painting, self._certainty = Painting(self._space, index, grid), {}
            return self._painting

    def board(self, board: str | None) -> dict[str, Any]:
        numbered = self.painting(board).board
        layout = numbered.layout
        return {
            "id": numbered.grid.board.id,
            "width": layout.width,
            "height": layout.height,
            "shape": layout.shape,
            "names": numbered.names,
            "centres": [layout.centre(cell) for cell in numbered.cells],
            "sides": numbered.sides,
        }

    def state(self, board: str | None) -> dict[str, Any]:
        with locked(self._space.art):
            painting = self.painting(board)
            if (
                painting.has_proposals
                and not self._certainty
                and not self._is_learning
                and not self.learner.failed
            ):
                self._learn_soon()
            scanned = [painting.index.grid(scan.board) for scan in read_scans(self._space.art)]
            brushes = [
                {
                    "list": brush.list,
                    "name": brush.name,
                    "key": brush.key,
                    "colour": brush.colour,
                    "confirmed": [n for e in own if not e.inferred for n in e.members],
                    "inferred": [n for e in own if e.inferred for n in e.members],
                }
                for brush in painting.brushes
                if brush != CHECKING
                for own in [[layer for layer in painting.layers if layer.brush == brush]]
            ]
            return {
                "brushes": [*brushes, _checking(painting)],
                "unchecked": len(painting.unchecked),
                "doubts": self._doubts(painting),
                "proposed": painting.has_proposals,
                "hexes": len(painting.board.cells),
                "picture": str(self._scans_key(painting)[1])
                if painting.board.grid in scanned
                else "",
            }

    def _doubts(self, painting: Painting) -> dict[str, list[int]]:
        doubts = {}
        for kind, certainty in self._certainty.items() if painting.has_proposals else ():
            open_ = certainty.copy()
            open_[list(_settled(painting, kind))] = np.inf
            least = np.argsort(open_, kind="stable")[:_MOST_DOUBTS]
            doubts[kind] = least[np.isfinite(open_[least])].tolist()
        return doubts

    def stroke(self, board: str, kind: str, name: str, members: Collection[int], mode: str) -> None:
        with locked(self._space.art):
            painting = self.painting(board, whole_pack=False)
            known = (b for b in painting.brushes if (b.list, b.key) == (kind, name_key(name)))
            brush = next(known, new_brush(kind, name) if kind in (GROUND, FEATURES) else None)
            if not brush:
                raise CannotRunError(f'"{name}" is not among the {kind}')
            painting.paint(brush, members, mode)
            if painting.has_proposals and kind in (GROUND, ROADS, RIVERS, UNCHECKED):
                self._learn_soon()

    def settle(self, board: str, *, confirm: bool) -> None:
        with locked(self._space.art):
            self.painting(board).settle(confirm=confirm)

    def picture(self, board: str) -> bytes:
        painting = self.painting(board)
        with self._measuring:
            if (key := self._scans_key(painting)) not in self._pictures:
                stream = io.BytesIO()
                self._whole(painting).convert("RGB").save(stream, "JPEG", quality=80)
                self._pictures = {key: stream.getvalue()}
            return self._pictures[key]

    def propose(self, board: str, progress: Progress) -> str:
        self._learn(self.painting(board), progress, is_first=True)
        return "The proposals are saved as inferred. Look over the doubtful ones."

    def _scans_key(self, painting: Painting) -> tuple[object, object]:
        return painting.board.grid.board, stamp(self._space.art / MAPS_FILE)

    def _whole(self, painting: Painting) -> Image.Image:
        return painting.board.picture(self._space.art, read_scans(self._space.art), painting.index)

    def _learn_soon(self) -> None:
        with self._asking:
            self._asked_at = time.monotonic()
            if not self._is_learning:
                self.learner.wait()
                self._is_learning = True
                self.learner.start(self._keep_learning)

    def _keep_learning(self, progress: Progress) -> str:
        try:
            while True:
                progress("learning from the corrections")
                while time.monotonic() < (asked_at := self._asked_at) + _PAUSE:
                    time.sleep(_PAUSE / 4)
                self._learn(self.painting(None, whole_pack=False), progress, is_first=False)
                with self._asking:
                    if self._asked_at == asked_at:
                        self._is_learning = False
                        return ""
        except BaseException:
            self._is_learning = False
            raise

    def _learn(self, painting: Painting, progress: Progress, *, is_first: bool) -> None:
        with self._measuring:
            if (key := self._scans_key(painting)) not in self._samples:
                if not read_scans(self._space.art):
                    raise CannotRunError(_NO_SCAN)
                progress("joining the scans")
                board, whole = painting.board, self._whole(painting)
                self._samples = {
                    key: samples_of(whole, board.layout, board.cells, board.sides, progress)
                }
            samples = self._samples[key]
        if not samples.shown_hexes.any():
            raise CannotRunError(_NO_SCAN)
        with locked(self._space.art):
            examples = {kind: _examples(painting, kind) for kind in (GROUND, ROADS, RIVERS)}
            empty = {
                kind: (said | painting.within(_checked(painting), kind)) - set(examples[kind])
                for kind, said in painting.empty.items()
            }
        proposals, certainty = proposals_from(samples, examples, empty)
        if is_first and not proposals:
            raise CannotRunError(
                "first paint a few clear hexes and a few of each other kind, "
                "or some rivers or roads, where the scan lies"
            )
        with locked(self._space.art):
            # Meanwhile the owner may have painted, undone, or dropped the proposals.
            if (
                painting is self._painting
                and painting.is_current
                and (is_first or painting.has_proposals)
            ):
                settled = {kind: _settled(painting, kind) for kind in examples}
                fresh = {b: members - settled[b.list] for b, members in proposals.items()}
                self._certainty = certainty
                painting.propose(fresh, is_first=is_first and not painting.has_proposals)


def _examples(painting: Painting, kind: str) -> dict[int, Brush]:
    confirmed = (e for e in painting.layers_in(kind) if not e.inferred)
    return {member: layer.brush for layer in confirmed for member in sorted(layer.members)}


def _settled(painting: Painting, kind: str) -> set[int]:
    """All that somebody has decided, even by an inference of their own."""
    own = (e.members for e in painting.layers_in(kind) if e.inferred != PROPOSED)
    return painting.empty.get(kind, set()).union(*own, painting.within(_checked(painting), kind))


def _checked(painting: Painting) -> set[int]:
    """None, unless the owner is part of the way through the board."""
    return painting.checked if painting.unchecked else set()


def _checking(painting: Painting) -> dict[str, Any]:
    looks = {key: getattr(CHECKING, key) for key in ("list", "name", "key", "colour")}
    return looks | {
        "confirmed": [*painting.checked] if painting.has_terrain else [],
        "inferred": [],
    }
