"""The distance at which a block's print repeats, which is the distance between its counters."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from builder.scan.signals import Floats, smoothed, summit

# Rows are averaged in bands this high, which is quicker and forgives a little misprinting.
_BAND = 4
_SIDE = 7


@dataclass(frozen=True)
class Rhythm:
    """For each shift in pixels, how much edges overlap themselves, and how much they could.

    Each has two rows: with the block's own sides, which repeat if cut lines are printed, and
    without them.
    """

    overlap: Floats
    possible: Floats

    @classmethod
    def of(cls, edges: Floats) -> "Rhythm":
        """The rhythm from left to right."""
        height, width = edges.shape
        bands = edges[: height - height % _BAND].reshape(-1, _BAND, width).mean(axis=1)
        bands = np.stack([bands, bands])
        bands[1, :, :_SIDE] = bands[1, :, -_SIDE:] = 0
        bands -= bands.mean(axis=2, keepdims=True)
        power = (np.abs(np.fft.rfft(bands, 1 << (2 * width).bit_length())) ** 2).sum(axis=1)
        overlap = np.fft.irfft(power)
        energy = (bands**2).sum(axis=1, dtype=np.float64)
        possible = np.sqrt(energy.cumsum(axis=1) * energy[:, ::-1].cumsum(axis=1))[:, ::-1]
        # Further shifts compare little more than the block's two sides.
        shifts = int(0.7 * width)
        return cls(overlap[:, :shifts], possible[:, :shifts])

    @classmethod
    def together(cls, rhythms: Iterable["Rhythm"]) -> "Rhythm":
        parts = list(rhythms)
        sums = np.zeros((2, 2, max(part.overlap.shape[1] for part in parts)))
        for part in parts:
            sums[..., : part.overlap.shape[1]] += part.overlap, part.possible
        return cls(sums[0], sums[1])

    @property
    def likeness(self) -> Floats:
        """For each shift, 1 if the print repeats exactly and about 0 if it does not."""
        return smoothed((self.overlap / (self.possible + 1e-2)).max(axis=0), 0.8)

    def at(self, shift: float) -> float:
        near = self.likeness[max(0, round(shift) - 1) : round(shift) + 2]
        return float(near.max()) if len(near) else 0.0

    def beats(self, shortest: int) -> list[float]:
        """The shortest shifts at which the print clearly repeats."""
        likeness = self.likeness
        inner = likeness[1:-1]
        tops = 1 + np.flatnonzero((inner > likeness[:-2]) & (inner >= likeness[2:]))
        tops = tops[tops >= shortest]
        floor = max(0.1, 0.4 * likeness[tops].max(initial=0))
        clear = [
            int(top)
            for top in tops
            if likeness[top] >= max(floor, likeness[top - top // 12 : top + top // 12 + 1].max())
        ]
        return [self._exact(likeness, top) for top in clear[:12]]

    @staticmethod
    def _exact(likeness: Floats, top: int) -> float:
        """The shift, measured over as many repeats as can be followed."""
        shift, repeats = summit(likeness, top), 2
        while (guess := round(shift * repeats)) + 3 < len(likeness):
            found = guess - 2 + int(likeness[guess - 2 : guess + 3].argmax())
            if abs(found - guess) == 2 or likeness[found] < 0.6 * likeness[top]:
                break
            shift, repeats = summit(likeness, found) / repeats, repeats + 1
        return shift
