"""Cutting an owner's scans, PDFs and older modules into art for a pack."""
