"""Set-up text, as pasted from a rulebook, to the records of a pack."""
