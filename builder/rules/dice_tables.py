"""Rolling on a table, with the modifiers that the position shows."""

from builder.rules import measures
from builder.rules.playing import News, Playing
from builder.rules.position import Position
from builder.rules.tables import Rules
from builder.rules.terms import Change


def modifier(rules: Rules, position: Position, id_: str) -> int:
    table = rules.tables[id_]
    holding = (n for guard, n in table.modifiers if measures.allows(rules, position, guard))
    total = sum(measures.worth(rules, position, amount) for amount in holding)
    return max(table.modifier_range.start, min(total, table.modifier_range.stop - 1))


def roll(playing: Playing, id_: str) -> tuple[Change, ...]:
    """Gives the effects of the row that is rolled."""
    table, added = playing.rules.tables[id_], modifier(playing.rules, playing.position, id_)
    faces = table.faces
    total = added + sum(playing.dice(id_, faces[0], faces[-1]) for _ in range(table.dice))
    playing.report(News.TABLE, id_, total)
    row = next((at for at, rolls in enumerate(table.rows) if total in rolls), None)
    return playing.rules.results.get(f"{id_}/{row}", ())
