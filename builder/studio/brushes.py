"""What the owner can paint with: the kinds of terrain that the pack knows, and some usual ones."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from builder.load.dump import flow
from builder.model.boards import Area
from builder.model.grid import Grid
from builder.model.index import Index
from builder.model.names import name_key
from builder.model.references import Reference, references
from builder.model.terrain import CLEAR, Feature, Ground, River, Road

Painted = Ground | Road | River | Feature | Area

# The lists of terrain.yaml, and the one of game.yaml.
GROUND, ROADS, RIVERS, FEATURES, AREAS = "ground", "roads", "rivers", "features", "areas"
UNCHECKED = "unchecked"
_LINE_COLOURS = {
    "major": "#b03a1e", "minor": "#d9822b", "track": "#8a6d3b", "railway": "#222222",
    "river": "#1565c0", "stream": "#29a3d6",
}  # fmt: skip
# A word in a terrain's name, and how a drawn map then shows it.
_LOOKS = {
    (CLEAR,): ("#efedda", "plain"),
    ("wood", "forest", "jungle", "grove"): ("#7fb069", "woods"),
    ("marsh", "swamp"): ("#8fc7bb", "marsh"),
    ("rough", "hill", "mountain", "broken"): ("#c9a36b", "rough"),
    ("town", "city", "village"): ("#c48b8b", "town"),
    ("sea", "lake", "water"): ("#7fb2e5", "water"),
    ("fort",): ("#b07060", "fortified"),
}
_OTHER_COLOURS = ("#c7a5d9", "#e3c75f", "#9aa7b0", "#e59f71", "#a5b85b")


@dataclass(frozen=True)
class Brush:
    """Brushes are equal when they paint the same terrain."""

    list: str
    key: str
    name: str = field(compare=False)
    colour: str = field(compare=False)
    # What an item of its list says besides its hexes, as YAML.
    values: Mapping[str, str] = field(compare=False)

    @property
    def lies_over(self) -> bool:
        """A fort stands in some other terrain, which it neither replaces nor settles."""
        return self.values.get("pattern") == "fortified"

    @property
    def paints_hexes(self) -> bool:
        return self.list in (GROUND, AREAS, UNCHECKED)


# Its layers are the hexes that are left to check, so painting with it takes hexes out of them.
CHECKING = Brush(UNCHECKED, UNCHECKED, "checked", "#2e7d32", {})


def brush_of(record: Painted) -> Brush:
    if isinstance(record, Area):
        name, colour = record.name or record.id, record.colour or "#d400aa"
        return Brush(AREAS, name_key(record.id), name, colour, {"id": flow(record.id)})
    if isinstance(record, Road | River):
        name, kind = record.terrain or record.kind, ROADS if isinstance(record, Road) else RIVERS
        given = {"kind": record.kind, "terrain": record.terrain}
        label = f"{name} road" if name in ("major", "minor") else name
        return Brush(kind, name_key(name), label, _LINE_COLOURS[record.kind], _yaml(given))
    given = {"name": record.name, "colour": record.colour, "pattern": record.pattern}
    kind = GROUND if isinstance(record, Ground) else FEATURES
    return Brush(kind, name_key(record.name), record.name, record.colour or "#6a1b9a", _yaml(given))


def _yaml(values: Mapping[str, str | None]) -> dict[str, str]:
    return {key: flow(each) for key, each in values.items() if each not in (None, "plain", "line")}


def new_brush(kind: str, name: str) -> Brush:
    """A kind of ground, or a feature of hexsides, that looks as its name suggests."""
    key = name_key(name)
    if kind == FEATURES:
        pattern = next((each for each in ("bridge", "ford") if each in key), None)
        return Brush(kind, key, name, "#6a1b9a", _yaml({"name": name, "pattern": pattern}))
    other = (_OTHER_COLOURS[sum(key.encode()) % len(_OTHER_COLOURS)], "plain")
    colour, pattern = next(
        (look for words, look in _LOOKS.items() if any(w in key for w in words)), other
    )
    return Brush(
        kind, key, name, colour, _yaml({"name": name, "colour": colour, "pattern": pattern})
    )


def _usual_lines() -> list[Brush]:
    return [
        *(brush_of(Road(kind=kind)) for kind in ("major", "minor", "track", "railway")),
        *(brush_of(River(hexsides=(), kind=kind)) for kind in ("river", "stream")),
    ]


def named_by_rules(index: Index) -> dict[str, Brush]:
    """A brush for each terrain that the rules name, by that name's key."""
    usual = {each.key: each for each in _usual_lines()}
    usual["road"] = usual["major"]
    uses: dict[str, list[Reference]] = {}
    for use in (each for rules in index.pack.rules for each in references(rules)):
        if use.kind == "terrain" and not index.markers.get(use.name):
            uses.setdefault(name_key(use.name), []).append(use)
    brushes = {}
    for key, own in uses.items():
        name, fields = own[0].name, {each.field for each in own}
        if fields & {"along", "then_along", "roads"}:
            brush = brush_of(Road(kind="track", terrain=name))
        else:
            brush = new_brush(GROUND if fields & {"in_", "from_", "terrain"} else FEATURES, name)
        if key != CLEAR:
            brushes[key] = usual.get(key, brush)
    return brushes


def offered_brushes(index: Index, grid: Grid) -> Iterator[Brush]:
    """Those for the terrain that the rules name, for every road and river, and for each area."""
    yield new_brush(GROUND, CLEAR)
    yield from named_by_rules(index).values()
    yield from _usual_lines()
    yield CHECKING
    yield from (brush_of(area) for area in index.areas if index.grid(area.board) is grid)
