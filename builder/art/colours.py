"""The colours that all the art shares, and arithmetic on colours."""

import zlib

Rgb = tuple[int, int, int]

WHITE = (255, 255, 255)
INK = (28, 28, 30)
PAPER = (240, 236, 220)
SURROUND = (58, 64, 70)
SLATE = (96, 106, 116)
GRID = (166, 162, 142)
NUMBER = (116, 112, 94)
TOWN = (150, 62, 46)
ALERT = (196, 32, 38)
GOLD = (240, 186, 44)
RIVER = (74, 140, 196)
ROAD = (150, 96, 52)

_DISTINCT: tuple[Rgb, ...] = (
    (200, 44, 44), (238, 134, 30), (246, 210, 50), (60, 150, 70), (30, 144, 150), (44, 98, 190),
    (126, 70, 170), (216, 84, 150), (128, 80, 44), (248, 246, 238), (132, 198, 238),
    (168, 212, 84), (120, 24, 52), (24, 46, 106), (246, 176, 160), (20, 88, 60), (196, 168, 228),
)  # fmt: skip


def rgb(colour: str | None, default: Rgb = SLATE) -> Rgb:
    """The colour written as `#rrggbb`."""
    if not colour:
        return default
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def mix(one: Rgb, other: Rgb, share: float) -> Rgb:
    """`one`, with that share of `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def ink_on(background: Rgb) -> Rgb:
    """Black or white, whichever reads better."""
    red, green, blue = background
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 132 else WHITE


def colour_for(name: str) -> Rgb:
    """A colour for something that has none. It depends on the name alone."""
    return _DISTINCT[zlib.crc32(name.encode()) % len(_DISTINCT)]
