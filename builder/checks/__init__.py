"""Rules that a pack must keep: the model goes in, diagnostics come out."""
