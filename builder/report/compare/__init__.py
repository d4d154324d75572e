"""What differs between two versions of a pack, in the terms of the game."""
