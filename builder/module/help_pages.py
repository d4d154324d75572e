"""The help menu: how to play, the scenarios, the tables and the errata."""

from collections.abc import Iterable, Iterator, Sequence
from importlib import resources

from builder.model.fields import Note
from builder.model.index import Index
from builder.model.names import counted
from builder.model.tables import Row, Table
from builder.module import wording
from builder.module.dice_tables import is_used
from builder.module.setups import title_of
from builder.report.errata import errata_html
from builder.resolve.start import Placed, Start
from builder.rules.clock import turn_label
from builder.vassal.components import Component, Part
from builder.vassal.text import cited, html

_PLAYING = "help/playing.html"
_SCENARIOS = "help/scenarios.html"
_TABLES = "help/tables.html"
_ABOUT = "help/about.html"
_ERRATA = "help/errata.html"
GRID = '<table border=0 cellspacing=1 cellpadding=3 bgcolor="#c8c4b4">'


def menu(index: Index) -> Component:
    titles = {
        _PLAYING: "How to play",
        _SCENARIOS: "Scenarios",
        **({_TABLES: "Tables"} if index.pack.tables else {}),
        _ERRATA: "Errata and open questions",
        _ABOUT: "About this module",
    }
    entries = (Part.HELP_FILE(title=title, fileName=file) for file, title in titles.items())
    return Part.DOCUMENTATION(*entries)


def pages(index: Index, starts: Sequence[Start], fingerprint: str) -> dict[str, str]:
    game = index.game
    playing = resources.files(__package__).joinpath("playing.html").read_text("utf-8")
    about = (
        f"<p>Version {html(game.version)}. {html(game.description)}</p>",
        f"<p>The fingerprint of its data is <b>{fingerprint}</b>. If your opponent's module shows "
        "the same, you both play the same game, even with different scans.</p>",
        *_notes(game.notes),
    )
    return {
        _PLAYING: page_html("How to play", [playing]),
        _SCENARIOS: page_html("Scenarios", _contents(starts)),
        **{
            f"help/{_file(each)}": page_html(title_of(each), _scenario(index, each))
            for each in starts
        },
        _TABLES: page_html("Tables", (table_html(index, table) for table in index.tables)),
        _ERRATA: errata_html(index),
        _ABOUT: page_html(game.title, about),
    }


def _file(start: Start) -> str:
    return f"scenario-{start.id}.html"


def page_html(title: str, parts: Iterable[str]) -> str:
    style = "font-family:sans-serif;font-size:12pt;margin:12px"
    body = "\n".join(parts)
    opening = f'<html><body bgcolor="#fffdf4" style="{style}">'
    heading = f"<h1>{html(title)}</h1>\n" if title else ""
    return f"{opening}\n{heading}{body}\n</body></html>\n"


def _section(heading: str, items: Iterable[str]) -> str:
    listed = "".join(f"<li>{item}</li>\n" for item in items)
    return f"<h2>{heading}</h2>\n<ul>\n{listed}</ul>" if listed else ""


def _note(note: Note) -> str:
    lead = ", ".join(html(each) for each in (note.side, note.title) if each)
    return (f"<b>{lead}:</b> " if lead else "") + html(note.text) + cited(note.rule)


def _notes(notes: Iterable[Note]) -> Iterator[str]:
    return (f"<p>{_note(note)}</p>" for note in notes)


def _span(start: Start) -> str:
    first, last = (html(turn_label(start.turns[end])) for end in (0, -1))
    return f"{first} to {last}, {counted(len(start.turns), 'game turn')}"


def _contents(starts: Sequence[Start]) -> Iterator[str]:
    groups: dict[str, list[str]] = {}
    for start in starts:
        link = f'<a href="{_file(start)}">{html(title_of(start))}</a> ({_span(start)})'
        groups.setdefault(start.scenario.group or "", []).append(link)
    return (_section(html(group), links) for group, links in groups.items())


