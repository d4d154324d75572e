"""Reading terrain from a fitted map, by the examples that its owner has painted."""
