"""Games in progress: reading them, judging them, and carrying them to a newer pack."""
