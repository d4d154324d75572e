"""Each erratum in turn, on the records that it names."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from builder.diagnostics import Diagnostic
from builder.files.spreadsheet import Row
from builder.load.errata import findings, made
from builder.load.errata.actions import ACTIONS, add_to_reprint, require_parts
from builder.load.errata.draft import Draft, identities
from builder.load.errata.figures import mends_figures, with_figures
from builder.load.errata.log import Log
from builder.load.errata.mentions import mentions, spots
from builder.load.errata.roster import mended_formations, mends_roster, without_counters
from builder.load.errata.terrain import mend
from builder.load.errata.values import FaultyErratumError
from builder.model.borrowing import ancestors_of, borrowed_by
from builder.model.errata import Erratum
from builder.model.events import Event, Presence
from builder.model.fields import Record, source_of
from builder.model.index import Index
from builder.model.names import name_key, suggest_closest
from builder.model.pack import Holder, Pack
from builder.model.references import rewritten
from builder.model.scenarios import Change, Scenario, ScheduleUse, SetupUse
from builder.model.setups import Entry

Spreadsheets = Callable[[Pack], tuple[Pack, dict[str, Row], list[Diagnostic]]]


def corrected(pack: Pack, spreadsheets: Spreadsheets) -> tuple[Pack, list[Diagnostic]]:
    """The pack with its errata applied, and what stood in their way.

    `spreadsheets` lays the factors over the counters once these have their right names.
    """
    faults: list[Diagnostic] = []
    log, for_figures, for_lines = Log(), [], []
    for erratum in pack.errata:
        if made.has_twin_in_base(pack, erratum):
            faults.append(findings.already_made(erratum))
            continue
        faults += findings.decimal_commas(erratum)
        try:
            require_parts(erratum)
            if mends_figures(erratum):
                for_figures.append(erratum)
            elif mends_roster(erratum) and _is_made_in_roster(pack, erratum):
                faults.append(findings.already_made(erratum))
            elif mends_roster(erratum):
                formations = mended_formations(pack, erratum, log)
                if formations is None:
                    faults.append(findings.stale(erratum, pack.errata, "the order of battle"))
                elif formations == pack.formations:
                    faults.append(findings.idle(erratum))
                pack = replace(pack, formations=formations or pack.formations)
            if erratum.in_ or erratum.action == "remove":
                for_lines.append(erratum)
        except FaultyErratumError as error:
            faults.append(findings.faulty(erratum, error))
    pack, rows, unread = spreadsheets(pack)
    pack, unmet = with_figures(pack, for_figures, rows, log)
    faults += unmet
    desk = _Desk(pack, log)
    for erratum in for_lines:
        try:
            faults.extend(desk.apply(erratum))
        except FaultyErratumError as error:
            faults.append(findings.faulty(erratum, error))
    # The cache would keep this pack alive.
    identities.cache_clear()
    pack = replace(desk.finished(), errata=tuple(map(log.with_old, pack.errata)))
    # An erratum's target may lie in a file that could not be read.
    return pack, unread + ([] if pack.unread else faults)


def _is_made_in_roster(pack: Pack, erratum: Erratum) -> bool:
    return made.is_over_a_base(pack, erratum) and made.made_in_roster(Index(pack), erratum)


class _Desk:
    """The drafts of one pack, each opened when an erratum first needs it."""

    def __init__(self, pack: Pack, log: Log) -> None:
        self.pack, self.log = pack, log
        self.index = Index(pack)
        self._drafts: dict[int, Draft] = {}
        # Whether the erratum at hand found its target in each record tried.
        self._hits: dict[int, bool] = {}
        self._removed: set[str] = set()
        self._targets: dict[str, list[Record]] = {"game": [pack.game]}
        for key, files in (("rules", pack.rules), ("terrain", pack.terrain)):
            if files:
                self._targets[key] = list(files)
        for record in (*pack.holders, *pack.tables):
            self._targets.setdefault(name_key(vars(record)["id"]), []).append(record)

    def _draft(self, record: Record) -> Draft:
        if id(record) not in self._drafts:
            self._drafts[id(record)] = Draft(self.index, record, self.log)
        return self._drafts[id(record)]

    def apply(self, erratum: Erratum) -> Iterator[Diagnostic]:
        if not erratum.in_:
            yield from self._remove_counter(erratum)
        self._hits, is_over = {}, made.is_over_a_base(self.pack, erratum)
        for target in erratum.in_:
            scenario = self.index.scenarios.get(target)
            key = name_key(target)
            key = name_key(scenario.id) if scenario and key not in self._targets else key
            if key not in self._targets:
                yield self._unknown_target(erratum, target)
            elif is_over and any(made.has_addition(each, erratum) for each in self._reach(key)):
                yield findings.already_made(erratum)
            elif not self._mend(key, erratum):
                # The lines of a scenario may stand in the lists that it uses.
                used = borrowed_by(self.index, scenario) if scenario else []
                mended = [each for each in used if self._mend(name_key(each.id), erratum)]
                yield from self._shared(erratum, mended)
                if not mended:
                    yield self._missed(erratum, target, key)
        sets_value = erratum.action in ("change", "move", "reschedule")
        if sets_value and any(self._hits.values()) and not self.log.has_altered(erratum):
            yield findings.idle(erratum)

    def _reach(self, key: str) -> Iterator[Draft]:
        """The records of that id, and those that a scenario among them takes its lines from."""
        for record in self._targets[key]:
            used = borrowed_by(self.index, record) if isinstance(record, Scenario) else []
            yield from map(self._draft, (record, *used))

    def _missed(self, erratum: Erratum, target: str, key: str) -> Diagnostic:
        drafts = list(self._reach(key))
        is_over = made.is_over_a_base(self.pack, erratum)
        if is_over and any(made.has_result(each, erratum) for each in drafts):
            return findings.already_made(erratum)
        hint = next(filter(None, (_whereabouts(each, erratum) for each in drafts)), None)
        return findings.stale(erratum, self.pack.errata, f'"{target}"', hint)

    def _mend_variants(self, base: Record, erratum: Erratum) -> None:
        """They share their base's lines, but have copies of all the rest."""
        for variant in (each for each in self.pack.scenarios if each.based_on):
            if id(variant) not in self._hits and base in ancestors_of(self.index, variant):
                draft = self._draft(variant)
                frame = Draft(self.index, draft.frame, self.log)
                frame.runs = []
                if ACTIONS[erratum.action](frame, erratum):
                    draft.frame, self._hits[id(variant)] = frame.frame, True

    def _mend(self, key: str, erratum: Erratum) -> bool:
        """Whether the target was found. A record that two names lead to is mended once."""
        # A schedule may be called `rules` too, and only it can take an event.
        drafts = [] if erratum.event else [self._draft(record) for record in self._targets[key]]
        if hits := mend(drafts, erratum):
            return any(hits)
        named = {name_key(target) for target in erratum.in_}
        reprints = [
            setup
            for setup in self.pack.setups
            if name_key(setup.reprint_of or "") == key and name_key(setup.id) not in named
        ]
        action = ACTIONS[erratum.action]
        on_reprint = add_to_reprint if erratum.action == "add" else action
        for records, act in ((self._targets[key], action), (reprints, on_reprint)):
            for record in (each for each in records if id(each) not in self._hits):
                self._hits[id(record)] = act(self._draft(record), erratum)
                if isinstance(record, Scenario) and self._hits[id(record)]:
                    self._mend_variants(record, erratum)
        return any(self._hits[id(each)] for each in (*self._targets[key], *reprints))

    def _shared(self, erratum: Erratum, mended: list[Holder]) -> Iterator[Diagnostic]:
        named = [self.index.scenarios.get(target) for target in erratum.in_]
        for holder in mended:
            users = [s for s in self.pack.scenarios if holder in (s, *borrowed_by(self.index, s))]
            if others := [each.id for each in users if each not in named]:
                text = f' mends "{holder.id}", which also serves {", ".join(others)}'
                hint = f"if that is meant, say `in: [{holder.id}]`"
                yield findings.about(erratum, "shared-erratum", text, hint, "note")

    def _remove_counter(self, erratum: Erratum) -> Iterator[Diagnostic]:
        counter = self.index.counter(erratum.unit)
        if counter and counter.id in self._removed and made.is_over_a_base(self.pack, erratum):
            yield findings.already_made(erratum)
            return
        if counter is None or counter.id in self._removed:
            yield findings.stale(erratum, self.pack.errata, "the order of battle")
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

        if isinstance(record, Entry | Scenario | SetupUse | ScheduleUse) and record.except_:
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
