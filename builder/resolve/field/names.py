"""The names in a line of the rules, bound to unit kinds, terrain bits, factors and facts."""

import functools
import re
from collections.abc import Iterable, Mapping, Sequence

from builder.model.amounts import number_in
from builder.model.game import Game
from builder.model.index import Index, Lookup
from builder.model.names import name_key, plain
from builder.model.references import references
from builder.model.rule_names import phase_names, rules_of
from builder.model.scopes import Scoped, Sited
from builder.resolve.field.tables import POINT, Adjustment, AnyFact, ChartLine, Scope, Site
from builder.resolve.memo import once_per_pack

# Terrain must fit a signed 64-bit mask.
MOST_TERRAINS = 63


@functools.lru_cache(maxsize=4096)
def points(text: str) -> int:
    return round((number_in(text) or 0) * POINT)


def adjustment(text: str) -> Adjustment:
    sign = plain(text)[0].lower()
    if sign in "+-":
        return Adjustment("add", points(text) * (-1 if sign == "-" else 1))
    return Adjustment("times" if sign in "x×" else "set", points(text))


def face_parts(face: str) -> list[str]:
    """`4-3-6` as its three numbers."""
    return re.findall(r"[^-‐‑‒–—−/|·•\s]+", face)


def facts_of(
    scenario: str, turn: str, phase: str, tracks: Mapping[str, object], options: Iterable[str]
) -> frozenset[str]:
    """The facts of a moment, from ids and names as the pack defines them."""
    shown = (f"track:{track}={value}" for track, value in tracks.items())
    chosen = (f"option:{option}" for option in options)
    return frozenset((f"scenario:{scenario}", f"turn:{turn}", f"phase:{phase}", *shown, *chosen))


class Binder:
    """A name that finds nothing stands for nothing; the checks report it."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self.rules = rules_of(index.pack)
        self._classes = Lookup(self.rules.classes)
        self._groups: dict[str, frozenset[int]] = {}
        self.everyone = frozenset(range(len(index.counters)))
        self.leaders = frozenset(at for at, each in enumerate(index.counters) if each.is_leader)
        used = (each.name for each in references(self.rules) if each.kind == "terrain")
        self.terrains = list(dict.fromkeys(map(self.terrain_key, used)))
        # The first three stand for whichever factors combat and movement use.
        self.factors = ["", "", ""]

    def terrain_key(self, name: str) -> str:
        marker = self.index.markers.get(name)
        return name_key(marker.id if marker else name)

    def mask(self, names: Iterable[str]) -> int:
        keys = set(map(self.terrain_key, names))
        return sum(1 << at for at, key in enumerate(self.terrains[:MOST_TERRAINS]) if key in keys)

    def factor(self, name: str) -> int:
        if name_key(name) not in self.factors:
            self.factors.append(name_key(name))
        return self.factors.index(name_key(name))

    def kinds(self, names: Sequence[str], except_: Sequence[str] = ()) -> frozenset[int]:
        """No names stand for all."""
        named = frozenset().union(*map(self._group, names)) if names else self.everyone
        return named.difference(*map(self._group, except_))

    def _group(self, name: str) -> frozenset[int]:
        key = name_key(name)
        if key not in self._groups:
            # A class that contains itself finds what else has its name.
            self._groups[key] = self._unclassed(name)
            if unit_class := self._classes.get(name):
                members = self.kinds(unit_class.units, unit_class.except_)
                side = self.index.side(unit_class.side)
                counters = self.index.counters
                self._groups[key] = frozenset(
                    at for at in members if side in (None, counters[at].side)
                )
        return self._groups[key]

    def _unclassed(self, name: str) -> frozenset[int]:
        index = self.index
        lookups = (index.types, index.sides, index.nations, index.sizes, index.formations)
        meant = next(filter(None, (lookup.get(name) for lookup in lookups)), None)
        if meant:
            return frozenset(self._members.get(id(meant), ()))
        named = index.counters_named(name)
        return frozenset(at for at, counter in enumerate(index.counters) if counter in named)

    @functools.cached_property
    def _members(self) -> dict[int, list[int]]:
        """By the identity of each type, side, nation, size and formation."""
        members: dict[int, list[int]] = {}
        for at, counter in enumerate(self.index.counters):
            own = (counter.type, self.index.sides.get(counter.side), counter.nation, counter.size)
            for each in (*own, *counter.lineage):
                members.setdefault(id(each), []).append(at)
        return members

    def statuses(self, names: Iterable[str]) -> frozenset[str]:
        return frozenset(each.id if (each := self.index.statuses.get(n)) else n for n in names)

    def phases(self, names: Iterable[str]) -> frozenset[str]:
        """In every spelling that the game or a scenario gives them."""
        keys = set(map(name_key, names))
        return frozenset(each for each in phase_names(self.index) if name_key(each) in keys)

    def scope(self, line: Scoped, *, leaders: bool = True) -> Scope:
        """Without `leaders`, they count only where the line names its units."""
        kinds = self.kinds(line.units, line.except_)
        if not (leaders or line.units):
            kinds -= self.leaders
        return Scope(
            self.everyone - kinds,
            self.statuses(line.status),
            self.statuses(line.unless_status),
            tuple(AnyFact(frozenset(facts)) for given, facts in self._needs(line) if given),
        )

    def _needs(self, line: Scoped) -> list[tuple[object, Iterable[str]]]:
        index, times = self.index, set(map(name_key, line.times))
        options = Lookup(o for holder in (index.game, *index.scenarios) for o in holder.options)
        track, option = index.tracks.get(line.track), options.get(line.option)
        spelt = {name_key(value): value for value in track.values} if track else {}
        values = [spelt.get(name_key(value), plain(value)) for value in line.is_]
        scenarios = filter(None, map(index.scenarios.get, line.scenarios))
        return [
            (line.phases, (f"phase:{each}" for each in self.phases(line.phases))),
            (line.turns, (f"turn:{t.name}" for t in filter(None, map(index.turn, line.turns)))),
            (times, (f"turn:{t.name}" for t in index.turns if name_key(t.time) in times)),
            (line.track, [f"track:{track.id}={value}" for value in values] if track else ()),
            (line.option, [f"option:{option.id}"] if option else ()),
            (line.scenarios, (f"scenario:{each.id}" for each in scenarios)),
        ]

    def chart_line(self, line: Sited, rule: str | None) -> ChartLine:
        """`rule` is that of the line's section."""
        masks = map(self.mask, (line.in_, line.across, line.along, line.from_, line.unless))
        return ChartLine(label(line), line.rule or rule or "", self.scope(line), Site(*masks))


def shared_binder(index: Index) -> Binder:
    """For units and statuses. Naming a factor changes a binder, so that needs one of its own."""
    return _binder(index, index.game)


@once_per_pack
def _binder(index: Index, _: Game) -> Binder:
    return Binder(index)


def label(line: Sited) -> str:
    """What players read for a line."""
    name: str | None = getattr(line, "name", None)
    occasions = (*line.status, *line.is_, *line.times, *line.turns, *line.phases)
    about = line.terrain or occasions or line.units
    return name or " or ".join(about) or "a special rule"
