"""The format of a game: saves and logs to positions, and positions to saves.

Format 2 is written. Format 1, that of release 0.1, is only read.
"""
