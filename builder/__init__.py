"""Compile wargame data to VASSAL modules, and check that data against itself."""
