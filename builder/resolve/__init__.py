"""From what a scenario says to what it means."""
