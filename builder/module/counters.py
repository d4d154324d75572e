"""Units and markers: their commands, and how they answer the cards."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from builder.art.artwork import Artwork
from builder.model.game import Box, Marker, Status, UnitType
from builder.model.index import Counter, Index
from builder.module import names, signals
from builder.module.boxes import Boxes
from builder.module.cards import GREEN
from builder.module.expressions import all_of, holds, in_box, is_set, on_map, string
from builder.module.moulds import Mould
from builder.module.names import ATTACHED, CALL, HIGHLIGHT, LOSSES, TITLE, Kind
from builder.module.palette import generic_slot
from builder.module.script import WARNING, Design, Script
from builder.module.text import caption, cited, html
from builder.vassal import traits
from builder.vassal.keys import Key, control, named
from builder.vassal.traits import Change, braced

MOST_LOSSES = 9

_SPARE_STEPS = "SpareSteps"
_PILE_X, _PILE_Y = "PileX", "PileY"
# Without a colour's sign VASSAL shows a report as plain text, as the names in it need.
_WHO = "At $location$, $BasicName$"
_WHO_IF_SEEN = "At $location$, $newPieceName$"
_ELIMINATE, _RETURN = named(names.ELIMINATE), control("B")
_DELETE, _LABEL, _TURN_OVER = control("D"), control("N"), control("F")


class _Kit(NamedTuple):
    """What tells one design of counter from another."""

    side: str
    # Ids; None where it may have any status.
    statuses: tuple[str, ...] | None
    takes_losses: bool
    # False where each loss has a face of its own.
    shows_losses: bool
    generic: bool
    parts: tuple[Counter, ...]


class Counters:
    def __init__(self, index: Index, art: Artwork, boxes: Boxes) -> None:
        self._index, self._art, self._boxes = index, art, boxes
        self._designs: dict[_Kit, Design] = {}
        self._card_designs: dict[str, Design] = {}
        self._suited = {each.id: self._statuses(each) for each in index.game.unit_types}
        self.groups: dict[str, list[Status]] = {}
        for status in index.game.statuses:
            self.groups.setdefault(status.group, []).append(status)
        self._levels = {
            each.id: at for group in self.groups.values() for at, each in enumerate(group, 1)
        }
        self._breakdown = [each for each in index.counters if each.unit.breakdown]
        self.units = {counter.id: self._unit(counter) for counter in index.counters}
        self.markers = {marker.id: self._marker(marker) for marker in index.game.markers}

    def level(self, status: Status) -> int:
        return self._levels[status.id]

    def _unit(self, counter: Counter) -> Mould:
        unit, faces = counter.unit, [face.name for face in self._art.faces(counter)]
        steps = counter.steps or (len(unit.factors) if len(unit.factors) > 1 else MOST_LOSSES + 1)
        kit = _Kit(
            counter.side,
            self._suited[counter.type.id] if counter.type else None,
            takes_losses=not counter.is_leader,
            shows_losses=len(faces) < steps,
            generic=unit.generic,
            parts=self._parts(counter),
        )
        if kit not in self._designs:
            self._designs[kit] = self._unit_design(kit)
        ratings = ", ".join(f"{name} {value}" for name, value in unit.ratings.items())
        fights = not counter.type or counter.type.role == "combat"
        constants = {
            names.COUNTER: html(counter.id),
            TITLE: html(counter.name),
            names.SIDE: html(counter.side),
            signals.FORMATION: html(counter.lineage[-1].id),
            signals.FORCE: signals.side_number(self._index, counter.side) if fights else 0,
            signals.ABOUT: "<br>".join(html(each) for each in (ratings, unit.note) if each),
            _SPARE_STEPS: min(steps - 1, MOST_LOSSES),
            **dict(zip((_PILE_X, _PILE_Y), self._boxes.pile(counter), strict=True)),
        }
        return Mould(
            kind=Kind.UNIT,
            id=counter.id,
            name=counter.name,
            design=self._designs[kit],
            layer="units",
            image=faces[0],
            constants={name: str(value) for name, value in constants.items()},
            faces=(traits.layer(faces, LOSSES),) if len(faces) > 1 else (),
        )

    def _statuses(self, type_: UnitType) -> tuple[str, ...]:
        named_types = self._index.types.get
        return tuple(
            status.id
            for status in self._index.game.statuses
            if not status.types or any(named_types(name) is type_ for name in status.types)
        )

    def _parts(self, counter: Counter) -> tuple[Counter, ...]:
        """The breakdown counters of its nation and arm."""
        if counter.unit.generic or not counter.type:
            return ()
        return tuple(
            part
            for part in self._breakdown
            if part.nation is counter.nation
            and part.type is counter.type
            and part.size is not counter.size
        )

    def _unit_design(self, kit: _Kit) -> Design:
        art, script = self._art, Script(f"Unit {len(self._designs) + 1}")
        side = self._index.sides.get(kit.side)
        script.add(traits.hide_commands([_RETURN], f"!({on_map(names.BOXES)})"))
        _add_errands(script)
        calls = (("HELD", "#6b6b66"), ("RELEASE", GREEN), ("WITHDRAW", "#b3261e"))
        flags = ["", *(art.flag(*call).name for call in calls)]
        script.draw(traits.layer(flags, CALL, (0, art.counter_size * 3 // 8)))
        script.variable(CALL, 0, Change(signals.TAKE_MARK, f"${signals.MARK}$"))
        if kit.takes_losses:
            self._add_losses(script, kit)
        self._add_boxes(script, kit)
        script.add(traits.separator())
        self._add_statuses(script, kit)
        script.add(traits.separator())
        _add_attachment(script)
        script.add(traits.separator())
        corner = (-art.counter_size // 2,) * 2
        script.add(
            traits.moved_mark(
                art.moved_mark().name, corner, control("M"), "Moved or not", signals.UNMOVE
            ),
            traits.trail(
                control("T"), "Show or hide trail", side.colour if side else "#000000", signals.GO
            ),
        )
        _add_label_and_removal(script, deletable=kit.generic)
        script.add(
            traits.outline("#ffd400", 4, signals.LIT),
            traits.outline("#1e88e5", 3, signals.FREEDOM, signals.SETTING_UP),
        )
        return script.design()

    def _add_losses(self, script: Script, kit: _Kit) -> None:
        lose, more, fewer = named(names.LOSE_STEP), named("More"), named("Fewer")
        script.command("Lose a step", control("L"), lose)
        script.command("Regain a step", control("L", shift=True), fewer, when=f"{LOSSES}>0")
        changes = (Change(more, braced(f"{LOSSES}+1")), Change(fewer, braced(f"{LOSSES}-1")))
        script.variable(LOSSES, 0, *changes, _ordered(LOSSES))
        script.on(lose, _ELIMINATE, when=f"{LOSSES}>={_SPARE_STEPS}")
        script.on(lose, more, when=f"{LOSSES}<{_SPARE_STEPS}")
        script.report(f"{_WHO}: steps lost ${LOSSES}$.", more, fewer)
        if kit.shows_losses:
            badges = [self._art.loss_badge(count + 1).name for count in range(MOST_LOSSES)]
            script.draw(traits.layer(["", *badges], LOSSES))

    def _add_boxes(self, script: Script, kit: _Kit) -> None:
        boxes = self._boxes

        def send(box: Box, key: Key, menu: str = "", back: tuple[str, Key] | None = None) -> None:
            left, top = boxes.corner(box, kit.side)
            x, y = braced(f"{left}+{_PILE_X}"), braced(f"{top}+{_PILE_Y}")
            script.add(traits.send(key, names.BOXES, x, y, menu, back))

        in_play = f"!{in_box(boxes.eliminated.id)}"
        script.command("Eliminate", control("E"), _ELIMINATE, when=in_play)
        send(boxes.eliminated, _ELIMINATE, back=("Return from box", _RETURN))
        send(boxes.withdrawn, signals.WITHDRAW)
        script.expect(
            signals.WITHDRAW, signals.TAKE_MARK, signals.TAKE_ORDERS, signals.LIGHT, signals.DIM
        )
        moved = "Move $oldLocation$ → $location$: $BasicName$"
        script.report(moved, _ELIMINATE, _RETURN)
        others = [box for box in boxes.all if box is not boxes.eliminated]
        script.add(traits.submenu("Send to box", (caption(box.name) for box in others)))
        for number, box in enumerate(others):
            key = named(f"Box{number}")
            if box is boxes.withdrawn:
                script.command(caption(box.name), key, signals.WITHDRAW, script.say(moved))
            else:
                send(box, key, caption(box.name))
                script.report(moved, key)
        if kit.parts:
            self._add_parts(script, kit)
        if self._counts_replacements:
            tally = names.replaced(kit.side)
            came_back = all_of(
                in_box(boxes.eliminated.id, "OldZone"), in_play, f"{signals.FORCE}>0"
            )
            script.on(signals.MOVED, script.set_global(tally, braced(f"{tally}+1")), when=came_back)

    @functools.cached_property
    def _counts_replacements(self) -> bool:
        holders = (*self._index.schedules, *self._index.scenarios)
        return any(trigger.destroyed for holder in holders for trigger in holder.triggers)

    def _add_parts(self, script: Script, kit: _Kit) -> None:
        menus = [f"Add {caption(part.name)}" for part in kit.parts]
        script.add(traits.submenu("Break down", menus))
        keys = [named(f"Part{number}") for number in range(len(menus))]
        for part, key, menu in zip(kit.parts, keys, menus, strict=True):
            gpid = names.gpid(Kind.UNIT, f"{part.id}/of/{script.name}")
            script.add(traits.place(key, menu, generic_slot(part), gpid))
            script.report(f"{_WHO} detaches {html(part.name)}.", key)

    def _add_statuses(self, script: Script, kit: _Kit) -> None:
        for group, members in self.groups.items():
            offered = [
                status for status in members if kit.statuses is None or status.id in kit.statuses
            ]
            if not offered:
                continue
            name = names.status(group)
            changes = [
                Change(
                    named(f"Is_{names.token(each.id)}"), str(self.level(each)), caption(each.name)
                )
                for each in offered
            ]
            changes.append(
                Change(named(f"No_{names.token(group)}"), "0", f"{caption(group)}: normal")
            )
            script.add(traits.submenu(caption(group), (change.menu for change in changes)))
            ending = [self.level(each) for each in members if each.until_released]
            script.variable(name, 0, *changes, _ordered(name, ending))
            badges = (
                self._art.status_badge(each).name if each in offered else "" for each in members
            )
            script.draw(traits.layer(["", *badges], name))
            script.report(f"{_WHO}: $menuCommand$.", *(each.key for each in changes))
            for status in offered:
                self._add_limit(script, status)

    def _add_limit(self, script: Script, status: Status) -> None:
        area = self._index.areas.get(status.area)
        if area and self._index.cells_of(area):
            outside = all_of(
                f"{names.status(status.group)}=={self.level(status)}",
                on_map(names.MAP),
                "!" + holds(string(signals.area(area.id)), string("LocationName")),
            )
            limit = html(area.name or area.id) + cited(status.rule)
            warning = script.say(f"{WARNING}${TITLE}$ is outside its area: {limit}")
            script.on(signals.MOVED, warning, when=outside)

    def _marker(self, marker: Marker) -> Mould:
        """Field works and the like lie below the units, and peep out at a corner."""
        mould = functools.partial(
            Mould,
            kind=Kind.MARKER,
            id=marker.id,
            name=marker.name,
            design=self._marker_design,
            constants={names.COUNTER: html(marker.id), TITLE: html(marker.name)},
        )
        if not marker.is_seen:
            untouchable = traits.immobile(selectable=False, stacks=False)
            return mould(layer="overlay", stacks=False, faces=(untouchable,))
        face = self._art.marker(marker).name
        if marker.card:
            design = self._card_design(self._art.card_back(marker).name)
            # Pointing at a piece shows its title, even while it lies face down.
            untitled = {names.COUNTER: html(marker.id)}
            return mould(design=design, layer="units", image=face, constants=untitled)
        if marker.symbol == "text":
            return mould(layer="units", image=face)
        if marker.symbol == "bridge":
            return mould(layer="ground", image=face, faces=(traits.off_grid(),))
        shift = self._art.counter_size // 7
        return mould(layer="ground", faces=(traits.layer([face], offset=(-shift, shift)),))

    def _card_design(self, back: str) -> Design:
        if back not in self._card_designs:
            script = Script(f"Card {len(self._card_designs) + 1}")
            script.report("At $location$, a card is turned over: $newPieceName$", _TURN_OVER)
            _add_errands(script)
            script.add(traits.hide_commands([_LABEL, _DELETE], "Obscured"))
            _add_label_and_removal(script, deletable=True, who=_WHO_IF_SEEN)
            plain = script.design()
            mask = traits.mask(_TURN_OVER, "Turn over", back, "a face-down card")
            self._card_designs[back] = Design(
                plain.name,
                (*plain.traits, mask),
                {**plain.variables, names.MASK: len(plain.traits)},
            )
        return self._card_designs[back]

    @functools.cached_property
    def _marker_design(self) -> Design:
        script = Script("Marker")
        _add_errands(script)
        _add_label_and_removal(script, deletable=True)
        return script.design()


def _ordered(name: str, ending: Sequence[int] = ()) -> Change:
    """Takes the value that the acting event has for this property, if it has one.

    `ending` has the values that a release sets back to 0.
    """
    given = f'GetString("{signals.order(name, "")}"+{string(signals.ACTING)})'
    value = f"{given}.isEmpty()?{string(name)}:{given}"
    if ending:
        ends = "||".join(f"{name}=={level}" for level in ending)
        value = f'{given}.equals("{signals.RELEASED}")?(({ends})?"0":{string(name)}):({value})'
    return Change(signals.TAKE_ORDERS, braced(value))


def _add_attachment(script: Script) -> None:
    attach = named("Attach")
    commander = f"{is_set(ATTACHED)}?{string(ATTACHED)}:{string(signals.FORMATION)}"
    light_up = script.set_global(HIGHLIGHT, braced(commander)), script.fire(signals.LIGHT_UP)
    script.command("Highlight its formation", control("H"), *light_up)
    menu = "Attach to highlighted formation"
    script.command(menu, control("A"), attach, signals.LIGHT, when=is_set(HIGHLIGHT))
    script.variable(ATTACHED, "", Change(attach, f"${HIGHLIGHT}$"), _ordered(ATTACHED))
    script.variable(signals.LIT, 0, Change(signals.LIGHT, "1"), Change(signals.DIM, "0"))
    script.report(f"{_WHO} is attached to ${ATTACHED}$.", attach)


def _add_errands(script: Script) -> None:
    """Goes where a card sends it. This must lie outside the trail, which is cleared afterwards."""
    acting, in_tray = string(signals.ACTING), f"{signals.TO_ROW}>=0"
    x = f'GetProperty(({in_tray}?"{names.member("")}":"{signals.order("X", "")}")+{acting})'
    y = f'{in_tray}?{signals.TO_ROW}:GetProperty("{signals.order("Y", "")}"+{acting})'
    script.add(traits.send(signals.GO, f"${signals.TO_MAP}$", braced(x), braced(y)))
    script.expect(signals.GO, signals.UNMOVE)
    left_tray = all_of(f'OldMap=="{names.TO_DO}"', f"{acting}.isEmpty()")
    script.on(signals.MOVED, script.fire(signals.CHECK_TRAYS), when=left_tray)


def _add_label_and_removal(script: Script, *, deletable: bool, who: str = _WHO) -> None:
    script.add(traits.player_label(_LABEL, "Label…"))
    script.report(f"{who} is labelled: $Label$", _LABEL)
    if deletable:
        remove = named("Remove")
        script.command("Remove", _DELETE, script.say(f"{who} is removed."), remove)
        script.add(traits.delete(remove, ""))
