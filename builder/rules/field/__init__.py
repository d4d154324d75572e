"""Movement, combat and supply: pure functions of a `Situation`, mirrored in the Java runtime."""
