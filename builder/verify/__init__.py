"""Proving a module in real VASSAL, against the pack that it was built from."""
