"""Where vmod keeps what only saves time."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """`VMOD_CACHE_DIR`, else `vmod` in the place where the system keeps a user's caches."""
    if chosen := os.environ.get("VMOD_CACHE_DIR"):
        return Path(chosen)
    return platformdirs.user_cache_path("vmod", appauthor=False, opinion=False)
