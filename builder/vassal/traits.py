"""The traits of a piece, each with its fields in the order of its class's `mySetType`.

An `expression` is BeanShell without its braces. A `format` is text with `$Property$` in it, or
BeanShell in braces.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from builder.vassal import sequence
from builder.vassal.keys import Key, key_list
from builder.vassal.piece import Trait

Field = str | int | bool | Key | None
Comparison = Literal["EQUALS", "LESS_EQUALS", "GREATER_EQUALS"]

_ANY_VALUE = "false,0,100,false"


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


class Change(NamedTuple):
    """A key that gives a property a value, or asks the player for one."""

    key: Key
    # A format; or the question, if `ask` is set.
    value: str
    menu: str = ""
    ask: bool = False
    choices: tuple[str, ...] = ()

    def encode(self) -> str:
        if self.choices:
            changer: tuple[str, ...] = ("E", self.value, sequence.encode(self.choices, ","))
        else:
            changer = ("R" if self.ask else "P", self.value)
        return fields(self.menu, self.key, sequence.encode(changer, ","), delimiter=":")


class Target(NamedTuple):
    """The pieces that a global key command reaches. All but `expression` is matched quickly."""

    property: str
    value: str
    comparison: Comparison = "EQUALS"
    map: str = ""
    expression: str = ""

    def encode(self, owner: Literal["COUNTER", "MODULE"]) -> str:
        place = (bool(self.map), "MAP", self.map, "", "", "", 0, 0, "")
        match = (True, self.property, self.value, self.comparison)
        return fields(owner, *place, *match, "", "", delimiter="|")


def basic_type(name: str, image: str) -> str:
    return fields("piece", "", "", image, name)


def basic_state(map_: str | None, x: int, y: int, gpid: str, data: Mapping[str, str]) -> str:
    """`data` are properties of this one piece, which Refresh Counters leaves alone."""
    listed = [map_ or "null", str(x), str(y), gpid, str(len(data))]
    for pair in data.items():
        listed += pair
    return sequence.encode(listed, ";")


def prototype(name: str) -> Trait:
    return Trait(fields("prototype", name))


def constants(values: Mapping[str, str]) -> Trait:
    return Trait("mark;" + sequence.encode(values, ","), sequence.encode(values.values(), ","))


def variable(name: str, changes: Iterable[Change], value: str) -> Trait:
    return Trait(fields("PROP", name, _ANY_VALUE, _changes(changes), ""), value)


def global_setter(
    name: str, changes: Iterable[Change], limits: tuple[int, int] | None = None
) -> Trait:
    """`name` is a format. `limits` bind the number that a player may type."""
    allowed = fields(True, *limits, False, delimiter=",") if limits else _ANY_VALUE
    return Trait(fields("setprop", name, allowed, _changes(changes), "", "Named Map", ""))


def _changes(changes: Iterable[Change]) -> str:
    return sequence.encode((change.encode() for change in changes), ",")


def calculated(name: str, expression: str) -> Trait:
    return Trait(fields("calcProp", name, braced(expression), ""))


def trigger(
    key: Key, actions: Iterable[Key], when: str = "", menu: str = "", repeat_while: str = ""
) -> Trait:
    """Of the triggers that answer one key, the innermost acts first."""
    plain = ("macro", "", menu, key, braced(when), "", key_list(actions))
    if not repeat_while:
        return Trait(fields(*plain))
    return Trait(fields(*plain, True, None, None, "while", braced(repeat_while)))


def report(keys: Iterable[Key], format_: str) -> Trait:
    return Trait(fields("report", key_list(keys), format_), "-1")


def broadcast(key: Key, sends: Key, target: Target) -> Trait:
    reach = (braced(target.expression), False, 1, False, True, "", "", -1)
    return Trait(fields("globalkey", "", key, sends, *reach, target.encode("COUNTER")))


def hotkey(key: Key, fires: Key) -> Trait:
    return Trait(fields("globalhotkey", "", key, fires, ""))


def send(
    key: Key, map_: str, x: str, y: str, menu: str = "", back: tuple[str, Key] | None = None
) -> Trait:
    """The map and coordinates are formats. `back` returns from the piece's last sending."""
    back_menu, back_key = back or ("", None)
    return Trait(fields("sendto", menu, key, map_, "", x, y, back_menu, back_key), ";;")


def place(key: Key, menu: str, slot_path: str, gpid: str) -> Trait:
    """Puts a new piece from the palette on top of this one."""
    return Trait(fields("placemark", menu, key, slot_path, "null", 0, 0, False, None, "", gpid))


def delete(key: Key, menu: str) -> Trait:
    return Trait(fields("delete", menu, key, ""))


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


def fixed_label(format_: str, size: int) -> Trait:
    """Text whose top left corner is the piece's position."""
    look = (size, None, "0,0,0", "c", 0, "c", 0, "t", "l", "$pieceName$", "Dialog", 0, 0, "Label")
    return Trait(fields("label", None, "", *look), format_)


def player_label(key: Key, menu: str) -> Trait:
    """Text below the piece that a player types."""
    colours = ("255,250,205", "0,0,0")
    look = (11, *colours, "b", 0, "c", 0, "t", "c", "$pieceName$", "Dialog", 0, 0, "Label")
    return Trait(fields("label", key, menu, *look))


def click_area(key: Key, centre: tuple[int, int], size: tuple[int, int]) -> Trait:
    left, top = centre[0] - size[0] // 2, centre[1] - size[1] // 2
    return Trait(fields("button", key, left, top, *size, ""))


def outline(code: str, thickness: int, when: str, and_when: str = "") -> Trait:
    """Drawn while the named properties are neither empty nor 0."""
    return Trait(fields("border", when, "", thickness, colour(code), and_when))


def moved_mark(image: str, offset: tuple[int, int], toggle: Key, menu: str, clear: Key) -> Trait:
    commands = (menu, toggle, "", True, "", None, "", clear)
    return Trait(fields("markmoved", image, *offset, *commands), "false")


def trail(key: Key, menu: str, code: str, clear: Key) -> Trait:
    look = (7, "255,255,255", colour(code), 100, 45, 20, 30, "3.0")
    return Trait(
        fields("footprint", key, menu, True, True, *look, None, None, clear), "true;;0;true"
    )


def immobile(*, selectable: bool, stacks: bool) -> Trait:
    return Trait(fields("immob", "gZ" if selectable else "ngZ", "V", "L" if stacks else "R", ""))


def off_grid() -> Trait:
    """A piece that stays where it is dropped."""
    return Trait(fields("immob", "g", "N", "L", ""))


def submenu(title: str, commands: Iterable[str]) -> Trait:
    return Trait(fields("submenu", title, sequence.encode(commands, ","), ""))


def separator() -> Trait:
    return Trait(fields("menuSeparator", "", None))


def hide_commands(keys: Iterable[Key], when: str) -> Trait:
    """Takes commands of the traits inside it off the menu, and stops their keys."""
    return Trait(fields("hideCmd", "", "Hide", braced(when), key_list(keys)))
