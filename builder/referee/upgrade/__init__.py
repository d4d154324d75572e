"""Carrying a saved game to the current pack."""
