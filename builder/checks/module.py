"""The module file, and the facing of set-up lines. The files that it names are read elsewhere."""

from collections.abc import Iterator

from builder.checks.check import Fault, error
from builder.checks.survey import Survey
from builder.model.fields import source_of
from builder.model.module import Chart
from builder.model.names import counted
from builder.resolve.chosen import directions_of


@error("""
    @@ module.yaml
      charts:
    -   - {title: Morale, columns: [Roll, Result], rows: [["1", Routs, Flees]]}
    +   - {title: Morale, columns: [Roll, Result], rows: [["1", Routs]]}
""")
def malformed_chart(survey: Survey) -> Iterator[Fault]:
    """A chart gives none or several of `rows`, `table` and `file`, or its rows differ in length."""
    for chart in (chart for module in survey.pack.modules for chart in module.charts):
        if problem := _chart_problem(chart):
            yield Fault(source_of(chart.title, chart.source), chart.title, problem)


def _chart_problem(chart: Chart) -> str | None:
    if bool(chart.rows) + bool(chart.table) + bool(chart.file) != 1:
        return "a chart needs exactly one of `rows`, `table` and `file`"
    if (chart.columns and not chart.rows) or (chart.page > 1 and not chart.file):
        return "`columns` are for `rows`, and `page` is for a `file`"
    width = len(chart.columns or next(iter(chart.rows), ()))
    uneven = [(number, row) for number, row in enumerate(chart.rows, 1) if len(row) != width]
    for number, row in uneven[:1]:
        return f"row {number} has {counted(len(row), 'cell')}, and not {width}"
    return None


@error("""
    @@ module.yaml
      facing: [{types: [Inf], directions: 6}]
    @@ lines
    - {at: W0506, facing: 6, units: [3/12 Inf Bn]}
    + {at: W0506, facing: 5, units: [3/12 Inf Bn]}
""")
def bad_facing(survey: Survey) -> Iterator[Fault]:
    """A line gives a `facing` that none of its pieces can have. North is 0."""
    for each in (each for each in survey.lines if each.line.facing and each.pieces):
        things = filter(None, (piece.counter or piece.marker for piece in each.pieces))
        ways = {directions_of(survey.index, thing) for thing in things} - {1}
        line, name = each.line, each.pieces[0].name
        if not ways:
            hint = "list them under `facing` in module.yaml"
            yield Fault(line.source, name, "none of the line's pieces can be turned", hint)
        elif line.facing >= min(ways):
            message = f"`facing` must be from 0 to {min(ways) - 1}, not {line.facing}"
            yield Fault(line.source, name, message)
