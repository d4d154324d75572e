"""What one face of a counter shows: factors, words, colours and a type symbol."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage
from skimage.color import rgb2lab

from builder.scan.reading.ink import (
    SIDE,
    Blob,
    Bounds,
    Ink,
    bounds_of,
    ink_of,
    lines_of,
    picture_of,
)
from builder.scan.reading.recogniser import FIGURES, Text, recognise
from builder.scan.signals import Floats
from builder.scan.zones import Zone

_NUMBER = r"(?:\+?[0-9]{1,3}|\([0-9]{1,2}\)|\[[0-9]{1,2}\]|\*)\*?"
_FACTORS = re.compile(rf"{_NUMBER}(?:-{_NUMBER})*")
_RIVAL = 0.85
_NOTHING = Text("", 0.0)


def _marked(zones: Sequence[Zone], kind: str) -> list[Bounds]:
    return [Bounds(*(SIDE * n // 100 for n in zone.box)) for zone in zones if zone.kind == kind]


class Face(NamedTuple):
    factors: Text
    words: list[Text]
    # The ground's colour in four bands from the top, so that a formation's stripe counts.
    colours: Floats
    symbol: Floats


def read_face(picture: Image.Image, zones: Sequence[Zone] = ()) -> Face:
    ink = ink_of(picture)
    factors, used = _factors(ink, zones)
    rest = [blob for blob in ink.blobs if not any(blob is each for each in used)]
    if marked := _marked(zones, "name"):
        words = [word for zone in marked for word in _zone_words(picture, zone)]
    else:
        words = list(_words(rest, ink.frame))
        # A frame may hold letters in place of a symbol.
        inside = _zone_words(picture, ink.frame.inset(5)) if ink.frame else []
        words += [each for each in inside if len(each.text) > 1 and each.confidence > 0.8]
    small = np.asarray(picture.convert("RGB").resize((24, 24), Image.Resampling.NEAREST))
    colours = rgb2lab(np.median(small.reshape(4, -1, 3), axis=1) / 255).ravel()
    return Face(factors, words, colours, _symbol(ink))


def read_factors(picture: Image.Image, zones: Sequence[Zone] = ()) -> Text:
    return _factors(ink_of(picture), zones)[0]


def _factors(ink: Ink, zones: Sequence[Zone]) -> tuple[Text, list[Blob]]:
    """The marked figures, else the tallest row of them."""
    if marked := _marked(zones, "factors"):
        parts = [[b for b in ink.blobs if zone.holds_middle_of(b.bounds)] for zone in marked]
        rows = [row for part in parts for row in _tall_rows(part)]
        return _figures(rows), [blob for row in rows for blob in row]
    upright = [b for b in ink.blobs if b.bounds.height < 0.5 * SIDE and b.bounds.width < 0.6 * SIDE]
    rows = [row for row in lines_of(upright, gap=3) if _height(row) > 0.11 * SIDE]
    read: list[tuple[float, Text, list[Blob]]] = []
    for row in sorted(rows, key=_height, reverse=True)[:5]:
        if any(_height(row) < _RIVAL * _height(each) for _, text, each in read if "-" in text.text):
            break
        if (text := _figures([row])).confidence > 0.3:
            # Any upright stroke of a drawing reads as a 1.
            weight = 1.5 if "-" in text.text else 0.4 if text.text == "1" else 1
            read.append((min(_height(row), 0.3 * SIDE) * text.confidence * weight, text, row))
    if not read:
        return _NOTHING, []
    _, text, row = max(read, key=lambda each: each[0])
    # Figures as tall elsewhere may be factors too, and only the owner can say.
    for _, other, elsewhere in read:
        is_as_tall = _height(elsewhere) > (_RIVAL if "-" in text.text else 0.6) * _height(row)
        if (
            elsewhere is not row
            and is_as_tall
            and other.confidence > 0.9
            and other.text.strip("1-")
        ):
            return text._replace(confidence=min(text.confidence, 0.5)), row
    return text, row


def _height(row: Sequence[Blob]) -> float:
    heights = [blob.bounds.height for blob in row]
    return float(np.median([each for each in heights if each > 0.55 * max(heights)]))


def _tall_rows(blobs: Sequence[Blob]) -> list[list[Blob]]:
    rows = lines_of(blobs, gap=SIDE)
    least = 0.6 * max(map(_height, rows), default=0)
    return sorted((row for row in rows if _height(row) >= least), key=lambda r: bounds_of(r).top)


def _figures(rows: Sequence[Sequence[Blob]]) -> Text:
    """The numbers are set in one line with dashes between, however the counter parts them."""
    numbers = [picture_of(number) for row in rows for number in _numbers(row)]
    if not numbers:
        return _NOTHING
    height, x = 48, 0
    widths = [round(each.width * height / each.height) for each in numbers]
    line = Image.new("L", (sum(widths) - 14 * (len(numbers) - 1), height), 255)
    for number, width in zip(numbers, widths, strict=True):
        line.paste(number.resize((width, height)), (x, 0))
        if x:
            ImageDraw.Draw(line).rectangle((x, 24, x + 13, 28), 0)
        x += width - 14
    text = recognise(line, FIGURES)
    if text.text.count("(") != text.text.count(")"):
        text = text._replace(text=re.sub("[()]", "", text.text))
    is_whole = text.text.count("-") >= len(numbers) - 1
    return text if is_whole and _FACTORS.fullmatch(text.text) else _NOTHING


def _numbers(row: Sequence[Blob]) -> list[list[Blob]]:
    height = _height(row)
    numbers: list[list[Blob]] = [[]]
    for blob in row:
        box = blob.bounds
        # Small raised figures and marks are notes on a factor, and dashes and dots part two.
        if box.height < 0.68 * height:
            numbers.append([])
            continue
        if numbers[-1]:
            before = numbers[-1][-1].bounds
            # A 1 is narrow, and stands further from its neighbours.
            slack = sum(max(0, 0.55 * height - each.width) / 2 for each in (before, box))
            if box.left - before.right > 0.27 * height + slack:
                numbers.append([])
        numbers[-1].append(blob)
    return [number for number in numbers if number]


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


def _is_size_mark(box: Bounds, frame: Bounds | None) -> bool:
    """The strokes or crosses that stand on the middle of a symbol."""
    if not frame:
        return False
    centred = abs(box.left + box.right - frame.left - frame.right) < 0.06 * SIDE
    return centred and -3 < frame.top - box.bottom < 0.06 * SIDE and box.width < 0.7 * frame.width


def _zone_words(picture: Image.Image, zone: Bounds) -> list[Text]:
    part = picture.resize((SIDE, SIDE), Image.Resampling.BICUBIC).crop(zone)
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
