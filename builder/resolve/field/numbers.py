"""Arithmetic on points and strengths, and how they are shown."""

from builder.resolve.field.tables import POINT, UNLIMITED, Adjustment, Rounding


def adjusted(value: int, change: Adjustment) -> int:
    if change.kind == "times":
        return min(value * change.amount // POINT, UNLIMITED)
    return max(0, value + change.amount) if change.kind == "add" else change.amount


def rounded(value: int, rounding: Rounding) -> int:
    if rounding == "keep":
        return value
    lift = {"down": 0, "nearest": POINT // 2, "up": POINT - 1}[rounding]
    return (value + lift) // POINT * POINT


def shown(value: int) -> str:
    """`2`, `0.5`, `1.33`."""
    hundredths = (abs(value) * 100 + POINT // 2) // POINT
    digits = f"{hundredths // 100}.{hundredths % 100:02}".rstrip("0").rstrip(".")
    return f"-{digits}" if value < 0 else digits


def signed(value: int) -> str:
    return shown(value) if value < 0 else f"+{shown(value)}"
