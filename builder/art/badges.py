"""What lies over a counter. Each is as large as the counter, and clear but for its own corner."""

from PIL import Image

from builder.art.blank import USUAL_SIZE, counter_pen
from builder.art.colours import ALERT, INK, WHITE, Rgb, ink_on
from builder.art.lettering import width_of, write
from builder.art.pen import layered

# The side and top of each place for a status, in the order of use. Losses have the upper right.
_SLOTS = (
    ("left", 17), ("left", 31), ("right", 34), ("left", 46), ("right", 46),
    ("middle", 17), ("middle", 46), ("middle", 31),
)  # fmt: skip
_WIDEST = 22


def _label(
    size: int, box: tuple[float, float, float, float], text: str, height: int, colour: Rgb
) -> Image.Image:
    left, top, right, bottom = box
    scale, ink = size / USUAL_SIZE, ink_on(colour)
    inner = (left + 1, top + 1, right - 1, bottom - 1)
    image = layered(
        (counter_pen(size).box(box, 4).mask(), ink),
        (counter_pen(size).box(inner, 3).mask(), colour),
    )
    middle = ((left + right) / 2 * scale, (top + bottom) / 2 * scale)
    write(image, middle, text, round(height * scale), ink, width=round((right - left - 2) * scale))
    return image


def draw_losses(count: int, size: int) -> Image.Image:
    return _label(size, (42, 17, 60, 33), f"-{count}", 10, ALERT)


def draw_status(text: str, colour: Rgb, slot: int, size: int) -> Image.Image:
    side, top = _SLOTS[slot % len(_SLOTS)]
    width = min(_WIDEST, max(13, width_of(text, 7) + 3))
    left = {"left": 0, "middle": (USUAL_SIZE - width) // 2, "right": USUAL_SIZE - width}[side]
    return _label(size, (left, top, left + width, top + 13), text, 7, colour)


def draw_flag(text: str, colour: Rgb, size: int) -> Image.Image:
    """A banner across the symbol, which leaves the designation and factors to be read."""
    return _label(size, (0, 26, USUAL_SIZE, 41), text, 9, colour)


def draw_moved_mark(size: int) -> Image.Image:
    corner = counter_pen(size).polygon([(60, 42), (60, 56), (56, 60), (42, 60)])
    tick = counter_pen(size).line([(51, 55), (53, 57), (57.5, 51.5)], 1.5)
    return layered((corner.mask(), INK), (tick.mask(), WHITE))
