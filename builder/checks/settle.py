"""What the pack itself says about findings: accepted ones go, and a question stands for its own."""

from collections.abc import Iterator
from pathlib import Path

from builder.checks.check import Fault, warning
from builder.checks.spelling import Speller
from builder.checks.survey import Survey
from builder.checks.wording import listing
from builder.diagnostics import Diagnostic
from builder.model.borrowing import borrowed_by
from builder.model.errata import Finding, Question
from builder.model.fields import source_of
from builder.model.index import Index
from builder.model.names import did_you_mean, name_key


@warning("""
    @@ errata
    - questions: [{id: ford, question: Which hex is the ford in?}]
    + questions: []
""")
def open_question(survey: Survey) -> Iterator[Fault]:
    """The pack records a mistake in the rulebook that nothing settles. Players see it too."""
    for each in filter(survey.pack.is_own, survey.pack.questions):
        explained = listing([f"{found.code} for {found.subject}" for found in each.findings])
        hint = f"it stands for {explained}" if explained else None
        yield Fault(source_of(each.id, each.source), each.id, each.question, hint, each.rule)


@warning("""
    @@ lines
      {at: W0605, place: Millford, units: [3/12 Inf Bn]}
    @@ errata
    - accept: [{code: place-at-two-hexes, subject: Milford, reason: Two villages have the name.}]
    + accept: [{code: place-at-two-hexes, subject: Millford, reason: Two villages have the name.}]
""")
def stale_finding(survey: Survey) -> Iterator[Fault]:
    """An acceptance or a question names a finding that no check makes, or a scenario that does
    not exist. It is not reported with `--as-printed`.
    """
    if not survey.pack.corrected:
        return
    for question in survey.pack.questions:
        for name in question.scenarios:
            if not survey.index.scenarios.get(name):
                yield Fault(source_of(name), question.id, f'no scenario is called "{name}"')
    ledger = Ledger(survey)
    used = {id(finding) for found in survey.findings for finding, _ in ledger.claims_on(found)}
    for finding, _ in ledger.claims:
        if id(finding) not in used and survey.pack.is_own(finding):
            alike = Speller(f.subject or "" for f in survey.findings if f.code == finding.code)
            message = f'no check finds {finding.code} for "{finding.subject}"'
            hint = did_you_mean(alike.one_slip_from(finding.subject)) or "remove the entry"
            yield Fault(finding.source, finding.subject, message, hint)


class Ledger:
    """The findings that the pack names, each with its question; an acceptance has none."""

    def __init__(self, survey: Survey) -> None:
        pack = self._pack = survey.pack
        self._index = survey.index
        self.claims: list[tuple[Finding, Question | None]] = [
            *((finding, None) for finding in pack.accepted),
            *((finding, each) for each in pack.questions for finding in each.findings),
        ]
        self._by_key: dict[tuple[str, str], list[tuple[Finding, Question | None]]] = {}
        for claim in self.claims:
            key = claim[0].code, _identities(survey.index, claim[0].subject)[0]
            self._by_key.setdefault(key, []).append(claim)
        self._ids: dict[str, set[str]] = {pack.game.source.file: {"game"}}
        self._ids |= {
            file: {"game"} for file in pack.inherited if Path(file).stem.lower() == "game"
        }
        for holder in pack.holders:
            names = (holder.id, getattr(holder, "reprint_of", None))
            self._ids[holder.source.file] = {name_key(name) for name in names if name}
        for scenario in pack.scenarios:
            for used in borrowed_by(survey.index, scenario):
                self._ids[used.source.file].add(name_key(scenario.id))
        # A value that an erratum has set is reported at that erratum.
        for erratum in pack.errata:
            self._ids.setdefault(erratum.source.file, set()).update(map(name_key, erratum.in_))

    def claims_on(self, found: Diagnostic) -> list[tuple[Finding, Question | None]]:
        here = self._ids.get(found.source.file, set())
        return [
            (finding, question)
            for subject in _identities(self._index, found.subject or "")
            for finding, question in self._by_key.get((found.code, subject), ())
            if not finding.in_ or not here.isdisjoint(map(name_key, finding.in_))
        ]

    def settled(self, found: Diagnostic) -> Diagnostic | None:
        """None if the pack accepts the finding, or an open question already stands for it."""
        questions = [question for _, question in self.claims_on(found)]
        if not all(each and self._pack.is_own(each) for each in questions):
            return None
        return None if questions and self._pack.corrected else found


def _identities(index: Index, subject: str) -> list[str]:
    """What the subject stands for, however it is spelt, then the formations that it is part of."""
    if counter := index.counter(subject):
        return [f"counter {counter.id}", *(f"formation {each.id}" for each in counter.lineage)]
    if formation := index.formations.get(subject):
        return [f"formation {each.id}" for each in index.lineage(formation)]
    return [name_key(subject)]
