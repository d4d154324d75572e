"""What an audit finds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from builder.referee.wording import listed
from builder.rules.field.situation import Breach


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    message: str
    rule: str | None = None
    # The id of a counter, or the name of a hex.
    subject: str = ""
    # False for what the players should know, but may well have agreed on.
    breach: bool = True
    # The player turn and phase in which it happened, and who did it, as far as they are known.
    turn: str = ""
    phase: str = ""
    by: str = ""
    # The step of the log that did it; 0 for none.
    deed: int = 0
    # Findings with one code and one `together` are told as one: there `{}` stands for their names.
    together: str = ""
    name: str = ""
    # Every subject of a finding that stands for several.
    others: tuple[str, ...] = ()

    @property
    def subjects(self) -> tuple[str, ...]:
        return self.others or ((self.subject,) if self.subject else ())

    def on(self, turn: str) -> "Finding":
        return replace(self, turn=turn)


def finding_of(breach: Breach, deed: str, subject: str) -> Finding:
    """What rests on terrain that nobody has confirmed is only a remark."""
    doubt = ", if the unconfirmed terrain is right" if breach.inferred else ""
    message = f"{deed}: {breach.text}{doubt}"
    return Finding(breach.code, message, breach.rule or None, subject, not breach.inferred)


def grouped(findings: Iterable[Finding]) -> Iterator[Finding]:
    groups: dict[object, list[Finding]] = {}
    for at, each in enumerate(findings):
        key = each.code, each.together, each.breach, each.turn, each.phase, each.by
        groups.setdefault(key if each.together else at, []).append(each)
    for first, *rest in groups.values():
        names = {each.subject: each.name for each in (first, *rest)}
        if len(names) == 1:
            yield first
        else:
            message = first.together.replace("{}", listed(names.values()), 1)
            yield replace(first, message=message, others=tuple(names))
