"""What a game does, as pure functions of its rules and a position. `runtime/core` is its twin."""
