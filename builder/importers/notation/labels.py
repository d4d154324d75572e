"""Reading where a line puts its units: a hex with its brackets, or one of the pack's phrases."""

import re
from typing import Any, NamedTuple

from builder.importers.notation.phrases import HEX, Said, areas_named
from builder.model.index import Index
from builder.model.setups import OWN_FORMATION, Bounds

Fields = dict[str, Any]

_HEXES = re.compile(rf"({HEX})(?: ?/ ?({HEX})|((?: or {HEX})+))?(?![\w/])")
_BRACKET = re.compile(r":? ?(?:\( ?([0-9]{1,2}) ?\)|\[ ?([0-9]{1,2}) ?\])")
_WORDS = re.compile(r"(:?) ?(?:\(([^():]{1,30})\)|([\w-]{1,12}))")
_COLON = re.compile(r" ?:")


class Label(NamedTuple):
    fields: Fields
    end: int


def hex_label(index: Index, text: str, at: int) -> Label | None:
    """Such as `N1204 (3) [2]:`, `1204 (Town) works:` or `N1204/1205:`."""
    if not (hexes := _HEXES.match(text, at)):
        return None
    fields: Fields = {"at": hexes[1]}
    if hexes[2]:
        fields = {"hexside": (hexes[1], hexes[2])}
    elif hexes[3]:
        fields["or_"] = tuple(hexes[3].split(" or ")[1:])
    label = Label(fields, hexes.end())
    complete = None
    while True:
        if colon := _COLON.match(text, label.end):
            complete = Label(label.fields, colon.end())
        more = _annotation(index, text, label.end)
        if not more or more.fields.keys() & label.fields.keys():
            return complete
        label = Label(label.fields | more.fields, more.end)


def _annotation(index: Index, text: str, at: int) -> Label | None:
    if bracket := _BRACKET.match(text, at):
        key = "within" if bracket[1] else "enemy_distance"
        return Label({key: int(bracket[1] or bracket[2])}, bracket.end())
    if not (words := _WORDS.match(text, at)):
        return None
    marker = index.markers.get(words[2] or words[3])
    if marker and marker.symbol == "works":
        return Label({"works": marker.id}, words.end())
    if words[2] and not words[1] and words[2][0].isupper() and not re.search(r"\d", words[2]):
        return Label({"place": words[2]}, words.end())
    return None


def phrase_fields(index: Index, said: Said, printed: str) -> Fields:
    """The fields of a line that the phrase gives."""
    phrase = said.phrase
    box = index.boxes.get(said.one("box"))
    rows = Bounds(min_row=said.number("min_row"), max_row=said.number("max_row"))
    within = said.number("within")
    fields = {
        "at": said.one("at"),
        "or_": said.all("or"),
        "along": said.all("along"),
        "place": said.one("place"),
        "within": phrase.within if within is None else within,
        "near": _formation_id(index, said.one("near")) or phrase.near,
        "one_each": phrase.one_each or None,
        "bounds": rows if rows != Bounds() else None,
        "areas": _areas(index, said, printed),
        "box": box.id if box else phrase.box,
        "tray": said.filled(phrase.tray),
        "overstack": phrase.overstack or None,
        "status": tuple(each.id for each in map(index.statuses.get, said.all("status")) if each),
        "attached": _formation_id(index, said.one("attached")),
        "under": _formation_id(index, said.one("under")),
        "note": said.filled(phrase.note),
        "kind": phrase.kind,
    }
    return {key: value for key, value in fields.items() if value not in (None, ())}


def _formation_id(index: Index, name: str | None) -> str | None:
    formation = index.formations.get(name) if name != OWN_FORMATION else None
    return formation.id if formation else name


def _areas(index: Index, said: Said, printed: str) -> tuple[str, ...]:
    """Areas that contradict the edge named with them stay as printed, for the checks to find."""
    named = [each for name in said.all("areas") for each in areas_named(index, name)]
    edges = {area.edge for area in map(index.areas.get, named) if area}
    if said.phrase.edge and edges - {said.phrase.edge}:
        return (printed,)
    return (*said.phrase.areas, *named)


def with_sheets(fields: Fields, sheet: str | None) -> Fields:
    """A hex without a sheet takes that of the hex before it on its line, else `sheet`."""

    def in_full(name: str) -> str:
        nonlocal sheet
        own = re.match(r"[A-Z]*", name)
        if own and own[0]:
            sheet = own[0]
            return name
        return (sheet or "") + name

    full = {"at": in_full(fields["at"])} if "at" in fields else {}
    lists = [key for key in ("or_", "hexside", "along") if key in fields]
    return fields | full | {key: tuple(map(in_full, fields[key])) for key in lists}


def hexes_of(fields: Fields) -> list[str]:
    listed = (name for key in ("or_", "hexside", "along") for name in fields.get(key, ()))
    return [*filter(None, [fields.get("at")]), *listed]
