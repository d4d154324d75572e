"""A game as frozen, typed values. The annotations here are also the source of the schemas."""
