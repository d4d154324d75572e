"""The wordings of one series of rulebooks, for `vmod import`."""

from typing import Annotated, Literal

from builder.model.boards import Edge
from builder.model.events import EventKind
from builder.model.fields import AtLeast, Count, Format, Name, Record


class Phrase(Record):
    """Words that a set-up uses, and what they say. A phrase that says nothing is passed over."""

    says: Annotated[
        tuple[Name, ...],
        AtLeast(1),
        "The wordings. A slot in braces, such as {at} or {near}, fills the field of that name.",
    ]
    role: Annotated[
        Literal["label", "heading", "group", "remark"],
        "A label opens a line, a heading opens a section, and a group tags the sections after it. "
        "A remark adds to the counter, line or heading before it.",
    ] = "remark"
    near: Annotated[str | None, "A formation to set up with, or `division`."] = None
    within: Annotated[Count | None, "How far from the hex or formation."] = None
    one_each: Annotated[bool, "Whether at most one goes with each unit of `near`."] = False
    overstack: Annotated[bool, "Whether the stacking limit is waived."] = False
    box: Annotated[str | None, "A holding box."] = None
    tray: Annotated[str | None, "Where the pieces may go, in words. It may repeat slots."] = None
    areas: Annotated[tuple[Name, ...], "Entry areas."] = ()
    edge: Annotated[Edge | None, "The map edge that the areas in its slot must lie on."] = None
    kind: Annotated[EventKind | None, "What happens to the line's units."] = None
    rest: Annotated[
        bool, "Whether the next formation, or for a label the heading, means its unlisted units."
    ] = False
    note: Annotated[str | None, "A remark for the players. It may repeat slots."] = None
    option: Annotated[str | None, "For a group: the option that brings it into play."] = None
    tags: Annotated[tuple[Name, ...], "For a group: its labels."] = ()


class Notation(Record):
    """The phrases of a rulebook's set-ups, beyond hexes, counters and headings."""

    format: Format
    phrases: Annotated[tuple[Phrase, ...], "The phrases. The longest match wins."] = ()
