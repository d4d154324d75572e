"""Smooth shapes. Pillow draws hard edges, so a pen draws large and reduces the result."""

import itertools
import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from builder.art.colours import Rgb
from builder.model.grid import Point

_ZOOM = 4


class Pen:
    """Draws a mask of `size` pixels, in units of `scale` pixels counted from the pixel `origin`."""

    def __init__(self, size: tuple[int, int], scale: float = 1, origin: Point = (0, 0)) -> None:
        self._image = Image.new("L", (size[0] * _ZOOM, size[1] * _ZOOM))
        self._draw = ImageDraw.Draw(self._image)
        self._scale = scale * _ZOOM
        self._origin = origin[0] * _ZOOM, origin[1] * _ZOOM

    def _at(self, x: float, y: float) -> Point:
        return self._origin[0] + x * self._scale, self._origin[1] + y * self._scale

    def _box(self, left: float, top: float, right: float, bottom: float) -> list[int]:
        x1, y1, x2, y2 = map(round, (*self._at(left, top), *self._at(right, bottom)))
        return [x1, y1, max(x1, x2 - 1), max(y1, y2 - 1)]

    def _width(self, width: float) -> int:
        return max(1, round(width * self._scale))

    def polygon(self, points: Sequence[Point], ink: int = 255) -> "Pen":
        self._draw.polygon([self._at(*point) for point in points], ink)
        return self

    def line(self, points: Sequence[Point], width: float, ink: int = 255) -> "Pen":
        """A line with round ends and corners."""
        for start, end in itertools.pairwise(points):
            self._draw.line([self._at(*start), self._at(*end)], ink, self._width(width))
        for point in points:
            self.disc(point, width / 2, ink)
        return self

    def loop(self, points: Sequence[Point], width: float, ink: int = 255) -> "Pen":
        return self.line([*points, points[0]], width, ink)

    def disc(self, centre: Point, radius: float, ink: int = 255) -> "Pen":
        x, y = centre
        self._draw.ellipse(self._box(x - radius, y - radius, x + radius, y + radius), ink)
        return self

    def box(
        self, box: Sequence[float], radius: float = 0, width: float = 0, ink: int = 255
    ) -> "Pen":
        """A rectangle with round corners: filled, or a line of that width inside its edge."""
        corners, rounding = self._box(*box), radius * self._scale
        if width:
            self._draw.rounded_rectangle(corners, rounding, None, ink, self._width(width))
        else:
            self._draw.rounded_rectangle(corners, rounding, ink)
        return self

    def mask(self) -> Image.Image:
        return self._image.reduce(_ZOOM)


def arc(
    centre: Point, across: float, down: float, start: float = 0, end: float = 360
) -> list[Point]:
    """Points along an ellipse. Angles are degrees, clockwise from the east."""
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return [(centre[0] + across * math.cos(a), centre[1] + down * math.sin(a)) for a in angles]


def star(centre: Point, radius: float) -> list[Point]:
    reaches = enumerate([radius, radius * 0.42] * 5)
    return [
        (centre[0] + r * math.sin(n * math.pi / 5), centre[1] - r * math.cos(n * math.pi / 5))
        for n, r in reaches
    ]


def tinted(mask: Image.Image, colour: Rgb) -> Image.Image:
    """One colour, as opaque as the mask is bright."""
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def layered(*layers: tuple[Image.Image, Rgb]) -> Image.Image:
    """Masks of one size, each in its colour, the first at the bottom."""
    image = tinted(*layers[0])
    for layer in layers[1:]:
        image.alpha_composite(tinted(*layer))
    return image
