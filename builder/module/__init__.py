"""Resolved starts to a VASSAL module."""
