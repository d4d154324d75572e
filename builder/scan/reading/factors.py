"""The factors on one face of a counter: which figures they are, and what they say."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from builder.scan.reading.ink import RIM, SIDE, Blob, Bounds, Ink, bounds_of, lines_of, picture_of
from builder.scan.reading.recogniser import FIGURES, Text, recognise

_NUMBER = r"(?:\+?[0-9]{1,3}|\([0-9]{1,2}\)|\[[0-9]{1,2}\]|\*)\*?"
_FACTORS = re.compile(rf"{_NUMBER}(?:-{_NUMBER})*")
_RIVAL = 0.85
_NOTHING = Text("", 0.0)
_CLEAR = 0.9


class Factors(NamedTuple):
    text: Text
    blobs: Sequence[Blob] = ()
    # Where they start, from the top of the face.
    top: int = SIDE
    # Other figures that are as tall.
    rival: str = ""


def factors_of(ink: Ink, zones: Sequence[Bounds]) -> Factors:
    """The figures in the marked zones, else the tallest row of them."""
    if zones:
        parts = [[b for b in ink.blobs if zone.holds_middle_of(b.bounds)] for zone in zones]
        rows = [row for part in parts for row in _tall_rows(part)]
        return Factors(_figures(rows), [blob for row in rows for blob in row])
    found = _tallest_row(ink)
    for band in _bands(ink, found.blobs):
        # Outlined figures run together, or fall apart into their holes, unless read as printed.
        whole = _as_printed(ink, band)
        if "-" in whole.text and whole.confidence > _CLEAR and _FACTORS.fullmatch(whole.text):
            return _weighed(found, whole, band, ink)
    if found.blobs and _lacks_figures(found, _as_printed(ink, _band_of(found.blobs)), ink):
        return found._replace(text=_doubted(found.text))
    return found


def _doubted(text: Text) -> Text:
    return text._replace(confidence=min(text.confidence, 0.5))


def _digits(text: Text) -> str:
    return re.sub(r"\D", "", text.text)


def _band_of(blobs: Sequence[Blob]) -> Bounds:
    box = bounds_of(blobs)
    margin = box.height // 8
    return Bounds(RIM, max(0, box.top - margin), SIDE - RIM, min(SIDE, box.bottom + margin))


def _bands(ink: Ink, row: Sequence[Blob]) -> Iterator[Bounds]:
    """Strips across the face that may hold the factors, and are no lower than this row."""
    least = _RIVAL * _height(row) if row else 0.11 * SIDE
    if row:
        yield _band_of(row)
    for blob in ink.blobs:
        if blob.bounds.width > 0.4 * SIDE and least < blob.bounds.height < 0.45 * SIDE:
            yield _band_of([blob])
    if ink.frame and max(least, 0.25 * SIDE) < SIDE - ink.frame.bottom < 0.6 * SIDE:
        yield Bounds(RIM, ink.frame.bottom + 2, SIDE - RIM, SIDE - 2 * RIM)


def _as_printed(ink: Ink, band: Bounds) -> Text:
    return recognise(ink.picture.crop(band), FIGURES)


def _weighed(found: Factors, whole: Text, band: Bounds, ink: Ink) -> Factors:
    """Two clear readings that differ leave a doubt."""
    if _digits(whole) == _digits(found.text):
        # Printed dashes tell the factors from a lone number that is as tall.
        if "-" in found.rival:
            return found
        text = found.text._replace(confidence=max(whole.confidence, found.text.confidence))
        return found._replace(text=text, rival="")
    is_disputed = "-" in found.text.text and found.text.confidence > _CLEAR
    blobs = [blob for blob in ink.blobs if band.holds_middle_of(blob.bounds)]
    return Factors(_doubted(whole) if is_disputed else whole, blobs, band.top)


def _lacks_figures(found: Factors, whole: Text, ink: Ink) -> bool:
    """Whether its strip shows more figures, and they are no small notes."""
    if len(_digits(whole)) <= len(_digits(found.text)):
        return False
    band, own, height = _band_of(found.blobs), bounds_of(found.blobs), _height(found.blobs)
    boxes = [blob.bounds for blob in ink.blobs if band.holds_middle_of(blob.bounds)]
    # A light figure among dark ones forms no row with them.
    is_apart = any(
        max(box.width, _RIVAL * height) < box.height < height / _RIVAL
        for box in boxes
        if not own.holds_middle_of(box)
    )
    # One that is broken at a hairline passes for a note and a dash.
    is_broken = any(
        abs(foot.top - head.bottom) < 4 and abs(foot.left - head.left) < head.width / 3
        for head, foot in itertools.permutations(boxes, 2)
        if head.height > height / 2
    )
    return is_apart or is_broken


def _tallest_row(ink: Ink) -> Factors:
    upright = [
        blob
        for blob in ink.blobs
        # The edge of a coloured box is thinner than any 1.
        if blob.bounds.height < min(0.5 * SIDE, 10 * blob.bounds.width)
        and blob.bounds.width < 0.6 * SIDE
    ]
    rows = [row for row in lines_of(upright, gap=3) if _height(row) > 0.11 * SIDE]
    read: list[tuple[float, Text, list[Blob]]] = []
    for row in sorted(rows, key=_height, reverse=True)[:5]:
        clear = (each for _, text, each in read if "-" in text.text and text.confidence > _CLEAR)
        if any(_height(row) < _RIVAL * _height(each) for each in clear):
            break
        if (text := _figures([row])).confidence > 0.3:
            # Any upright stroke of a drawing reads as a 1.
            weight = 1.5 if "-" in text.text else 0.4 if text.text == "1" else 1
            read.append((min(_height(row), 0.3 * SIDE) * text.confidence * weight, text, row))
    if not read:
        return Factors(_NOTHING)
    _, text, row = max(read, key=lambda each: each[0])
    top = bounds_of(row).top
    # Figures as tall elsewhere may be factors too, and only the owner can say.
    for _, other, elsewhere in read:
        is_as_tall = _height(elsewhere) > (_RIVAL if "-" in text.text else 0.6) * _height(row)
        if (
            elsewhere is not row
            and is_as_tall
            and other.confidence > _CLEAR
            and other.text.strip("1-")
        ):
            return Factors(_doubted(text), row, top, other.text)
    return Factors(text, row, top)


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
    if not (is_whole and _FACTORS.fullmatch(text.text)):
        return _NOTHING
    # Three digits are more often two numbers that stand close.
    return _doubted(text) if re.search(r"\d{3}", text.text) else text


def _numbers(row: Sequence[Blob]) -> list[list[Blob]]:
    height = _height(row)
    numbers: list[list[Blob]] = [[]]
    earlier: list[Bounds] = []
    for blob in row:
        box = blob.bounds
        # Small raised figures and marks are notes on a factor, and dashes and dots part two.
        if box.height < 0.68 * height or _is_raised(box, earlier, height):
            numbers.append([])
            continue
        if numbers[-1]:
            before = numbers[-1][-1].bounds
            # A 1 is narrow, and stands further from its neighbours.
            slack = sum(max(0, 0.55 * height - each.width) / 2 for each in (before, box))
            if box.left - before.right > 0.27 * height + slack:
                numbers.append([])
        numbers[-1].append(blob)
        earlier.append(box)
    return [number for number in numbers if number]


def _is_raised(box: Bounds, before: Sequence[Bounds], height: float) -> bool:
    """Its foot is above those of all the figures before it, and its head above the last one's."""
    is_lifted = all(each.bottom - box.bottom > 0.2 * height for each in before)
    return bool(before) and is_lifted and before[-1].top - box.top > 0.05 * height
