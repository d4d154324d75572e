"""The factors of a module's piece, where the module states them."""

import re
from typing import NamedTuple

from builder.importers.adopt.naming import tidy
from builder.importers.adopt.parts import field, traits_of
from builder.model.names import slug
from builder.vassal.foreign_pieces import Slot
from builder.vassal.sequence import decode

_FACTORS = r"\(?[0-9]{1,2}\)?(?:-\(?[0-9]{1,2}\)?){1,3}"
# In a name, two bare numbers may as well be a battalion and its regiment.
_IN_NAME = re.compile(
    r"[(\[]([0-9]{1,2}(?:-[0-9]{1,2}){1,3})[)\]]|(?:^|\s)([0-9]{1,2}(?:-[0-9]{1,2}){2})$"
)
_WHOLE = re.compile(r"factors|stats|values|ratings")
# The properties that each give one factor, in the order in which counters print them.
_PARTS = tuple(
    re.compile(rf"({names})-?(factor|strength|allowance|points|value)?")
    for names in ("attack|att|af|combat|cf|strength", "defen[cs]e|def|df", "move|movement|ma|mf")
)
_LEVEL_NAMES = 17


class Factors(NamedTuple):
    # One for each face, as far as they are stated.
    faces: tuple[str, ...]
    reason: str


def factors_of(slot: Slot) -> Factors | None:
    for trait in traits_of(slot, "emb2"):
        levels = [name.strip(" +") for name in decode(field(trait.type, _LEVEL_NAMES), ",")]
        shown = trait.state.partition(";")[0]
        if shown == "1" and len(levels) > 1 and all(re.fullmatch(_FACTORS, n) for n in levels):
            return Factors(tuple(levels), "a layer's levels are named so")
    values = {key: value.strip() for key, value in slot.properties.items()}
    for key, value in values.items():
        if _WHOLE.fullmatch(slug(key)) and re.fullmatch(_FACTORS, value):
            return Factors((value,), f"its property {tidy(key)} says so")
    numbers = [key for key, value in values.items() if re.fullmatch("[0-9]{1,3}", value)]
    found = (next((key for key in numbers if part.fullmatch(slug(key))), None) for part in _PARTS)
    if len(keys := [key for key in found if key]) > 1:
        factors = "-".join(values[key] for key in keys)
        return Factors((factors,), f"its properties {tidy(', '.join(keys))} say so")
    if match := _IN_NAME.search(slot.name.strip()):
        return Factors((match[1] or match[2],), "its name says so")
    return None
