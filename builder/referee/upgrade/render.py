"""An upgrade's plan as text."""

from builder.model.names import counted
from builder.referee.upgrade.upgrade import Upgrade
from builder.referee.wording import cited, section
from builder.vassal.text import plain


def upgrade_text(upgrade: Upgrade) -> str:
    coming, past = (
        [
            change.message + cited(change.rule)
            for change in upgrade.changes
            if change.past == is_past
        ]
        for is_past in (False, True)
    )
    foreign = f"Left as they are: {counted(upgrade.foreign, 'piece')} that vmod did not make."
    lines = [
        f"Carried over with the current art and commands: {counted(upgrade.counters, 'counter')}.",
        *["The map's picture has changed; every piece keeps its hex."] * upgrade.rescaled,
        *[foreign] * bool(upgrade.foreign),
        *["The set-up, the schedule and the victory hexes are as they were."]
        * (not upgrade.changes),
        *section("Applied", coming),
        *section("Already played, so not applied: settle these between you", past),
    ]
    return "\n".join(map(plain, lines))
