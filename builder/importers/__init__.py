"""Making a pack from something else: a rulebook's text, a module, or the starter pack."""
