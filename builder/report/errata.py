"""The errata sheet: a pack's corrections and open questions, for the game's publisher."""

import html
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from builder.model.index import Index
from builder.report.corrections import Correction, corrections, section_order
from builder.report.markup import markdown_text

# VASSAL's help window reads only HTML 3.2 and simple rules.
_STYLE = (
    "body { font-family: sans-serif; margin: 12px; color: #1c1c1c; background: #ffffff } "
    "table { border-collapse: collapse } "
    "th { text-align: left; background: #e4e0d4 } "
    "td { border-bottom: 1px solid #cfcabc }"
)


class _Part(NamedTuple):
    heading: str
    lead: str
    # Each column's heading, and its share of the width in per cent.
    columns: Mapping[str, int]
    rows: Sequence[Sequence[str]]


def errata_markdown(index: Index) -> str:
    lines = [f"# {markdown_text(_title(index))}"]
    for heading, lead, columns, rows in _parts(index, for_players=False):
        lines += ["", f"## {heading}", "", lead]
        if rows:
            table = (list(columns), ["---"] * len(columns), *rows)
            lines += ["", *(f"| {' | '.join(map(markdown_text, row))} |" for row in table)]
    return "\n".join(lines) + "\n"


def errata_html(index: Index, *, for_players: bool = True) -> str:
    """A whole page in plain ASCII, so that it needs no declared encoding."""

    def row_of(cells: Sequence[str]) -> str:
        inside = "".join(f"<td>{html.escape(cell)}</td>" for cell in cells)
        return f'<tr valign="top">{inside}</tr>'

    title = html.escape(_title(index))
    lines = [
        "<!DOCTYPE html>",
        f'<html lang="en"><head><title>{title}</title><style>{_STYLE}</style></head>',
        f"<body><h1>{title}</h1>",
    ]
    for heading, lead, columns, rows in _parts(index, for_players):
        lines += [f"<h2>{heading}</h2>", f"<p>{lead}</p>"]
        if rows:
            heads = "".join(f'<th width="{share}%">{name}</th>' for name, share in columns.items())
            lines += ['<table cellpadding="5" cellspacing="0" width="100%">', f"<tr>{heads}</tr>"]
            lines += [*map(row_of, rows), "</table>"]
    return "\n".join([*lines, "</body></html>\n"]).encode("ascii", "xmlcharrefreplace").decode()


def _title(index: Index) -> str:
    return f"{index.game.title}: errata"


def _parts(index: Index, for_players: bool) -> list[_Part]:
    """Only players need the open questions of a pack that this one extends."""
    pack = index.pack
    own = [each for each in pack.errata if pack.is_own(each)]
    asked = [each for each in pack.questions if for_players or pack.is_own(each)]
    questions = sorted(asked, key=lambda each: (not pack.is_own(each), section_order(each.rule)))
    lead = "The rulebook does not settle these." if questions else "None."
    if quiet := len(pack.questions) - len(asked):
        lead += f" The base pack's own sheet has {quiet}."
    parts = [
        _corrections("Corrections", corrections(index, own)),
        _Part(
            "Open questions",
            lead,
            {"Section": 6, "Question": 94},
            [(each.rule or "", each.question) for each in questions],
        ),
    ]
    if inherited := [each for each in pack.errata if not pack.is_own(each)]:
        parts.append(_corrections("Corrections of the base pack", corrections(index, inherited)))
    return parts


def _corrections(heading: str, mended: Sequence[Correction]) -> _Part:
    official = sum(each.status == "official" for each in mended)
    lead = (
        f"{official} official, from the publisher, and {len(mended) - official} inferred from "
        "the evidence given. The module includes them all."
    )
    shares = {"Section": 6, "Concerns": 20, "Printed": 16, "Corrected": 16, "Status": 6}
    return _Part(heading, lead if mended else "None.", shares | {"Reason": 36}, mended)
