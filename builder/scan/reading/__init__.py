"""Reading cut counters: their ink, its text, and the units of the pack that they show."""
