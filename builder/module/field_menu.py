"""The toolbar's Referee menu, whose keys `FieldTools.java` answers, and its chart windows."""

from collections.abc import Iterator

from builder.art.artwork import Artwork
from builder.model.index import Index
from builder.model.rule_names import rules_of
from builder.module.charts import charts
from builder.resolve.field.board import has_hexes
from builder.vassal.components import Button, Component, Part, action, menu
from builder.vassal.keys import control, named


def referee_menu(index: Index, art: Artwork) -> Iterator[Component]:
    if not any(has_hexes(index.grid(board.id)) for board in index.map_boards):
        return
    rules = rules_of(index.pack)
    entries = [
        (Button("Next unmoved unit", key=control("U")), "NextUnit"),
        (Button("Next open battle", key=control("J")), "NextBattle"),
    ]
    if rules.supply:
        entries.append((Button("Show or hide supply", key=control("Y")), "ShowSupply"))
    if any(each.gives for each in rules.supply):
        entries.append((Button("Mark supply"), "MarkSupply"))
    if rules.movement or rules.combat:
        entries.append((Button("Strict game on or off"), "SwitchStrict"))
    yield from (action(button, named(key)) for button, key in entries)
    shown = charts(index)
    for title, file, _ in shown:
        page = Part.CHART(chartName=title, fileName=file)
        yield Part.CHART_WINDOW(page, name=title, **Button(title).spelled())
    texts = [*(button.text for button, _ in entries), *(each.title for each in shown)]
    # With little to referee, the button leaves its room on the toolbar to the others.
    text = "Referee" if rules.movement or rules.combat else ""
    button = Button(text, "Referee: moves, battles and supply", art.icon("flag", 20).name)
    yield menu(button, texts)
