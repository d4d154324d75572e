"""From the files of a pack to its model."""
