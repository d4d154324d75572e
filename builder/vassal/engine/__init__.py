"""Finding real VASSAL, and driving it as a player would."""
