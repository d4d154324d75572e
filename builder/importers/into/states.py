"""Making a module's piece show the losses and statuses that a pack gives its unit."""

from collections.abc import Callable, Iterator, Sequence

from builder.importers.adopt.looks import Painter
from builder.importers.adopt.parts import field, whole
from builder.model.index import Index
from builder.model.into import Into, LossDisplay, StatusDisplay
from builder.model.names import counted, name_key
from builder.resolve.start import Placed
from builder.vassal.foreign_pieces import LAYER_KINDS, Slot, layer_of
from builder.vassal.piece import Trait

# Fields of a layer's type.
_COMMANDS, _NAME, _FOLLOWED, _FIRST_VALUE = {"emb": (2, 4), "emb2": (1, 4)}, 19, 23, 24
# Whom VASSAL's decks name as the owner of a card, so that anybody may turn it.
_MASKED, _UNMASKED = "nobody;", "null;"

IsMeant = Callable[[Trait], bool]


def has_layer(slot: Slot, name: str) -> bool:
    return any(map(_layer_named(name), slot.traits))


def has_property(slot: Slot, name: str) -> bool:
    return any(map(_property_named(name), slot.traits))


class States:
    def __init__(self, table: Into, index: Index, painter: Painter) -> None:
        self._table, self._index, self._painter = table, index, painter

    def shown(
        self, traits: Sequence[Trait], face: int, fresh: Slot, piece: Placed
    ) -> tuple[tuple[Trait, ...], list[str]]:
        """The traits as `piece` needs them, and what they cannot show.

        They now show the `face` of that number. `fresh` is the same piece without any loss or
        status: whatever the table names goes back to that first.
        """
        own = _Traits(traits, fresh)
        if piece.marker:
            if piece.marker.card and not piece.line.deck:
                own.mask(face_down=piece.face_down)
            return tuple(own.traits), []
        displays: tuple[LossDisplay | StatusDisplay, ...] = (
            *self._table.losses,
            *self._table.statuses,
        )
        for display in displays:
            own.reset(_meant_by(display))
        lacking = (
            []
            if self._show_losses(own, face, fresh, piece.losses)
            else [counted(piece.losses, "loss")]
        )
        lacking += self._unshown_statuses(own, piece)
        return tuple(own.traits), lacking

    def _show_losses(self, own: "_Traits", face: int, fresh: Slot, losses: int) -> bool:
        display = next((each for each in self._table.losses if own.has(_meant_by(each))), None)
        if display is None:
            return self._turn(own, face, fresh, losses)
        if not losses:
            return True
        is_meant = _meant_by(display)
        if display.property:
            values = display.values or (str(losses),) * losses
            return own.set(is_meant, values[:losses][-1]) and losses <= len(values)
        if display.levels:
            return own.show(is_meant, display.levels[:losses][-1]) and losses <= len(display.levels)
        return own.show(is_meant, own.level(is_meant) + losses)

    def _turn(self, own: "_Traits", face: int, fresh: Slot, losses: int) -> bool:
        """Without a line in the table, a loss turns the piece over, as adoption reads it."""
        if min(losses, 1) != face:
            if (back := self._painter.back(fresh)) is None:
                return not losses

            def is_meant(trait: Trait) -> bool:
                return trait.kind in LAYER_KINDS and layer_of(trait).images == back.images

            own.reset(is_meant)
            if losses and not own.show(is_meant, back.level + 1):
                return False
        return losses < 2

    def _unshown_statuses(self, own: "_Traits", piece: Placed) -> Iterator[str]:
        for status in piece.statuses:
            displays = (
                d for d in self._table.statuses if self._index.statuses.get(d.status) is status
            )
            if not any(
                own.set(_meant_by(d), d.value) if d.property else own.show(_meant_by(d), d.level)
                for d in displays
            ):
                yield f'the status "{status.id}"'


class _Traits:
    """Each change tells whether the piece could take it."""

    def __init__(self, traits: Sequence[Trait], fresh: Slot) -> None:
        self.traits, self._fresh = list(traits), fresh.traits

    def has(self, is_meant: IsMeant) -> bool:
        return any(map(is_meant, self.traits))

    def set(self, is_meant: IsMeant, state: str) -> bool:
        at = next((at for at, trait in enumerate(self.traits) if is_meant(trait)), None)
        if at is not None:
            self.traits[at] = self.traits[at]._replace(state=state)
        return at is not None

    def reset(self, is_meant: IsMeant) -> None:
        fresh, own = (next(filter(is_meant, each), None) for each in (self._fresh, self.traits))
        if fresh and own and (followed := _followed(own)):
            self.reset(_property_named(followed))
        elif fresh and own and field(fresh.state, 0) != field(own.state, 0):
            self.set(is_meant, fresh.state)

    def level(self, is_meant: IsMeant) -> int:
        """The level that a layer shows, counted from 1; 0 while it is off."""
        trait = next(filter(is_meant, self.traits))
        source = next(filter(_property_named(_followed(trait) or ""), self.traits), None)
        if source and _followed(trait):
            return whole(source.state) - whole(field(trait.type, _FIRST_VALUE), 1) + 1
        return max(0, whole(field(trait.state, 0)))

    def show(self, is_meant: IsMeant, level: int) -> bool:
        """A layer with too few levels shows its last."""
        if (trait := next(filter(is_meant, self.traits), None)) is None:
            return False
        shown = min(level, len(layer_of(trait).images))
        if (followed := _followed(trait)) is not None:
            value = shown - 1 + whole(field(trait.type, _FIRST_VALUE), 1)
            if not self.set(_property_named(followed), str(value)):
                return False
        if whole(field(trait.state, 0)) != shown:
            self.set(is_meant, str(shown))
        return shown == level

    def mask(self, *, face_down: bool) -> None:
        masks = [trait for trait in self.traits if trait.kind == "obs"]
        if any(field(mask.state, 0) not in ("", "null") for mask in masks) != face_down:
            self.set(lambda trait: trait.kind == "obs", _MASKED if face_down else _UNMASKED)


def _followed(trait: Trait) -> str | None:
    """The property or expression that sets a layer's level."""
    follows = trait.kind in LAYER_KINDS and layer_of(trait).follows_property
    return field(trait.type, _FOLLOWED).strip("{}$ ") if follows else None


def _meant_by(display: LossDisplay | StatusDisplay) -> IsMeant:
    return _layer_named(display.layer) if display.layer else _property_named(display.property or "")


def _layer_named(name: str) -> IsMeant:
    def is_meant(trait: Trait) -> bool:
        if trait.kind not in LAYER_KINDS:
            return False
        names = (field(trait.type, at) for at in (_NAME, *_COMMANDS[trait.kind]))
        return name_key(name) in map(name_key, names)

    return is_meant


def _property_named(name: str) -> IsMeant:
    return lambda trait: trait.kind == "PROP" and field(trait.type, 1) == name
