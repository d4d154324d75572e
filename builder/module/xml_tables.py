"""Writing the runtime's tables, which `Row.java` reads."""

from collections.abc import Iterable

from lxml import etree

from builder.savegame.spelling import escape

Row = etree._Element
Value = str | int | bool | None


def row(tag: str, /, *children: Row, **values: Value) -> Row:
    """What is empty, 0 or false is left out, and reads back so."""
    given = {name: "true" if v is True else str(v) for name, v in values.items() if v}
    element = etree.Element(tag, given)
    element.extend(children)
    return element


def ids(listed: Iterable[str]) -> str:
    return " ".join(map(escape, listed))


def numbers(listed: Iterable[int]) -> str:
    return " ".join(map(str, listed))


def optional_id(id_: str | None) -> str:
    return escape(id_ or "")


def encoded(root: Row) -> bytes:
    return etree.tostring(root, encoding="UTF-8")
