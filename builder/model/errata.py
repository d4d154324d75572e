"""Corrections to the data as printed, and findings that stand."""

from typing import Annotated, Literal

from builder.model.events import Event
from builder.model.fields import Between, Format, Name, Note, Record, Rule, Slug
from builder.model.rules import RuleLines
from builder.model.setups import Placement
from builder.model.units import Unit

Action = Literal["move", "rename", "add", "remove", "reschedule", "change"]


class Erratum(Record):
    """One correction. Errata apply in order: by file name, then as listed."""

    id: Annotated[Slug, "A short name for it."]
    action: Annotated[
        Action,
        "move: hex `old` becomes `new`, for `unit` alone if given. "
        "rename: lines `in` a manifest that say `old` mean `new`; without `in`, the counter "
        "`old` gets a new name. "
        "add: a `place` line, an `event`, a `counter` or a `note`. "
        "remove: `unit`, event `event_id` or hex `old`; without `in`, the counter leaves the game. "
        "reschedule: turn `old` becomes `new`, for `unit` or `event_id`. "
        "change: the value of `field`.",
    ]
    in_: Annotated[
        tuple[Name, ...],
        "Ids of the manifests, schedules, scenarios or tables to mend, or `game`, `rules` or "
        "`terrain`. "
        "A master manifest includes its reprints.",
    ] = ()
    unit: Annotated[str | None, "The unit, formation or marker concerned."] = None
    at: Annotated[str | None, "Only lines at this hex, or in this box."] = None
    turn: Annotated[str | None, "Only events on this turn."] = None
    event_id: Annotated[str | None, "Only this event."] = None
    under: Annotated[
        str | None, "Only lines under this heading; for `add`, the heading or formation to join."
    ] = None
    occurrence: Annotated[
        Annotated[int, Between(1, 999)] | None, "Which of several equal mentions is meant."
    ] = None
    field: Annotated[str | None, "For `change`: the key whose value changes."] = None
    old: Annotated[
        str | None, "The value as printed. For a list, its items joined by commas, in quotes."
    ] = None
    new: Annotated[str | None, "The right value."] = None
    place: Annotated[Placement | None, "For `add`: a set-up line."] = None
    event: Annotated[Event | None, "For `add`: an event."] = None
    counter: Annotated[Unit | None, "For `add`: a counter that the order of battle lacks."] = None
    note: Annotated[Note | None, "For `add`: a special rule of a scenario, or of the game."] = None
    rules: Annotated[RuleLines | None, "For `add`: lines of the rules file."] = None
    status: Annotated[
        Literal["official", "inferred"], "Whether the publisher said so, or the pack concludes it."
    ]
    reason: Annotated[Name, "The evidence."]
    rule: Rule = None


class Finding(Record):
    """The diagnostics of one code about one subject."""

    code: Annotated[Name, "The code, as `vmod check` prints it."]
    subject: Annotated[Name, "The subject, as `vmod check --format json` gives it."]
    in_: Annotated[
        tuple[Name, ...], "Only in the files of these manifests, schedules or scenarios."
    ] = ()


class Question(Record):
    """A mistake in the rulebook that nothing settles. It stays a warning, and players see it."""

    id: Annotated[Slug, "A short name for it."]
    question: Annotated[Name, "What is unclear, and what the module does meanwhile."]
    findings: Annotated[tuple[Finding, ...], "The diagnostics that it explains."] = ()
    scenarios: Annotated[tuple[Name, ...], "The scenarios that it touches, if not all."] = ()
    rule: Rule = None


class Acceptance(Finding):
    """A finding that is no mistake."""

    reason: Annotated[Name, "Why the data is right."]
    rule: Rule = None


class Errata(Record):
    """Corrections, open questions and accepted findings."""

    format: Format
    errata: Annotated[tuple[Erratum, ...], "Corrections."] = ()
    questions: Annotated[tuple[Question, ...], "What cannot be settled."] = ()
    accept: Annotated[tuple[Acceptance, ...], "Findings that are no mistakes."] = ()
