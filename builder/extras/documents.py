"""The Help menu's further entries, and the tabs of the Charts window."""

from collections.abc import Iterator
from pathlib import Path

from PIL import ImageOps

from builder.art.artwork import Artwork
from builder.extras.legend import legend_html
from builder.extras.pages import PAGE_WIDTH, Entries, markdown_html, pdf_bytes, shown
from builder.load.attachments import MARKDOWN, attached
from builder.model.index import Index
from builder.model.module import Chart, Rulebook
from builder.module.help_pages import GRID, page_html, table_html
from builder.vassal.components import Component, Part
from builder.vassal.text import caption, cited, html

# VASSAL's welcome window grows with the picture, and its buttons must stay on a laptop's screen.
_SPLASH_SIZE = (640, 560)
# The window in which a player takes a side is only as high as the picture. This is its default.
_SPLASH_LEAST_HEIGHT = 200
_LEAST_ROOM, _MOST_ROOM = 720, PAGE_WIDTH


def help_entries(index: Index, entries: Entries) -> Iterator[Component]:
    modules = index.pack.modules
    for module in modules:
        yield from (rulebook(each, entries) for each in module.rulebooks)
    if credits := [each for module in modules for each in module.credits]:
        rows = (f"<tr><td>{html(c.role)}</td><td><b>{html(c.name)}</b></td></tr>" for c in credits)
        page = page_html("Credits", ["<table cellpadding=4>", *rows, "</table>"])
        yield Part.HELP_FILE(title="Credits", fileName=entries.page("credits", page))
    for name in [each.splash for each in modules if each.splash][-1:]:
        yield splash(index, name, entries)


def splash(index: Index, name: str, entries: Entries) -> Component:
    image = shown(attached(name), within=_SPLASH_SIZE)
    if image.height < _SPLASH_LEAST_HEIGHT:
        size = (image.width, _SPLASH_LEAST_HEIGHT)
        image = ImageOps.pad(image.convert("RGBA"), size, color="white")
    return Part.SPLASH(title=caption(index.game.title), fileName=entries.image(image))


def rulebook(book: Rulebook, entries: Entries) -> Component:
    path, title = attached(book.file), caption(book.title)
    if path.suffix.lower() in MARKDOWN:
        page = page_html("", [markdown_html(path, entries, images="../images/")])
        return Part.HELP_FILE(title=title, fileName=entries.page("rulebook", page))
    data = pdf_bytes(book.file)
    return Part.PDF(title=title, pdfFile=entries.add(f"help/book-{len(entries.all)}.pdf", data))


def chart_tabs(index: Index, art: Artwork, entries: Entries) -> Iterator[Component]:
    modules, earlier = index.pack.modules, len(entries.widths)
    charts = (chart for each in modules for chart in each.charts)
    bodies = [(chart.title, chart_html(index, chart, entries)) for chart in charts]
    if any(each.legend for each in modules):
        bodies.append(("Map legend", legend_html(index, art, entries)))
    width = min(max([_LEAST_ROOM, *entries.widths[earlier:]]), _MOST_ROOM)
    return (_tab(title, body, width, entries) for title, body in bodies)


def chart_html(index: Index, chart: Chart, entries: Entries) -> str:
    remark = html(chart.note or "") + cited(chart.rule)
    if chart.file:
        body = _from_file(attached(chart.file), chart.page, entries)
    elif table := index.tables.get(chart.table):
        body = table_html(index, table)
    else:
        rows = [_row(chart.columns, "th", "#e9e4d2")] * bool(chart.columns)
        rows += (_row(each, "td", "#fffdf4") for each in chart.rows)
        body = f"{GRID}{''.join(rows)}</table>"
    return f"{body}<p>{remark}</p>"


def _from_file(path: Path, page: int, entries: Entries) -> str:
    if path.suffix.lower() in MARKDOWN:
        return markdown_html(path, entries, images="")
    return f'<img src="{entries.picture(path, page)}">'


def _row(cells: tuple[str, ...], tag: str, colour: str) -> str:
    return f'<tr bgcolor="{colour}">{"".join(f"<{tag}>{html(c)}</{tag}>" for c in cells)}</tr>\n'


def _tab(title: str, body: str, width: int, entries: Entries) -> Component:
    # VASSAL opens the Charts window at the size of its first tab, without that tab's pictures.
    room = f'<table width="{width}"><tr><td height="440" valign="top">'
    file = entries.page("chart", page_html("", [room, body, "</td></tr></table>"]))
    return Part.CHART(chartName=caption(title), fileName=file)