def _scenario(index: Index, start: Start) -> Iterator[str]:
    scenario, victory = start.scenario, start.scenario.victory
    yield f"<p>{html(scenario.summary or '')}{cited(scenario.rule)}</p>"
    orders = {
        "Set-up order": scenario.setup_order,
        "Player order": start.player_order,
        "Phases": start.phases,
        "Not played": scenario.skip,
    }
    facts = (f"<b>{name}:</b> {html(', '.join(items))}" for name, items in orders.items() if items)
    yield _section("Turns", (_span(start), *facts))
    yield _section("Special rules", map(_note, scenario.notes))
    yield _section("Limits", (html(each.text) + cited(each.rule) for each in start.limits))
    missions = (
        f"<b>{html(each.name)}</b> ({html(each.side)}). {html(each.text or '')}{cited(each.rule)}"
        for each in start.missions
    )
    yield _section("Missions, in the menu of their target", missions)
    reactions = (html(each.text) + cited(each.rule) for each in start.reactions)
    yield _section("What follows from moves and declared battles", reactions)
    options = (
        f"<b>{html(each.title)}</b> ({'on' if each.default else 'off'} at first). "
        f"{html(each.text or '')}{cited(each.rule)}"
        for each in start.options
    )
    yield _section("Options", options)
    outcomes = (
        wording.sentences((html(each.result), wording.sequel(index, each))) + cited(each.rule)
        for each in victory.outcomes
    )
    yield _section("Victory", (*map(_note, victory.conditions), *_victory_hexes(start), *outcomes))
    yield _section("Freedoms and notes of the set-up", _freedoms(index, start))
    questions = (
        html(each.question) + cited(each.rule)
        for each in index.pack.questions
        if not each.scenarios or scenario in map(index.scenarios.get, each.scenarios)
    )
    yield _section("Open questions", questions)
    used = (each for each in index.tables if is_used(index, each, start.id))
    yield _section("Tables", (html(each.title) + cited(each.rule) for each in used))
    yield '<p><a href="scenarios.html">All scenarios</a></p>'


def _victory_hexes(start: Start) -> Iterator[str]:
    groups: dict[tuple[int, str | None, str | None], list[str]] = {}
    for each in start.victory_hexes:
        groups.setdefault((each.points, each.side, each.rule), []).append(html(each.hex))
    for (points, side, rule), hexes in groups.items():
        whom = f" to {html(side)}" if side else ""
        worth = counted(points, "point")
        yield f"{worth}{whom} for each of {', '.join(hexes)}{cited(rule)}"


def _freedoms(index: Index, start: Start) -> Iterator[str]:
    lines: dict[int, list[Placed]] = {}
    for piece in start.set_up:
        if piece.where.freedom or piece.notes:
            lines.setdefault(id(piece.line), []).append(piece)
    for pieces in lines.values():
        who, where = wording.roll_call(index, pieces), html(pieces[0].where.in_words)
        notes = wording.sentences(wording.notes(pieces))
        yield f"{who}: <b>{where}</b>. {notes}{cited(pieces[0].rule)}"


def table_html(index: Index, table: Table) -> str:
    dice = f"{table.dice} × {html(table.die)}"
    how = f"{dice}, counting those up to {html(table.against)}" if table.against else dice
    headings = "".join(
        f"<th>{html(each)}</th>" for each in ("Roll", *(table.columns or ["Result"]))
    )
    rows = "".join(f'<tr bgcolor="#fffdf4">{_cells(index, row)}</tr>\n' for row in table.rows)
    return (
        f"<h2>{html(table.title)}</h2>\n<p>{how}. {html(table.note or '')}{cited(table.rule)}</p>\n"
        f'{GRID}<tr bgcolor="#e9e4d2">{headings}</tr>\n{rows}</table>'
    )


def rolls_of(row: Row) -> str:
    if row.roll is not None:
        return str(row.roll)
    if row.from_ is None:
        return "any" if row.to is None else f"{row.to} or less"
    return f"{row.from_} or more" if row.to is None else f"{row.from_} to {row.to}"


def _cells(index: Index, row: Row) -> str:
    *results, last = map(html, row.results or [row.result or ""])
    if following := index.tables.get(row.then):
        last += f" Then: <i>{html(following.title)}</i>"
    return "".join(f"<td>{cell}</td>" for cell in (rolls_of(row), *results, last))
