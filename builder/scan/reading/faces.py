"""What one face of a counter shows: factors, words, colours and a type symbol."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage
from skimage.color import rgb2lab

from builder.scan.reading.factors import factors_of
from builder.scan.reading.ink import (
    RIM,
    SIDE,
    Blob,
    Bounds,
    Ink,
    bounds_of,
    ink_of,
    lines_of,
    picture_of,
)
from builder.scan.reading.recogniser import Text, recognise
from builder.scan.signals import Floats
from builder.scan.zones import Zone


def _marked(zones: Sequence[Zone], kind: str) -> list[Bounds]:
    return [Bounds(*(SIDE * n // 100 for n in zone.box)) for zone in zones if zone.kind == kind]


class Face(NamedTuple):
    factors: Text
    words: list[Text]
    # The ground's colour in four bands from the top, so that a formation's stripe counts.
    colours: Floats
    symbol: Floats
    # Whether other figures are as tall as those taken for the factors.
    has_rivals: bool = False


def read_face(picture: Image.Image, zones: Sequence[Zone] = ()) -> Face:
    ink = ink_of(picture)
    factors = factors_of(ink, _marked(zones, "factors"))
    rest = [blob for blob in ink.blobs if not any(blob is each for each in factors.blobs)]
    if marked := _marked(zones, "name"):
        words = [word for zone in marked for word in _zone_words(ink, zone)]
    else:
        words = list(_words(rest, ink.frame))
        # A frame may hold letters in place of a symbol.
        inside = _zone_words(ink, ink.frame.inset(5)) if ink.frame else []
        words += [each for each in inside if len(each.text) > 1 and each.confidence > 0.8]
        for margin in _margins(ink.frame, rest, factors.top) if ink.frame else ():
            words += [each for each in _zone_words(ink, margin) if each.confidence > 0.6]
    small = np.asarray(picture.convert("RGB").resize((24, 24), Image.Resampling.NEAREST))
    colours = rgb2lab(np.median(small.reshape(4, -1, 3), axis=1) / 255).ravel()
    return Face(factors.text, words, colours, _symbol(ink), bool(factors.rival))


def read_factors(picture: Image.Image, zones: Sequence[Zone] = ()) -> Text:
    return factors_of(ink_of(picture), _marked(zones, "factors")).text


def _words(blobs: Sequence[Blob], frame: Bounds | None) -> Iterator[Text]:
    """Each blob is read in the line that suits it best, be that upright or on its side."""
    readings: list[tuple[float, list[Blob], list[Text]]] = []
    for sideways in (False, True):
        for line in lines_of(blobs, sideways=sideways):
            box = bounds_of(line)
            length, height = (box.height, box.width) if sideways else (box.width, box.height)
            if not 0.045 * SIDE <= height <= 0.4 * SIDE or _is_size_mark(box, frame):
                continue
            beside = frame and frame.top < (box.top + box.bottom) / 2 < frame.bottom
            # Most letters are higher than wide, and most words wider than high.
            if len(line) == 1 and (length > 1.1 * height) and sideways and not beside:
                continue
            if sideways and not (beside or min(box.left, SIDE - box.right) < 0.15 * SIDE):
                continue
            turns = (90, 270) if sideways else (0,)
            texts = [recognise(picture_of(line, turn)) for turn in turns]
            best = max(text.confidence for text in texts)
            # Turned either way, 6 and 9 read equally well.
            texts = [each for each in texts if each.text and each.confidence > max(0.2, best - 0.2)]
            readings.append((best * (len(line) + 0.5), line, texts))
    taken: dict[int, float] = {}
    for score, line, texts in sorted(readings, key=lambda each: -each[0]):
        if all(taken.get(id(blob), 0) < 1.3 * score for blob in line):
            yield from texts
            taken = {id(blob): score for blob in line} | taken


def _margins(frame: Bounds, blobs: Sequence[Blob], factors_top: int) -> Iterator[Bounds]:
    """Left and right of a symbol, where sideways names often touch it or a mark on its corner."""
    above = lines_of([blob for blob in blobs if blob.bounds.bottom <= frame.top])
    # Read on its side, the 6 of a heading would be a 9.
    headings = [box for box in map(bounds_of, above) if box.width > frame.width]
    top = max((box.bottom for box in headings), default=RIM)
    bottom = factors_top + RIM if factors_top > frame.bottom - RIM else SIDE - RIM
    for left, right in ((RIM, frame.left - 1), (frame.right + 1, SIDE - RIM)):
        if 0.1 * SIDE < right - left < 0.35 * SIDE:
            yield Bounds(left, top, right, min(bottom, SIDE))


def _is_size_mark(box: Bounds, frame: Bounds | None) -> bool:
    """The strokes or crosses that stand on the middle of a symbol."""
    if not frame:
        return False
    centred = abs(box.left + box.right - frame.left - frame.right) < 0.06 * SIDE
    return centred and -3 < frame.top - box.bottom < 0.06 * SIDE and box.width < 0.7 * frame.width


def _zone_words(ink: Ink, zone: Bounds) -> list[Text]:
    part = ink.picture.crop(zone)
    turns = (90, 270) if zone.height > 1.3 * zone.width else (0,)
    texts = [recognise(part.rotate(-turn, expand=True)) for turn in turns]
    best = max(text.confidence for text in texts)
    return [each for each in texts if each.text and each.confidence > best - 0.2]


def _symbol(ink: Ink) -> Floats:
    """The inside of the frame, or else the face's middle, to compare with others."""
    box = ink.frame or Bounds(SIDE // 5, SIDE // 5, 4 * SIDE // 5, 2 * SIDE // 3)
    inner = ink.grey[box.inset(5).area]
    apart = Image.fromarray(np.abs(inner - np.median(inner))).resize((14, 10), Image.Resampling.BOX)
    symbol = ndimage.gaussian_filter(np.asarray(apart), 0.6).ravel()
    symbol = symbol - symbol.mean()
    unit: Floats = symbol / (np.linalg.norm(symbol) + 20)
    return unit
