"""Phrases that the audit's and the upgrade's reports share."""

from collections.abc import Iterable


def cited(rule: str | None) -> str:
    return f" (§{rule})" if rule else ""


def section(heading: str, lines: Iterable[str]) -> list[str]:
    """Nothing, if there are no lines."""
    indented = [f"  {line}" for line in lines]
    return ["", heading, *indented] if indented else []
