"""The traits of a piece, each with its fields in the order of its class's `mySetType`.

An `expression` is BeanShell without its braces. A `format` is text with `$Property$` in it, or
BeanShell in braces.
"""

from collections.abc import Iterable, Mapping, Sequence

from builder.vassal import sequence
from builder.vassal.keys import Key, key_list
from builder.vassal.piece import Trait

Field = str | int | bool | Key | None


def spell(field: Field) -> str:
    if isinstance(field, bool):
        return "true" if field else "false"
    return "" if field is None else str(field)


def fields(*values: Field, delimiter: str = ";") -> str:
    return sequence.encode(map(spell, values), delimiter)


def braced(expression: str) -> str:
    return f"{{{expression}}}" if expression else ""


def colour(code: str) -> str:
    """`#rrggbb` as VASSAL writes it."""
    return ",".join(map(str, bytes.fromhex(code.removeprefix("#"))))


def basic_type(name: str, image: str) -> str:
    return fields("piece", "", "", image, name)


def basic_state(map_: str | None, x: int, y: int, gpid: str, data: Mapping[str, str]) -> str:
    """`data` are properties of this one piece, which Refresh Counters leaves alone."""
    listed = [map_ or "null", str(x), str(y), gpid, str(len(data))]
    for pair in data.items():
        listed += pair
    return sequence.encode(listed, ";")


def report(keys: Iterable[Key], format_: str) -> Trait:
    return Trait(fields("report", key_list(keys), format_), "-1")


def layer(
    images: Sequence[str], follows: str = "", offset: tuple[int, int] = (0, 0), only_if: str = ""
) -> Trait:
    """Shows the image whose index a property holds, while `only_if` names one that is not 0."""
    no_commands = ("", 2, "", "", 2, "", "", 2, "", "", None, 1, False)
    pictures = (sequence.encode(images, ","), "," * (len(images) - 1), False, "", None, "")
    following = (bool(follows), follows, 0, 1, True, None, None, None, "", "1.0", only_if, True)
    return Trait(fields("emb2", *no_commands, *offset, *pictures, *following), "1")


def mask(key: Key, menu: str, back: str, name: str) -> Trait:
    """While it is face down, others see `back` and `name`. Its owner sees the face on the back."""
    return Trait(fields("obs", key, back, menu, "B", name, "player:"), "null;")


def masked(*, anybody_may_turn: bool) -> str:
    """The state of a mask that no player has put on."""
    return fields("nobody", "true|0" if anybody_may_turn else "")


def player_label(key: Key, menu: str) -> Trait:
    """Text below the piece that a player types."""
    colours = ("255,250,205", "0,0,0")
    look = (11, *colours, "b", 0, "c", 0, "t", "c", "$pieceName$", "Dialog", 0, 0, "Label")
    return Trait(fields("label", key, menu, *look))


def moved_mark(image: str, offset: tuple[int, int], toggle: Key, menu: str, clear: Key) -> Trait:
    commands = (menu, toggle, "", True, "", None, "", clear)
    return Trait(fields("markmoved", image, *offset, *commands), "false")


def trail(key: Key, menu: str, code: str, clear: Key) -> Trait:
    look = (7, "255,255,255", colour(code), 100, 45, 20, 30, "3.0")
    return Trait(
        fields("footprint", key, menu, True, True, *look, None, None, clear), "true;;0;true"
    )


def rotation(directions: int, clockwise: Key, anticlockwise: Key) -> Trait:
    """Its state counts the turns clockwise from north. Expressions read it as `Piece_Facing`."""
    commands = (clockwise, anticlockwise, "Turn right", "Turn left", None, "")
    return Trait(fields("rotate", directions, *commands, "Piece"), "0")


def immobile(*, selectable: bool, stacks: bool) -> Trait:
    return Trait(fields("immob", "gZ" if selectable else "ngZ", "V", "L" if stacks else "R", ""))


def off_grid() -> Trait:
    """A piece that stays where it is dropped."""
    return Trait(fields("immob", "g", "N", "L", ""))


def hide_commands(keys: Iterable[Key], when: str) -> Trait:
    """Takes commands of the traits inside it off the menu, and stops their keys."""
    return Trait(fields("hideCmd", "", "Hide", braced(when), key_list(keys)))
