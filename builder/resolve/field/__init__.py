"""The rules file and the terrain, with every name bound: flat tables for both languages."""
