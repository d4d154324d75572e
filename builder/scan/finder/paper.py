"""Telling a sheet's print from its paper, and both from the scanner's lid."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from builder.scan.finder.patches import grown, with_holes_filled, without_thin_parts
from builder.scan.signals import Mask, Pixels, difference

# No channel of white or cream paper is darker.
_PALE = 205


class Paper(NamedTuple):
    colour: Pixels
    # How far from that colour a pixel may be and still be paper.
    tolerance: float

    @classmethod
    def like(cls, samples: Pixels) -> "Paper":
        colour = np.median(samples, axis=0).astype(np.uint8)
        spread = float(np.percentile(difference(samples, colour), 60))
        return cls(colour, min(40.0, 9 + 3 * spread))

    @property
    def is_pale(self) -> bool:
        return bool(self.colour.min() > _PALE)

    def shows_in(self, pixels: Pixels) -> Mask:
        return difference(pixels, self.colour) <= self.tolerance


def brightened(scan: Image.Image) -> Image.Image:
    """The scan with a white margin or lid, if that came out grey and nothing is brighter."""
    pixels = np.asarray(scan.reduce(1 + max(scan.size) // 500))
    if min(pixels.shape[:2]) < 4 or not (rim := _plain_rim(pixels)):
        return scan
    white = int(rim.colour.max())
    grey = 160 < white < 235 and np.ptp(rim.colour) < 25
    brightest = np.percentile(pixels.max(axis=2), 90) < white + 8
    # Closely cropped grey counters have only strokes on them.
    if grey and brightest and _is_solid(difference(pixels, rim.colour) > 30):
        return scan.point(lambda level: min(255, round(level * 250 / white)))
    return scan


def _plain_rim(pixels: Pixels) -> Paper | None:
    rim = np.concatenate([pixels[1], pixels[-2], pixels[:, 1], pixels[:, -2]])
    plain = Paper.like(rim)
    return plain if plain.shows_in(rim).mean() >= 0.9 else None


def surround_of(pixels: Pixels) -> Paper | None:
    """The colour all round the scan, if it has one: the lid's or the paper's."""
    surround = _plain_rim(pixels)
    if not surround or surround.is_pale:
        return surround
    # In a close crop it may be the counters' own colour.
    return surround if _is_solid(~surround.shows_in(pixels)) else None


def paper_of(pixels: Pixels, surround: Paper | None) -> Paper:
    step = 1 + max(pixels.shape) // 500
    coarse = pixels[::step, ::step]
    return _card(coarse, surround) or _pale_paper(coarse)


def _card(pixels: Pixels, lid: Paper | None) -> Paper | None:
    """The colour of a dark sheet: its margin has it, and blocks of other colours lie on it."""
    if lid:
        inside = ~grown(~with_holes_filled(~lid.shows_in(pixels), max(pixels.shape)), 3)
    else:
        # The sheet fills the scan, but for wedges if it lay askew.
        wedge = 1 + min(pixels.shape[:2]) // 30
        inside = np.zeros(pixels.shape[:2], np.bool_)
        inside[wedge:-wedge, wedge:-wedge] = True
    margin = pixels[inside & grown(~inside, 3)]
    if inside.mean() < 0.3 or not len(margin):
        return None
    card = Paper.like(margin)
    rest = inside & ~card.shows_in(pixels)
    plain = not card.is_pale and card.shows_in(margin).mean() > 0.9
    return card if plain and rest.sum() > 0.25 * inside.sum() and _is_solid(rest) else None


def _is_solid(mask: Mask) -> bool:
    """Whether it is mostly blocks, and not strokes and symbols."""
    return bool(without_thin_parts(mask, max(2, max(mask.shape) // 80)).sum() >= 0.7 * mask.sum())


def _pale_paper(pixels: Pixels) -> Paper:
    """The commonest pale colour away from the rim, or else white."""
    height, width = pixels.shape[:2]
    inner = pixels[height // 25 : -height // 25, width // 25 : -width // 25]
    pale = inner[inner.min(axis=2) > _PALE]
    if len(pale) < 20:
        return Paper(np.full(3, 255, np.uint8), 30)
    paper = Paper.like(pale)
    # A scanner may pad its image with one flat colour, which hides how grainy the paper is.
    scanned = inner[np.ptp(inner, axis=1).any(axis=1)][:, np.ptp(inner, axis=0).any(axis=1)]
    if len(pale := scanned[scanned.min(axis=2) > _PALE]) < 20:
        return paper
    grainy = Paper.like(pale)
    alike = difference(grainy.colour, paper.colour) <= 3
    return grainy if alike and grainy.tolerance > paper.tolerance else paper


def without_lid(pixels: Pixels, paper: Paper) -> Pixels:
    """The straightened scan, with paper wherever a lid shows beside the sheet."""
    sheet = pixels.copy()
    for turns in range(4):
        depth = _lid_depth(np.rot90(pixels, turns), paper)
        np.rot90(sheet, turns)[:depth] = paper.colour
    return sheet


def _lid_depth(pixels: Pixels, paper: Paper) -> int:
    """How many rows at the top have one plain colour, if paper follows them."""
    height, width = pixels.shape[:2]
    rows = pixels[: 2 * height // 3, width // 5 : -width // 5 : 1 + width // 300]
    colours = np.median(rows, axis=1).astype(np.uint8)
    lid = paper._replace(colour=colours[0])
    apart = int(difference(lid.colour, paper.colour))
    reached = difference(colours, paper.colour) < apart / 2
    edge = int(reached.argmax())
    # Blur mixes the last rows with the paper.
    if apart < 8 or edge < 4 or lid.shows_in(rows[: edge - 3]).mean() < 0.9:
        return 0
    margin = max(2, max(height, width) // 400)
    return edge + margin if paper.shows_in(rows[edge : edge + 2 * margin]).mean() > 0.45 else 0
