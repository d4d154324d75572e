"""Changes of terrain, hex by hex, and of the rules, line by line."""

from collections.abc import Iterator

from builder.model.index import Index
from builder.model.rule_names import rules_of
from builder.model.terrain import Terrain
from builder.report.compare.change import Change
from builder.report.compare.records import Comparer, Difference
from builder.resolve.start import Start
from builder.resolve.terrain import terrain_on

_OF_A_START = ("limits", "missions", "reactions")


def terrain_changes(comparer: Comparer) -> Iterator[Change]:
    files = _filled_files(comparer.old), _filled_files(comparer.new)
    if files[0] == files[1]:
        return
    before, after = _described(comparer.old), _described(comparer.new)
    changed = [spot for spot in {**before, **after} if before.get(spot) != after.get(spot)]
    for spot in sorted(changed):
        plain = "clear" if spot.startswith("hex ") else "plain"
        old, new = before.get(spot, plain), after.get(spot, plain)
        if old != new:
            text = f"{spot} is {new}, not {old}"
            yield Change(topic="game", kind="terrain", text=text, old=old, new=new)
    if not changed and any(comparer.lists(*files, ())):
        yield Change(topic="game", kind="terrain", text="the terrain is drawn differently")


def _filled_files(index: Index) -> tuple[Terrain, ...]:
    return tuple(each for each in index.pack.terrain if each.ground or each.on_hexsides)


def _described(index: Index) -> dict[str, str]:
    """The terrain of each hex and hexside that has any."""
    found = {}
    for board in index.boards:
        grid = index.grid(board.id)
        terrain = terrain_on(index, grid)
        where = f" of {board.id}" if board is not index.game.boards[0] else ""
        for cell, names in terrain.hexes.items():
            found[f"hex {grid.name(cell)}{where}"] = " and ".join(sorted(names))
        for (one, other), names in terrain.hexsides.items():
            back = terrain.hexsides.get((other, one), set())
            spot = f"hexside {'/'.join(map(grid.name, sorted((one, other))))}{where}"
            words = [*(names & back)]
            words += [f"{name} into {grid.name(other)}" for name in names - back]
            words += [f"{name} into {grid.name(one)}" for name in back - names]
            found[spot] = " and ".join(sorted(words))
    return found


def rule_differences(comparer: Comparer) -> Iterator[Difference]:
    old, new = rules_of(comparer.old.pack), rules_of(comparer.new.pack)
    return comparer.fields(old, new, ("rules",), _OF_A_START)


def start_rule_differences(comparer: Comparer, old: Start, new: Start) -> Iterator[Difference]:
    """A line that only gains or loses other scenarios is the same to this one."""
    for name in _OF_A_START:
        before, after = ([e.but(scenarios=()) for e in getattr(s, name)] for s in (old, new))
        yield from comparer.lists(before, after, ("rules", name))
