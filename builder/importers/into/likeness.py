"""Which of a module's pieces shows the picture that a pack's art folder has for a unit."""

import functools
import io
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from builder.importers.adopt.counters import Kind
from builder.model.game import Marker
from builder.model.index import Counter
from builder.project import Project
from builder.scan.images import on_white
from builder.scan.overlay import ArtFolder

_SIDE = 48
# Of 255. Resizing stays below it, and one other digit on a counter goes far above.
_MOST_DIFFERENCE = 20
_OPAQUE = 240


class Likeness:
    def __init__(self, project: Project | None) -> None:
        """Without a project, or one without art, no picture is alike."""
        self._project = project
        self._of_kind = functools.cache(_thumbnail_of)

    @functools.cached_property
    def _art(self) -> ArtFolder | None:
        project = self._project
        return (
            ArtFolder(project.art, project.index, project.art_beneath)
            if project and project.art
            else None
        )

    def among(self, kinds: Sequence[Kind], thing: Counter | Marker) -> list[Kind]:
        if not self._art or not kinds:
            return []
        if isinstance(thing, Marker):
            front = self._art.marker(thing)
        else:
            front = next(iter(self._art.faces(thing)), None)
        if front is None:
            return []
        own = _thumbnail(front)
        tone = own.mean()
        thumbnails = ((kind, *self._of_kind(kind)) for kind in kinds if kind.faces)
        return [
            kind
            for kind, other, other_tone in thumbnails
            if abs(other_tone - tone) < 3 and np.abs(other - own).max() <= _MOST_DIFFERENCE
        ]


def _thumbnail_of(kind: Kind) -> tuple[NDArray[np.int16], float]:
    thumbnail = _thumbnail(Image.open(io.BytesIO(kind.faces[0].png)))
    return thumbnail, float(thumbnail.mean())


def _thumbnail(face: Image.Image) -> NDArray[np.int16]:
    """Of its solid part, without a shadow."""
    face = face.convert("RGBA")
    solid = face.getchannel("A").point(lambda alpha: 255 * (alpha >= _OPAQUE)).getbbox()
    small = on_white(face.crop(solid)).resize((_SIDE, _SIDE), Image.Resampling.BOX)
    return np.asarray(small, dtype=np.int16)
