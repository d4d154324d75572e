"""Hand-made modules: making a pack from one, and finding its faults."""
