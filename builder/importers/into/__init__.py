"""Writing a pack's scenarios into a hand-made module, as predefined set-ups."""
