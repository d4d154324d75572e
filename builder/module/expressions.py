"""Phrases of BeanShell for VASSAL's own components.

VASSAL turns a property named in an expression into a number wherever it looks like one, so text
is always read through `GetString`.
"""

PLAYER_NAME = 'GetString("PlayerName").replace("<","&lt;")'
# What starts a report says how VASSAL colours it, and lets it hold HTML.
PLAIN = "|"


def string(name: str) -> str:
    return f'GetString("{name}")'


def is_set(name: str) -> str:
    return f"!{string(name)}.isEmpty()"
