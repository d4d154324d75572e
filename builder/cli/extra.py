"""The libraries that only `vmod studio` and `vmod art read` need."""

import importlib.util

from builder.diagnostics import CannotRunError

_MODULES = (
    "flask",
    "onnxruntime",
    "rapidfuzz",
    "rapidocr",
    "scipy",
    "skimage",
    "sklearn",
    "waitress",
)


def require_scan_extra(command: str) -> None:
    if missing := [name for name in _MODULES if not importlib.util.find_spec(name)]:
        raise CannotRunError(
            f"`{command}` needs the scan extra, and {missing[0]} is not installed; "
            'in the folder that you installed vmod from, run: pip install ".[scan]"'
        )
