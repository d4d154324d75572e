"""Phrases of BeanShell that the scripts share.

VASSAL turns a property named in an expression into a number wherever it looks like one, so text
is always read through `GetString`.
"""

from builder.module import names
from builder.module.text import BAR

PLAYER_NAME = 'GetString("PlayerName").replace("<","&lt;")'


def string(name: str) -> str:
    return f'GetString("{name}")'


def is_set(name: str) -> str:
    return f"!{string(name)}.isEmpty()"


def item(list_name: str, index: str) -> str:
    """An item of the list that a property holds, counting from 0."""
    return f'{string(list_name)}.split("{BAR}",-1)[1+{index}]'


def holds(list_: str, value: str) -> str:
    return f'{list_}.contains("{BAR}"+{value}+"{BAR}")'


def in_state(*states: names.State) -> str:
    return "(" + "||".join(f"{names.STATE}=={state}" for state in states) + ")"


def on_map(map_: str) -> str:
    return f'CurrentMap=="{map_}"'


def in_box(box: str, zone_property: str = "CurrentZone") -> str:
    return f'{string(zone_property)}.startsWith("{names.box_zone(box, "")}")'


def all_of(*conditions: str) -> str:
    return "&&".join(conditions)
