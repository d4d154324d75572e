"""The terrain chart and the combat table as pages, made from the rules."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from builder.model.combat import Combat
from builder.model.index import Index
from builder.model.names import name_key
from builder.model.rule_names import rules_of
from builder.model.rules import Rules, TerrainEffect
from builder.model.tables import Table
from builder.module import rule_wording as words
from builder.module.help_pages import rolls_of
from builder.resolve.field.combat import result_text
from builder.resolve.field.movement import singly
from builder.vassal.text import cited, html


class Chart(NamedTuple):
    title: str
    file: str
    page: str


def charts(index: Index) -> list[Chart]:
    rules, found = rules_of(index.pack), []
    if rules.terrain or rules.movement or rules.supply:
        title = "Modifiers and supply" if rules.terrain else "Supply rules"
        if rules.movement or any(line.terrain for line in rules.terrain):
            title = "Terrain chart"
        found.append(Chart(title, "charts/terrain.html", _page(_terrain(index, rules))))
    if rules.combat and (table := index.tables.get(rules.combat.table)):
        found.append(
            Chart("Combat table", "charts/combat.html", _page(_combat(rules.combat, table)))
        )
    return found


def _page(parts: Iterable[str]) -> str:
    style = "font-family:sans-serif;font-size:12pt;margin:10px"
    body = f"<table width=560 cellpadding=0><tr><td>{''.join(parts)}</table>"
    return f'<html><body bgcolor="#fffdf4" style="{style}">{body}</body></html>\n'


def _grid(headings: Iterable[Sequence[str]], rows: Iterable[Sequence[str]], align: str) -> str:
    top = ("<tr bgcolor=#e9e4d2>" + "".join(f"<th>{c}" for c in cells) for cells in headings)
    body = ("<tr bgcolor=#fffdf4>" + "".join(f"<td align={align}>{c}" for c in r) for r in rows)
    opening = "<table width=100% cellspacing=1 cellpadding=3 bgcolor=#c8c4b4>"
    return "\n".join((opening, *top, *body, "</table>"))


def _list(heading: str, items: Iterable[tuple[str, str | None]]) -> str:
    listed = "".join(f"<li>{html(text)}{cited(rule)}\n" for text, rule in items)
    return f"<h3>{heading}</h3><ul style='margin-left:16px'>{listed}</ul>" if listed else ""


def _terrain(index: Index, rules: Rules) -> Iterator[str]:
    colours = {name_key(g.name): g.colour for each in index.pack.terrain for g in each.ground}
    # Lines about one terrain share a row.
    rows: dict[str, list[TerrainEffect]] = {}
    for line in rules.terrain:
        for entered in singly(line.in_):
            colour = colours.get(name_key(entered[0])) if entered else None
            swatch = f"<font bgcolor={colour}>{'&nbsp;' * 5}</font> " if colour else ""
            site = html(words.site(line.but(in_=entered, unless=())) or line.name or "Anywhere")
            rows.setdefault(swatch + site, []).append(line)
    if rows:
        cells = ([site, *_effects(lines)] for site, lines in rows.items())
        yield _grid([("Terrain", "Movement", "Combat")], cells, "left")
    yield _list("Markers", words.markers(rules))
    yield _list("Movement", words.movement(rules))
    yield _list("Zones of control", words.zones(rules))
    yield _list("Stacking", words.stacking(rules, index.game))
    yield _list("Supply", words.supply(rules))
    yield _list("Classes", words.classes(rules))


def _effects(lines: Sequence[TerrainEffect]) -> Iterator[str]:
    for describe in (words.passage, words.modifier):
        said = ((describe(line), line) for line in lines)
        yield "<br>".join(
            html(words.with_terms(text, line)) + cited(line.rule) for text, line in said if text
        )


def _combat(combat: Combat, table: Table) -> Iterator[str]:
    lines = [(each.id, each.columns) for each in combat.lines] or [("Roll", table.columns)]
    width = len(table.columns)
    headings = ([*map(html, (name, *each)), *[""] * (width - len(each))] for name, each in lines)
    rows = ([f"<b>{rolls_of(row)}</b>", *map(html, row.results)] for row in table.rows)
    yield _grid(headings, rows, "center")
    yield f"<p>Roll {table.dice} × {html(table.die)}.{cited(table.rule)}"
    meanings = (
        (f"{e.result}: {result_text(e) or 'nothing happens'}.", e.rule) for e in combat.results
    )
    yield _list("Results", meanings)
    yield _list("Battles", words.battles(combat))
    modifiers = (
        (
            words.named_modifier(each),
            each.rule,
        )
        for each in combat.modifiers
    )
    yield _list("Modifiers besides terrain", modifiers)
