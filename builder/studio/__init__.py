"""`vmod studio`: one page, served on loopback, that leads from scans to a module."""
