"""The dark line round the counters, among all the lines that they have in common."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from builder.scan.finder.boxes import NARROWEST
from builder.scan.finder.cross_sections import Section
from builder.scan.finder.print_edges import PER_PIXEL
from builder.scan.signals import Floats, smoothed

# The share of the counters that must have a line for it to count.
_FAINT = 0.4
_CLEAR = 0.7
# The least rise out of a line, as a share of the steepest nearby. Into dark bleed it is slight.
_RISES = (0.28, 0.1)


class _Line(NamedTuple):
    # From the counters' middle.
    reach: float
    share: float
    seen: bool


def sizes_of(reaches: Floats) -> Floats:
    """Across and down, from how far counters reach to the left, right, top and bottom."""
    return reaches[..., 0::2] + reaches[..., 1::2]


def outline_of(
    sections: list[Section], rims: Floats, ends: Floats, sizes: Floats, rooms: Floats
) -> Floats | None:
    """Its reach on each side, given the counters' rough sizes and the most that they can be.

    `ends` are the rims, and where a side has none, the edge of the scan.
    """
    shorter = float(sizes.min())
    blur = round(max(2.5 * PER_PIXEL, 0.03 * shorter))
    seen = [
        [
            line
            for at, share in _dark_lines(section, sizes[side // 2], blur)
            for edge in {_outer_edge(section, at, blur, rims[side], least) for least in _RISES}
            if (line := _placed(edge, share, rims[side], shorter))
        ]
        for side, section in enumerate(sections)
    ]
    # A side whose line does not show has as much bleed as another.
    bleeds = np.round([rims[side] - line.reach for side in range(4) for line in seen[side]])
    likely = np.unique(bleeds[bleeds < 0.35 * shorter])
    choices = [
        lines + [_Line(rim - bleed, _FAINT, False) for bleed in likely if not np.isnan(rim)]
        for rim, lines in zip(rims, seen, strict=True)
    ]
    for lines, rim, end in zip(choices, rims, ends, strict=True):
        # A close crop cuts the line off.
        if np.isnan(rim) and not np.isnan(end):
            lines.append(_Line(end, _FAINT / 2, True))
    # Bleed seldom fills the gaps exactly, so colour that ends in step with them ends at a side.
    flush = bool((abs(sizes_of(rims) - rooms) < 1.5 * PER_PIXEL).all())
    # Nor does it often leave paper between all counters; blurred lettering passes for a faint line.
    apart = bool((sizes_of(rims) < rooms - 1.5 * PER_PIXEL).all())
    inner_shares = _CLEAR * flush, _CLEAR * (flush or apart)
    least, most = 0.9 * NARROWEST * sizes, np.minimum(rooms + 1.5 * blur, 1.3 * sizes)
    return _best(choices, rims, least, most, inner_shares)


def _best(
    choices: list[list[_Line]],
    rims: Floats,
    least: Floats,
    most: Floats,
    inner_shares: tuple[float, float],
) -> Floats | None:
    """Of all the ways to choose one line a side, the likeliest.

    Lines well within the rims need these shares on average: if all four are seen, and if not.
    """
    if not all(choices):
        return None
    picks = np.indices([len(each) for each in choices]).reshape(len(choices), -1)
    chosen = [np.array(each)[pick] for each, pick in zip(choices, picks, strict=True)]
    reaches, shares, seen = np.array(chosen).T
    sizes = sizes_of(reaches)
    longer, shorter = sizes.max(axis=1), sizes.min(axis=1)
    # Most counters are square, or two squares.
    shaped = abs(longer - np.round(longer / shorter) * shorter) < 0.015 * longer + 1.5 * PER_PIXEL
    even_bleed = np.ptp(rims - reaches, axis=1) < 0.01 * longer + 1.5 * PER_PIXEL
    possible = ((sizes >= least) & (sizes <= most)).all(axis=1) & (seen.all(axis=1) | even_bleed)
    possible &= ~(rims - reaches > 0.42 * shorter[:, None]).any(axis=1)
    inner = (rims - reaches > 2 * PER_PIXEL).all(axis=1)
    possible &= ~inner | (shares.mean(axis=1) >= np.where(seen.all(axis=1), *inner_shares))
    # A frame that is printed on the counters lies within their outline: the larger wins.
    worth = shares.prod(axis=1) ** 0.6 * sizes.prod(axis=1) ** 1.5
    best = int((worth * (1 + shaped) * (1 + 2 * even_bleed) * possible).argmax())
    if not possible[best] or seen[best].sum() < 3:
        return None
    # Four sides measure the bleed better than one, and a bevel makes it seem wider.
    reach: Floats = reaches[best]
    return rims - np.percentile(rims - reach, 30) if even_bleed[best] else reach


def _placed(edge: float, share: float, rim: float, size: float) -> _Line | None:
    """None for a line beyond the rim, which belongs to something else."""
    # A cut line lies astride the side and an outline within it, and nothing tells which this is.
    inset = min(1.15 * PER_PIXEL, 0.55 * PER_PIXEL + 0.0025 * size)
    # Without bleed the rim is the outline's own edge, and far the sharper one.
    if abs(rim - edge) < 0.5 * PER_PIXEL + 0.008 * size:
        return _Line(rim - inset, max(share, 0.6), True)
    return None if edge > rim else _Line(edge - 0.85 * inset, share, True)


def _dark_lines(section: Section, size: float, blur: int) -> list[tuple[int, float]]:
    """Where the counters have a dark line, and what share of them does."""
    brightness = section.colours.mean(axis=2)
    padded = np.pad(brightness, ((0, 0), (blur, blur)), "edge")
    brightest = sliding_window_view(padded, blur + 1, axis=1).max(axis=2)
    darkness = np.minimum(brightest[:, :-blur], brightest[:, blur:]) - brightness
    shown = np.clip((darkness - 2) / 7, 0, 1)
    # A neighbour's outline is missing beside a gutter.
    share = np.sqrt(shown.mean(axis=0) * shown[section.free].mean(axis=0))
    depth, near = share * np.minimum(darkness, 100).mean(axis=0), blur // 2
    return [
        (at, float(share[at]))
        for at in range(max(blur, round(0.3 * size)), round(0.7 * size))
        if share[at] > _FAINT and depth[at - near : at + near + 1].argmax() == near
    ]


def _outer_edge(section: Section, line: int, blur: int, rim: float, least: float) -> float:
    # Between close neighbours two lines run together, so a free side is the better measure.
    brightness = section.colours[section.free, line - blur : line + blur + 1].mean(axis=(0, 2))
    rises = np.diff(smoothed(brightness, 0.8))
    # On the way out to the paper, the end of a narrow bleed is a further rise.
    outwards, inwards = (
        _first_peak(rises[blur - 1 :], least),
        _first_peak(-rises[blur::-1], _RISES[0]),
    )
    # Dark ground between light print and the paper is no line, but ends where the counter does.
    if outwards >= blur and rim - line < blur + 3 * PER_PIXEL:
        return rim
    return line + min(outwards, inwards + max(PER_PIXEL, blur / 2)) - 0.5


def _first_peak(values: Floats, least: float) -> int:
    return int(np.argmax((values >= least * values.max()) & (values >= np.append(values[1:], 0))))
