"""Judging a saved game or a log by its pack."""
