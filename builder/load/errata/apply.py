"""Each erratum in turn, on the records that it names."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from builder.diagnostics import Diagnostic
from builder.load.errata.actions import ACTIONS, add_to_reprint, require_parts
from builder.load.errata.draft import Draft, identities
from builder.load.errata.mentions import mentions, spots
from builder.load.errata.roster import mended_formations, mends_roster, without_counters
from builder.load.errata.terrain import mend
from builder.load.errata.values import FaultyErratumError
from builder.model.errata import Erratum
from builder.model.events import Event, Presence
from builder.model.fields import Record, source_of
from builder.model.index import Index
from builder.model.names import name_key, suggest_closest
from builder.model.pack import Pack
from builder.model.references import rewritten
from builder.model.scenarios import Change, ScheduleUse, SetupUse
from builder.model.setups import Entry


def corrected(pack: Pack) -> tuple[Pack, list[Diagnostic]]:
    """The pack with its errata applied, and the errata that could not be."""
    faults: list[Diagnostic] = []
    for_lines = []
    for erratum in pack.errata:
        try:
            require_parts(erratum)
            if mends_roster(erratum):
                if formations := mended_formations(pack, erratum):
                    pack = replace(pack, formations=formations)
                else:
                    faults.append(_stale(erratum, "the order of battle"))
            if erratum.in_ or erratum.action == "remove":
                for_lines.append(erratum)
        except FaultyErratumError as error:
            faults.append(_faulty(erratum, error))
    desk = _Desk(pack)
    for erratum in for_lines:
        try:
            faults.extend(desk.apply(erratum))
        except FaultyErratumError as error:
            faults.append(_faulty(erratum, error))
    # The cache would keep this pack alive.
    identities.cache_clear()
    return desk.finished(), faults


class _Desk:
    """The drafts of one pack, each opened when an erratum first needs it."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.index = Index(pack)
        self._drafts: dict[int, Draft] = {}
        self._removed: set[str] = set()
        self._targets: dict[str, list[Record]] = {"game": [pack.game]}
        for key, files in (("rules", pack.rules), ("terrain", pack.terrain)):
            if files:
                self._targets[key] = list(files)
        for record in (*pack.holders, *pack.tables):
            self._targets.setdefault(name_key(vars(record)["id"]), []).append(record)

    def _draft(self, record: Record) -> Draft:
        if id(record) not in self._drafts:
            self._drafts[id(record)] = Draft(self.index, record)
        return self._drafts[id(record)]

    def apply(self, erratum: Erratum) -> Iterator[Diagnostic]:
        if not erratum.in_:
            yield from self._remove_counter(erratum)
        action = ACTIONS[erratum.action]
        on_reprint = add_to_reprint if erratum.action == "add" else action
        named = {name_key(target) for target in erratum.in_}
        for target in erratum.in_:
            key = name_key(target)
            if key not in self._targets:
                yield self._unknown_target(erratum, target)
                continue
            drafts = [self._draft(record) for record in self._targets[key]]
            reprints = [
                self._draft(setup)
                for setup in self.pack.setups
                if name_key(setup.reprint_of or "") == key and name_key(setup.id) not in named
            ]
            hits = mend(drafts, erratum) or [action(draft, erratum) for draft in drafts]
            hits += [on_reprint(draft, erratum) for draft in reprints]
            if not any(hits):
                yield _stale(erratum, f'"{target}"', _whereabouts(drafts[0], erratum))

    def _remove_counter(self, erratum: Erratum) -> Iterator[Diagnostic]:
        counter = self.index.counter(erratum.unit)
        if counter is None or counter.id in self._removed:
            yield _stale(erratum, "the order of battle")
            return
        if erratum.at or erratum.turn or erratum.event_id or erratum.under or erratum.occurrence:
            raise FaultyErratumError("to remove one mention of a counter, it needs `in`")
        self._removed.add(counter.id)
        for record in self.pack.holders:
            ACTIONS["remove"](self._draft(record), erratum)

    def _unknown_target(self, erratum: Erratum, target: str) -> Diagnostic:
        return Diagnostic(
            "faulty-erratum",
            f'erratum "{erratum.id}": no manifest, schedule, scenario or table is "{target}"',
            source_of(target, erratum.source),
            rule=erratum.rule,
            hint=suggest_closest(name_key(target), self._targets),
            subject=erratum.id,
        )

    def _forgetting_removed(self, record: Record) -> Record | tuple[()]:
        """No filter needs to name a counter that has left the game."""

        def remains(item: Entry | str) -> bool:
            counter = self.index.counter(item if isinstance(item, str) else item.unit)
            return counter is None or counter.id not in self._removed

        if isinstance(record, Entry | SetupUse | ScheduleUse) and record.except_:
            return record.but(except_=tuple(each for each in record.except_ if remains(each)))
        if isinstance(record, Change | Presence) and record.units:
            units = tuple(filter(remains, record.units))
            # A change that names no units would apply to all.
            return record.but(units=units) if units or isinstance(record, Presence) else ()
        return record

    def finished(self) -> Pack:
        def latest(record: Record) -> Any:
            if id(record) not in self._drafts:
                return record
            mended = self._drafts[id(record)].finished()
            return rewritten(mended, self._forgetting_removed) if self._removed else mended

        pack = self.pack
        return replace(
            pack,
            game=latest(pack.game),
            formations=without_counters(pack.formations, self._removed),
            setups=tuple(map(latest, pack.setups)),
            schedules=tuple(map(latest, pack.schedules)),
            scenarios=tuple(map(latest, pack.scenarios)),
            tables=tuple(map(latest, pack.tables)),
            terrain=tuple(map(latest, pack.terrain)),
            rules=tuple(map(latest, pack.rules)),
            corrected=True,
        )


def _whereabouts(draft: Draft, erratum: Erratum) -> str | None:
    """Where the erratum's unit stands now."""
    anywhere = erratum.but(at=None, turn=None, event_id=None, under=None, occurrence=None)
    lines = [each.line for each in mentions(draft, anywhere, erratum.unit)] if erratum.unit else []
    places = [
        ", ".join([*([line.turn or ""] if isinstance(line, Event) else []), *spots(line)])
        + f" ({line.source})"
        for line in lines[:3]
    ]
    return f"{erratum.unit} is listed at: {'; '.join(places)}" if places else None


def _stale(erratum: Erratum, where: str, hint: str | None = None) -> Diagnostic:
    sought = " with ".join(f'"{part}"' for part in (erratum.unit, erratum.old) if part)
    return Diagnostic(
        "stale-erratum",
        f'erratum "{erratum.id}" finds no {sought or "such line"} in {where}',
        source_of(erratum.old or erratum.unit, erratum.source),
        rule=erratum.rule,
        hint=hint or "if the data has been mended since, delete the erratum",
        subject=erratum.id,
    )


def _faulty(erratum: Erratum, error: FaultyErratumError) -> Diagnostic:
    message = f'erratum "{erratum.id}": {error}'
    return Diagnostic(
        "faulty-erratum", message, erratum.source, rule=erratum.rule, subject=erratum.id
    )
