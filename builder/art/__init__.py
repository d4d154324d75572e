"""Drawing boards, counters and every other picture that a game needs."""
