"""What an audit finds."""

from dataclasses import dataclass, replace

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
    # The player turn in which it was first seen.
    turn: str = ""

    def on(self, turn: str) -> "Finding":
        return replace(self, turn=turn)


def finding_of(breach: Breach, deed: str, subject: str) -> Finding:
    """What rests on terrain that nobody has confirmed is only a remark."""
    doubt = ", if the unconfirmed terrain is right" if breach.inferred else ""
    message = f"{deed}: {breach.text}{doubt}"
    return Finding(breach.code, message, breach.rule or None, subject, not breach.inferred)
