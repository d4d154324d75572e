"""Starting a new pack."""
