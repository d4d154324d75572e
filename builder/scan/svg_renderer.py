"""A program that turns the SVG on stdin into a PNG on stdout. A bad SVG can crash the renderer."""

import sys
from pathlib import Path

import resvg_py

# For text in a font that this machine lacks, which would else be left out.
_SPARE_FONT = "Roboto Condensed"
_SPARE_FONTS = Path(__file__).parents[1] / "art" / "fonts"


def main(dpi: float) -> None:
    svg = sys.stdin.buffer.read().decode()
    try:
        png = resvg_py.svg_to_bytes(
            svg,
            dpi=dpi,
            skip_system_fonts="text" not in svg,
            font_dirs=[str(_SPARE_FONTS)],
            serif_family=_SPARE_FONT,
        )
    except ValueError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(png)


if __name__ == "__main__":
    main(float(sys.argv[1]))
