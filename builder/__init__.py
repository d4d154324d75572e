"""Compile wargame data to VASSAL modules, and check that data against itself.

Only the names in `__all__` are public; every module below may change between releases.
"""

from builder.api import build_pack, check_pack, show_scenario
from builder.diagnostics import CannotRunError, Diagnostic, InputError, Source
from builder.version import VERSION as __version__

__all__ = [
    "CannotRunError",
    "Diagnostic",
    "InputError",
    "Source",
    "__version__",
    "build_pack",
    "check_pack",
    "show_scenario",
]
