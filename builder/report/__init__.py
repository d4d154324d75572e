"""Renderings of findings, errata and starts as text, JSON, SARIF and HTML."""
