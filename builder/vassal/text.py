"""A pack's text, made safe for each place where VASSAL would read meaning into it."""

import functools
import re
from collections.abc import Iterable

_CONTROLS = re.compile("[\x00-\x1f\x7f\x85\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_ENTITIES = {ord(each): f"&#{ord(each)};" for each in '&<>"$\\{}'}
_INVISIBLE = "\u200b"
_WIDE_DOLLAR = "\uff04"
# How a saved game's own commands, and the ids that VASSAL gives maps, begin.
_COMMAND_LIKE = re.compile(r"\W|null$|Map\d|[A-Z]{4}|.?/")


@functools.cache
def plain(text: str) -> str:
    """For a piece's name or a property that is never evaluated: one line that a save can hold."""
    line = _CONTROLS.sub(" ", text)
    return line + _INVISIBLE if line.endswith("\\") else line


@functools.cache
def html(text: str) -> str:
    """For reports, labels and BeanShell strings. Evaluating it again changes nothing."""
    return _CONTROLS.sub(" ", text).translate(_ENTITIES)


def caption(text: str) -> str:
    """For a menu item or tab, which Swing would read as HTML if it began so."""
    return _INVISIBLE + plain(text) if text.startswith("<") else plain(text)


def literal(text: str) -> str:
    """For a button's text or a location's name, which are formats."""
    line = caption(text).replace("$", "\\$")
    return _INVISIBLE + line if line.lstrip().startswith("{") else line


def system_name(text: str, taken: Iterable[str] = ()) -> str:
    """For a map or a deck. A saved game starts commands with such a name, and finds it by it."""
    # Formats pass the name on, and none of them may find a property in it.
    line = plain(text).replace("$", _WIDE_DOLLAR)
    return _INVISIBLE + line if line in taken or _COMMAND_LIKE.match(line) else line


def quoted(text: str) -> str:
    """A BeanShell string of exactly this text, with no `$` that VASSAL could fill in."""
    escaped = re.sub(r'["\\$]', lambda found: f"\\{ord(found[0]):03o}", plain(text))
    return f'"{escaped}"'


def cited(rule: str | None) -> str:
    if not rule:
        return ""
    citation = f"§{html(rule)}" if rule[0].isdigit() else f"({html(rule)})"
    return f" <font color=#707070>{citation}</font>"
