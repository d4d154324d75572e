"""Phrases that the audit's and the upgrade's reports share."""

from collections.abc import Iterable


def cited(rule: str | None) -> str:
    return f" (§{rule})" if rule else ""


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count or 'no'} {one if count == 1 else many or one + 's'}"


def section(heading: str, lines: Iterable[str]) -> list[str]:
    """Nothing, if there are no lines."""
    indented = [f"  {line}" for line in lines]
    return ["", heading, *indented] if indented else []
