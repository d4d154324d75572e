"""What an audit finds."""

from dataclasses import dataclass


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
