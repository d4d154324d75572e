"""Lines of the rules file that act at a hex: missions, and reactions to moves and battles."""

from typing import Annotated, Literal

from builder.model.counts import Guarded, Positive, Selection
from builder.model.effects import Effects
from builder.model.fields import AtLeast, Name, SideName, Slug, TrackName
from builder.model.limits import Scenarios

Occasion = Literal["entering", "attacking", "defending", "targeted"]


class Mission(Guarded):
    """Something that a player orders from the menu of a piece on the map, such as an air strike."""

    id: Annotated[Slug, "The id that limits use."]
    name: Annotated[Name, "The name that players see."]
    side: Annotated[SideName, "Who may order it."]
    target: Annotated[Selection, "The pieces that offer it."]
    size: Annotated[
        Name | None, "What its size is counted in, such as guns. Left out, the size is 1."
    ] = None
    track: Annotated[TrackName | None, "The track that pays for it."] = None
    cost: Annotated[Positive, "The points that it pays for each 1 of its size."] = 1
    text: Annotated[Name | None, "What the log adds, such as a modifier."] = None
    effects: Annotated[Effects, "What it does. `here` is the target's hex."] = ()
    scenarios: Scenarios = ()

    def described(self, size: int) -> str:
        return f"{self.name} ({self.size}: {size})" if self.size else self.name


class Reaction(Guarded, Selection):
    """What follows at once when one of some units does something."""

    after: Annotated[Occasion, "Entering a hex, a declared battle, or a mission against it."]
    text: Annotated[Name, "What the log says, if the effects change anything."]
    effects: Annotated[Effects, AtLeast(1), "What follows. `here` is the unit's hex."]
    scenarios: Scenarios = ()
