"""The traits that a pack's module file gives to pieces: facing, and those from the editor."""

from builder.load.attachments import attached
from builder.model.game import Marker
from builder.model.index import Counter, Index
from builder.resolve.chosen import directions_of, is_chosen
from builder.vassal import traits
from builder.vassal.editor import traits_in
from builder.vassal.keys import control
from builder.vassal.piece import Trait

# These show the piece's face, and so lie inside the trait that turns it.
_FACES = ("emb2",)


class AddedTraits:
    def __init__(self, index: Index) -> None:
        self._index = index
        lines = (line for module in index.pack.modules for line in module.traits)
        self._exported = [(line, traits_in(attached(line.file))) for line in lines]

    def around(self, piece: Counter | Marker, usual: tuple[Trait, ...]) -> tuple[Trait, ...]:
        """The usual traits, with the piece's further ones in their places."""
        if (directions := directions_of(self._index, piece)) > 1:
            at = len(usual) - (bool(usual) and usual[-1].kind in _FACES)
            turning = traits.rotation(directions, control("]"), control("["))
            usual = (*usual[:at], turning, *usual[at:])
        chosen = (own for line, own in self._exported if is_chosen(self._index, line, piece))
        return (*(trait for own in chosen for trait in own), *usual)
