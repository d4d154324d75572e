"""Errata to the order of battle itself."""

from builder.load.errata.log import ConflictError, Log
from builder.load.errata.values import FaultyErratumError, has_old_value, with_new_value
from builder.load.identities import with_id
from builder.model.errata import Erratum
from builder.model.index import Index
from builder.model.names import name_key
from builder.model.pack import Pack
from builder.model.units import Formation, Unit


def mends_roster(erratum: Erratum) -> bool:
    """Whether it adds or alters a counter or formation. Other errata may then use the new name."""
    return bool(erratum.counter) or (not erratum.in_ and erratum.action in ("rename", "change"))


def mended_formations(pack: Pack, erratum: Erratum, log: Log) -> tuple[Formation, ...] | None:
    """None if the erratum's target is not there."""
    index = Index(pack)
    if erratum.counter:
        home = index.formations.get(erratum.under)
        if home is None:
            raise FaultyErratumError("a new counter needs `under`, a formation of the pack")
        unit = with_id(erratum.counter.but(rule=erratum.counter.rule or erratum.rule), home)
        return _swapped(pack, home, home.but(units=(*home.units, unit)))
    name = erratum.old if erratum.action == "rename" else erratum.unit
    counter = index.counter(name)
    old: Unit | Formation | None = counter.unit if counter else index.formations.get(name)
    if old is None or (erratum.action == "change" and not has_old_value(old, erratum)):
        return None
    if erratum.action == "change":
        new = with_new_value(old, erratum)
        log.altered(erratum, old, new)
    else:
        _require_current_name(pack, erratum, old)
        # The old name stays an alias, so that the lines as printed still find it.
        new = old.but(name=erratum.new, aliases=(*old.aliases, old.name))
        if isinstance(new, Unit):
            new = new.but(designation=None, unnamed=False)
    if counter:
        home = counter.lineage[0]
        units = tuple(new if unit is old else unit for unit in home.units)
        return _swapped(pack, home, home.but(units=units))
    return _swapped(pack, old, new)


def _require_current_name(pack: Pack, erratum: Erratum, renamed: Unit | Formation) -> None:
    """A name that an erratum has replaced still finds its counter, as an alias."""
    earlier = next((each for each in pack.errata if each.new is renamed.name), None)
    names = (erratum.old or "", erratum.new or "")
    if earlier and not any(name_key(renamed.name).startswith(name_key(each)) for each in names):
        raise ConflictError(earlier)


def without_counters(formations: tuple[Formation, ...], ids: set[str]) -> tuple[Formation, ...]:
    return tuple(
        formation.but(units=tuple(unit for unit in formation.units if unit.id not in ids))
        for formation in formations
    )


def _swapped(pack: Pack, old: object, new: Unit | Formation) -> tuple[Formation, ...]:
    return tuple(
        new if each is old and isinstance(new, Formation) else each for each in pack.formations
    )
