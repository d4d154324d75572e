"""From a resolved scenario to the tables of its rules, and its first position."""
