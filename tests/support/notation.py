"""An invented rulebook's phrases, for the invented pack."""

import textwrap

from builder.importers.notation.importer import import_section, vocabulary_of
from builder.load.dump import flow
from tests.support.packs import write_pack

NOTATION = """
    format: 1
    phrases:
      - {role: label, says: ["{box}"]}
      - {role: label, says: [Div], near: division}
      - {role: label, says: ["Beside {near} ({within})"]}
      - {role: label, says: ["Up to {within} hexes from {at}"]}
      - {role: label, says: ["On the lane from {along} to {along}"], note: On the lane.}
      - {role: label, says: ["Somewhere behind {any}"], tray: "Behind {any}"}
      - {role: label, says: [Everyone else is lost], box: eliminated, rest: true}
      - {role: label, says: ["Entry {areas}"]}
      - {role: label, says: ["West ({areas})"], edge: west}
      - {role: label, says: [Leaving], kind: withdraw}
      - {role: heading, says: [The Outposts], note: Forward of the river.}
      - {role: group, says: [Flank Group], option: flank, tags: [flank]}
      - {says: ["{status}", "in {status}"]}
      - {says: ["lent to {attached}"]}
      - {says: ["without {except}"]}
      - {says: ["Everyone is on sheet {sheet}"]}
      - {says: ["all {count} counters"]}
      - {says: ["no further south than row {max_row}"]}
      - {says: [crowding allowed], overstack: true}
      - {says: [What is left of], rest: true}
      - {says: [may split up]}
"""

BOOK = """\
2.0 THE OPENING
2.1 Red
I Corps
W0305: I Corps HQ
W0505/0605: Bridge
1st Div (in March mode)
W0505 (Millbrook): 1st Div HQ, Ldr Marsh
W0804 Trench: 10/1 Inf Rgt {2 Bn.’s} (-1)
W0806 (2) [3]: 2 x Inf BU Co.’s, 9/1 Tk Bn. (-2)
Div: 1/1 Art Bn.
2.2 Blue
7th Div
Eliminated: 2/70/7 Inf Bn.
E0204 or E0205: 1/70/7 Inf Bn. (-1) (Dug in), 77/7 Art Bn.
3.0 LATER
Red:
Jun 2 AM GT:
Entry A: What is left of 1st Div {2 units}
"""


def pack_with_notation(folder, notation=NOTATION):
    return write_pack(folder, {"notation.yaml": notation})


class Importer:
    """Imports text with one vocabulary."""

    def __init__(self, folder):
        self.book = folder / "book.txt"
        self.vocabulary = vocabulary_of(pack_with_notation(folder / "pack"))

    def __call__(self, text, section=None, **options):
        self.book.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return import_section(self.book, section, self.vocabulary, **options)


def lines_of(record):
    """Each line as the YAML shows it."""
    if record is None:
        return []
    if hasattr(record, "events"):
        return [flow(event) for event in record.events]
    return [flow(line) for section in record.sections for line in section.place]
