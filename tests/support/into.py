"""Building a pack into a hand-made module, and reading the result."""

import collections
import zipfile

from builder.importers.adopt.saved import read_setup
from builder.vassal.foreign import open_module


def erratum(unit, new, scenarios):
    return (
        "format: 1\nerrata:\n"
        f'  - {{id: mend, action: move, unit: "{unit}", new: "{new}", in: [{scenarios}],\n'
        "     status: official, reason: A test.}\n"
    )


def entries(module):
    with zipfile.ZipFile(module) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def setups(module):
    """What lies in each set-up that has a file, by its name."""
    with open_module(module) as opened:
        return {each.name: read_setup(opened, each.file) for each in opened.setups if each.file}


def spots(game):
    found = collections.defaultdict(list)
    for each in game.standing:
        found[each.slot.name].append((each.map, each.x, each.y))
    return dict(found)
