"""A look at a pack without VASSAL: a page for the browser, or a picture of one set-up."""
