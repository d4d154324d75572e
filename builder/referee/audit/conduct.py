"""Every check of what a player did in a log, as against how the game stands."""

from collections.abc import Iterator

from builder.referee.audit import buttons, limits, moving, ownership, sources
from builder.referee.audit.fights import Fights
from builder.referee.audit.findings import Finding
from builder.referee.audit.inquiry import Inquiry
from builder.referee.audit.sight import Sight


def misconduct(inquiry: Inquiry, fights: Fights, sight: Sight) -> Iterator[Finding]:
    yield from ownership.handled_units(inquiry, fights)
    yield from ownership.handled_markers(inquiry, fights)
    yield from ownership.handled_tracks(inquiry)
    yield from moving.enemy_hexes(inquiry, fights, sight)
    yield from moving.left_play_area(inquiry)
    yield from moving.returns(inquiry)
    yield from moving.wrong_entries(inquiry)
    yield from moving.far_entries(inquiry)
    yield from moving.held_moves(inquiry, fights)
    yield from limits.broken_limits(inquiry, fights)
    yield from limits.forbidden_modes(inquiry)
    yield from limits.unmet_requirements(inquiry, fights)
    yield from limits.forbidden_attacks(inquiry, fights)
    yield from limits.wrong_missions(inquiry)
    yield from sources.regained_steps(inquiry)
    yield from sources.added_counters(inquiry)
    yield from sources.raised_stocks(inquiry)
    yield from buttons.pressed_events(inquiry)
    yield from buttons.declared_conditions(inquiry)
    yield from buttons.overruled(inquiry)
    yield from buttons.seats_and_turns(inquiry)
    yield from buttons.undone(inquiry)
