"""Every check, by topic."""

from types import ModuleType

from builder.checks import (
    boards,
    borrowing,
    campaign,
    command,
    continuity,
    counters,
    effects,
    examples,
    hexes,
    identities,
    lines,
    module,
    names,
    play_area,
    positions,
    publishing,
    reprints,
    rule_lines,
    rule_names,
    settle,
    strays,
    tables,
    timing,
    windows,
)
from builder.checks.check import Check


def _in(*modules: ModuleType) -> tuple[Check, ...]:
    values = (value for each in modules for value in vars(each).values())
    return tuple(value for value in values if isinstance(value, Check))


TOPICS = {
    "Names": (*_in(names), *names.UNKNOWN_NAMES, *_in(identities)),
    "The form of a line": _in(lines),
    "Boards and hexes": _in(boards, hexes),
    "Windows and decks": _in(windows),
    "Positions": _in(play_area, positions, strays),
    "Counters": _in(counters, continuity, reprints),
    "Formations": _in(command),
    "Turns, events and triggers": _in(timing),
    "What a scenario borrows": _in(borrowing),
    "Dice tables": _in(tables),
    "Movement, combat and supply": _in(rule_names, rule_lines, examples),
    "Effects, limits and victory": _in(effects),
    "Branching campaigns": _in(campaign),
    "The finished module": _in(module, publishing),
    # Last, since these look at what the others have found.
    "Questions and acceptances": _in(settle),
}
CHECKS = tuple(check for checks in TOPICS.values() for check in checks)


def explanations() -> dict[str, str]:
    return {check.code: check.explanation for check in CHECKS}
