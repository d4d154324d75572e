"""Dice tables. Each is a card below the tracks, which the Tables menu and events roll on."""

from builder.art.artwork import Artwork
from builder.model.index import Index
from builder.model.tables import Row, Table
from builder.module import names, signals
from builder.module.cards import SAND
from builder.module.events import TOKEN
from builder.module.expressions import PLAYER_NAME, is_set, string
from builder.module.moulds import Mould
from builder.module.names import Kind
from builder.module.script import PLAIN, Script
from builder.module.signals import COLUMN, DICE, MODIFIER, ROLL
from builder.module.text import caption, cited, html, literal
from builder.vassal import traits
from builder.vassal.keys import Key
from builder.vassal.traits import Target, braced

SIZE = (272, 24)

_ALL_COLUMNS = "All columns"


def target(table: Table) -> Target:
    return Target(TOKEN, token(table.id), map=names.TRACKS)


def token(table: str) -> str:
    """Never 0, or a number that VASSAL would tidy."""
    return f"T{names.token(table)}"


def is_used(index: Index, table: Table, scenario: str) -> bool:
    users = (index.scenarios.get(name) for name in table.scenarios)
    return not table.scenarios or any(user and user.id == scenario for user in users)


def table_button(index: Index, art: Artwork, table: Table) -> Mould:
    script = Script(f"Table {table.id}")
    rolling = script.step(*_roll(index, script, table), when=is_set(COLUMN))
    asking = script.step(*_ask_column(script, table), rolling, when=is_set(MODIFIER))
    script.command("Roll", signals.ROLL_TABLE, *_ask_modifier(index, script, table), asking)
    script.add(
        traits.click_area(signals.ROLL_TABLE, (0, 0), SIZE),
        traits.immobile(selectable=True, stacks=False),
    )
    return Mould(
        kind=Kind.TABLE,
        id=table.id,
        name=table.title,
        design=script.design(),
        layer="cards",
        stacks=False,
        image=art.button(table.title, SAND, SIZE).name,
        constants={TOKEN: token(table.id)},
    )


def _ask_modifier(index: Index, script: Script, table: Table) -> list[Key]:
    """Cancel leaves the answer empty, and then no die is rolled."""
    if table.against:
        faces = _faces(index, table)
        question, numbers = f"{table.title}: {table.against}?", [faces[0] - 1, *faces]
    else:
        question = f"{table.title}: total modifier?"
        numbers = sorted(
            range(table.min_modifier, table.max_modifier + 1), key=lambda n: (n != 0, n)
        )
    if len(numbers) < 2:
        return [script.set_global(MODIFIER, table.min_modifier)]
    ask = script.set_global(MODIFIER, caption(question), map(str, numbers))
    return [script.set_global(MODIFIER, ""), ask]


def _ask_column(script: Script, table: Table) -> list[Key]:
    if len(table.columns) < 2:
        return [script.set_global(COLUMN, 0)]
    choices = [f"{at}: {literal(name)}" for at, name in enumerate((_ALL_COLUMNS, *table.columns))]
    ask = script.set_global(COLUMN, caption(f"{table.title}: which column?"), choices)
    number = script.set_global(COLUMN, braced(f'{string(COLUMN)}.split(":")[0]'))
    return [script.set_global(COLUMN, ""), ask, number]


def _roll(index: Index, script: Script, table: Table) -> list[Key]:
    faces = _faces(index, table)
    throw = '+" "+'.join([f"Random({faces[0]},{faces[-1]})"] * table.dice)
    dice = [f'Integer.parseInt({string(DICE)}.split(" ")[{at}])' for at in range(table.dice)]
    if table.against:
        total = "+".join(f"({die}<={MODIFIER}?1:0)" for die in dice)
        working = f'{string(DICE)}+" against {html(table.against)} "+{MODIFIER}+" passes "'
    else:
        total = "+".join((*dice, MODIFIER))
        modifier = f'({MODIFIER}==0?"":({MODIFIER}>0?" +":" ")+{MODIFIER})'
        summed = f'{string(DICE)}.replace(" ","+")+{modifier}+" = "'
        working = summed if table.dice > 1 else f'({MODIFIER}==0?"":{summed})'
    results = "".join(f"{_covers(row)}?{_result(index, table, row)}:" for row in table.rows)
    heading = f"{PLAIN}<b>{html(table.title)}</b>{cited(table.rule)}"
    outcome = f'"<b>"+{ROLL}+"</b> → "+({results}"no result")'
    report = f'"{heading} ("+{PLAYER_NAME}+"): "+{working}+{outcome}'
    return [
        script.set_global(DICE, braced(f'""+{throw}')),
        script.set_global(ROLL, braced(total)),
        script.say(braced(report)),
    ]


def _faces(index: Index, table: Table) -> range:
    die = index.dice.get(table.die)
    return range(die.lowest, die.lowest + die.faces) if die else range(1)


def _covers(row: Row) -> str:
    if row.roll is not None:
        return f"{ROLL}=={row.roll}"
    limits = ((">=", row.from_), ("<=", row.to))
    return (
        "&&".join(f"{ROLL}{sign}{limit}" for sign, limit in limits if limit is not None) or "true"
    )


def _result(index: Index, table: Table, row: Row) -> str:
    following = index.tables.get(row.then)
    then = f" Then roll on <i>{html(following.title)}</i>." if following else ""
    if not row.results:
        return f'"<b>{html(row.result or "")}</b>{then}"'
    cells = [
        f"{html(column)}: <b>{html(result)}</b>"
        for column, result in zip(table.columns, row.results, strict=False)
    ]
    chosen = "".join(f'{COLUMN}=={at}?"{cell}{then}":' for at, cell in enumerate(cells, 1))
    return f'({chosen}"{"; ".join(cells)}{then}")'
