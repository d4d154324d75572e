"""An owner's art folder, as the overlay that takes the place of drawn art."""

import functools
import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageOps

from builder.art.layout import Layout
from builder.art.overlay import Sheet
from builder.diagnostics import CannotRunError, Diagnostic, InputError, Source, has_errors
from builder.files import limits
from builder.files.inside import inside
from builder.files.text import read_bytes
from builder.load.art import MAPS_FILE, cells_file, face_files, name_cells, read_cells, read_scans
from builder.load.factors import factors_file
from builder.model.art import MapScan
from builder.model.game import Marker
from builder.model.index import Counter, Index
from builder.scan.joining import joined_sheets, open_picture
from builder.scan.maps import PITCH


class ArtFolder:
    """Raises InputError with every fault of the folder's tables.

    The folders `beneath` give the pieces that it lacks, and the maps if it has none.
    """

    pitch = PITCH

    def __init__(self, folder: Path, index: Index, beneath: Sequence[Path] = ()) -> None:
        names = (cells_file(folder).name, MAPS_FILE, factors_file(folder).name)
        if not any((folder / name).exists() for name in names):
            raise CannotRunError(f"{folder} is no art folder: it has none of {', '.join(names)}")
        self._folder: Path = folder
        self._index = index
        naming = name_cells(read_cells(folder).rows, index)
        self._scans: tuple[MapScan, ...] = read_scans(folder)
        self._faults = [*naming.diagnostics, *self._misplaced_scans()]
        self._faces: dict[Counter | Marker, list[Path]] = {
            piece: [self._file(name, row.source) for name in face_files(row)]
            for piece, row in naming.first_rows().items()
        }
        self._maps: list[Path] = [self._file(scan.image, scan.source) for scan in self._scans]
        if has_errors(self._faults):
            raise InputError(self._faults)
        if beneath:
            below = ArtFolder(beneath[-1], index, beneath[:-1])
            self._faces = below._faces | self._faces
            if not self._scans:
                self._folder, self._scans, self._maps = below._folder, below._scans, below._maps

    def _file(self, name: str, source: Source) -> Path:
        path = inside(self._folder, name.replace("\\", "/"), source)
        if not path.is_file():
            message = f'the art folder has no picture "{name}"'
            self._faults.append(Diagnostic("unreadable-file", message, source))
        return path

    def _misplaced_scans(self) -> Iterator[Diagnostic]:
        for scan in self._scans:
            if not self._index.boards.get(scan.board):
                yield Diagnostic("unknown-board", f'no board is called "{scan.board}"', scan.source)
            elif not self._index.grid(scan.board).cell(scan.hex):
                yield Diagnostic("unknown-hex", f'the board has no hex "{scan.hex}"', scan.source)

    @functools.cached_property
    def fingerprint(self) -> str:
        digest = hashlib.sha256()
        places = [(scan.board, scan.hex, scan.x, scan.y, scan.dx, scan.dy) for scan in self._scans]
        owners = [(type(piece).__name__, piece.id, len(own)) for piece, own in self._faces.items()]
        digest.update(repr((places, owners)).encode())
        for path in (*self._maps, *(path for paths in self._faces.values() for path in paths)):
            digest.update(hashlib.sha256(read_bytes(path, limits.ARCHIVE_ENTRY_BYTES)).digest())
        return digest.hexdigest()

    def faces(self, counter: Counter) -> Sequence[Image.Image]:
        # The back of a counter with a single step is no step, and neither is a blank back.
        paths = self._faces.get(counter, [])[: 1 if counter.steps == 1 else None]
        faces = [open_picture(path) for path in paths]
        return faces[:1] + [back for back in faces[1:] if not _is_blank(back)]

    def marker(self, marker: Marker) -> Image.Image | None:
        return open_picture(self._faces[marker][0]) if marker in self._faces else None

    def card_back(self, marker: Marker) -> Image.Image | None:
        backs = self._faces.get(marker, [])[1:]
        return open_picture(backs[0]) if backs else None

    def has_sheets(self, layout: Layout) -> bool:
        return any(self._index.grid(scan.board) is layout.grid for scan in self._scans)

    def sheets(self, layout: Layout) -> Iterator[Sheet]:
        return joined_sheets(self._folder, self._scans, self._index, layout)


def _is_blank(face: Image.Image) -> bool:
    inner = ImageOps.crop(face.convert("L").resize((32, 32), Image.Resampling.BOX), 3).tobytes()
    return max(inner) - min(inner) < 16
