"""How well terrain is read from real maps, which are not part of the project.

Each FOLDER has a `truth.json`: the `scan`'s file, its `board` as in game.yaml, some `picks` as
hex: [x, y], the terrain of all `hexes`, and the hexsides that have a `river` or a `road`.
The owner is played by chance: five examples of each kind, then the least certain in ten rounds.
"""

import argparse
import json
import random
import tempfile
from pathlib import Path

import numpy as np

from builder.load.art import read_scans
from builder.project import open_project
from builder.scan.fit import Pick
from builder.scan.images import open_scan
from builder.scan.maps import place_scan
from builder.scan.terrain.board import NumberedBoard
from builder.scan.terrain.learning import hex_chances, side_chances
from builder.scan.terrain.samples import samples_of

EXAMPLES, ROUNDS, SEEDS = 5, 10, 3
REVIEWED_HEXES, REVIEWED_SIDES = 0.2, 0.05


def fitted(folder, truth):
    with tempfile.TemporaryDirectory() as scratch:
        pack = Path(scratch)
        game = {"format": 1, "id": "read", "title": "Read", "calendar": {"count": 1}}
        game |= {"sides": [{"id": "All", "colour": "#888888"}]}
        game |= {"boards": [{"id": "map", **truth["board"]}]}
        (pack / "game.yaml").write_text(json.dumps(game), "utf-8")
        index = open_project(pack).index
        board, scan = NumberedBoard(index.grid()), folder / truth["scan"]
        picks = [Pick(name, *pixel) for name, pixel in truth["picks"].items()]
        place_scan(open_scan(scan), scan, board.grid, picks, pack, "map")
        return board, board.picture(pack, read_scans(pack), index)


def hex_shares(rows, kinds, chance):
    """How many are right at first, and after the review."""
    examples = {}
    for kind in np.unique(kinds):
        own = np.flatnonzero(kinds == kind).tolist()
        examples |= dict.fromkeys(chance.sample(own, min(EXAMPLES, len(own))), kind)
    shares = []
    for _ in range(ROUNDS + 1):
        found, certainty = hex_chances(rows, examples)
        found[list(examples)], certainty[list(examples)] = list(examples.values()), 2
        shares.append((found == kinds).mean())
        least = np.argsort(certainty)[: round(len(kinds) * REVIEWED_HEXES / ROUNDS)]
        examples |= {number: kinds[number] for number in least.tolist()}
    return shares[0], shares[-1]


def side_shares(lines, shown, true, chance):
    """Recall and precision at first, and after the review."""
    seen, shares = chance.sample(np.flatnonzero(true).tolist(), EXAMPLES), []
    for _ in range(ROUNDS + 1):
        has, lacks = [n for n in seen if true[n]], [n for n in seen if not true[n]]
        chances = np.where(shown, side_chances(lines, shown, has, lacks), 0)
        chances[seen] = true[seen]
        hits = ((chances > 0.5) & true).sum()
        shares.append((hits / true.sum(), hits / (chances > 0.5).sum()))
        seen += np.argsort(abs(chances - 0.5))[
            : round(shown.sum() * REVIEWED_SIDES / ROUNDS)
        ].tolist()
    return (*shares[0], *shares[-1])


def measure(name, truth, board, samples):
    def mean(shares, *arguments):
        return np.mean([shares(*arguments, random.Random(n)) for n in range(SEEDS)], axis=0)

    known = np.array([each in truth["hexes"] for each in board.names]) & samples.shown_hexes
    names = [truth["hexes"][board.names[number]] for number in np.flatnonzero(known)]
    first, last = mean(hex_shares, samples.hexes[known], np.unique(names, return_inverse=True)[1])
    print(f"{name}: {len(names)} hexes, {first:.1%} right, {last:.1%} after review")
    shown = known[np.array(board.sides)].all(axis=1)
    for kind, lines in (("river", samples.along), ("road", samples.across)):
        sides = {board.side(*map(board.grid.cell, pair)) for pair in truth[kind]} - {None}
        if (true := np.isin(np.arange(len(shown)), list(sides)) & shown).sum() > EXAMPLES:
            shares = mean(side_shares, lines, shown, true)
            figures = "recall {:.0%}, precision {:.0%}; after review {:.0%}, {:.0%}".format(*shares)
            print(f"  {true.sum()} {kind} hexsides: {figures}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", metavar="FOLDER", type=Path, nargs="+")
    for folder in parser.parse_args().folders:
        truth = json.loads((folder / "truth.json").read_text("utf-8"))
        board, picture = fitted(folder, truth)
        measure(
            folder.name, truth, board, samples_of(picture, board.layout, board.cells, board.sides)
        )
