"""A program that turns each SVG on stdin into a PNG on stdout. A bad SVG can crash the renderer.

A line with its length comes before each SVG, and one with `png` or `error` and a length before
each answer.
"""

import sys
from pathlib import Path

import resvg_py

# For text in a font that this machine lacks, which would else be left out.
_SPARE_FONT = "Roboto Condensed"
_SPARE_FONTS = Path(__file__).parents[1] / "art" / "fonts"


def main(dpi: float) -> None:
    for length in sys.stdin.buffer:
        svg = sys.stdin.buffer.read(int(length)).decode()
        try:
            outcome, answer = b"png", _png(svg, dpi)
        except ValueError as error:
            outcome, answer = b"error", str(error).encode()
        sys.stdout.buffer.write(b"%s %d\n%s" % (outcome, len(answer), answer))
        sys.stdout.buffer.flush()


def _png(svg: str, dpi: float) -> bytes:
    return resvg_py.svg_to_bytes(
        svg,
        dpi=dpi,
        skip_system_fonts="text" not in svg,
        font_dirs=[str(_SPARE_FONTS)],
        serif_family=_SPARE_FONT,
    )


if __name__ == "__main__":
    main(float(sys.argv[1]))
