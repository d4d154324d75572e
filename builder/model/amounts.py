"""Numbers as a terrain chart prints them: `2`, `1/2`, `1½`, `+1`, `x2`."""

import re
import unicodedata
from fractions import Fraction
from typing import Annotated

from builder.model.fields import Matches

_NUMBER = r"([0-9]{1,4}(\.[0-9]{1,20}|/[1-9][0-9]?)?|[0-9]{0,4}[½⅓⅔¼¾])"

Amount = Annotated[str, Matches(rf"^{_NUMBER}$", "a number like 2, 0.5 or 1/3", numeric=True)]
Adjustment = Annotated[
    str, Matches(rf"^[-−–+xX×]? ?{_NUMBER}$", "a value like 2, +1, -1 or x1/2", numeric=True)
]
Cost = Annotated[
    str,
    Matches(
        rf"^([+xX×]? ?{_NUMBER}|[Nn]o|[Aa]ll)$",
        "a cost like 2, 1/2, +1 or x2, or `all`, or `no`",
        numeric=True,
    ),
]
ExtraCost = Annotated[
    str, Matches(rf"^(\+? ?{_NUMBER}|[Nn]o)$", "a cost like +1, or `no`", numeric=True)
]


def number_in(text: str) -> Fraction | None:
    """The first number in the text, without its sign."""
    if found := re.search(r"([0-9]{0,4})([½⅓⅔¼¾])", text):
        part = Fraction(unicodedata.numeric(found[2])).limit_denominator(4)
        return int(found[1] or 0) + part
    found = re.search(r"[0-9]{1,4}(\.[0-9]{1,20}|/[1-9][0-9]?)?", text)
    return Fraction(found[0]) if found else None
