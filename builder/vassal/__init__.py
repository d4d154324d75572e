"""VASSAL's file formats as typed values. Nothing here knows a pack."""
