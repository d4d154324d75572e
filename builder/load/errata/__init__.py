"""Applying errata to a pack as printed."""

from builder.load.errata.apply import corrected

__all__ = ["corrected"]
