"""The search for counters on a scanned sheet, from `search.find_counters` down.

It is frozen: its constants were fitted to generated sheets, and are tuned no further. Where it is
wrong, the owner declares the blocks.
"""
