"""Terrain for the whole of a scanned board, from what its owner has painted."""

import numpy as np

from builder.model.terrain import CLEAR
from builder.scan.signals import Floats
from builder.scan.terrain.learning import hex_chances, side_chances
from builder.scan.terrain.samples import Samples
from builder.studio.brushes import GROUND, RIVERS, ROADS, Brush


def proposals_from(
    samples: Samples, examples: dict[str, dict[int, Brush]], empty: dict[str, set[int]]
) -> tuple[dict[Brush, set[int]], dict[str, Floats]]:
    """What each brush should paint, and by list how certain each hex or hexside is."""
    proposals: dict[Brush, set[int]] = {}
    certainty = {}
    for kind, lines in ((GROUND, None), (ROADS, samples.across), (RIVERS, samples.along)):
        rows = lines.rows if lines else samples.hexes
        shown = samples.shown_sides if lines else samples.shown_hexes
        own = {member: brush for member, brush in sorted(examples[kind].items()) if shown[member]}
        brushes = list(dict.fromkeys(own.values()))
        # Without open ground to compare with, every hex would become woods or town.
        if not own or (
            kind == GROUND and (len(brushes) < 2 or all(b.key != CLEAR for b in brushes))
        ):
            continue
        kinds, found = np.zeros(len(rows), int), shown
        sure: Floats = np.ones(len(rows))
        if len(brushes) > 1:
            kinds, sure = hex_chances(rows, {n: brushes.index(b) for n, b in own.items()})
        if lines:
            chances = side_chances(
                lines, shown, list(own), sorted(n for n in empty[kind] if shown[n])
            )
            found = shown & (chances > 0.5)
            sure = np.minimum(abs(2 * chances - 1), np.where(found, sure, 1))
        certainty[kind] = np.where(shown, sure, np.inf)
        for number, brush in enumerate(brushes):
            proposals[brush] = set(np.flatnonzero(found & (kinds == number)).tolist())
    return proposals, certainty
