"""A pack with something of everything that the preview shows."""

import json
import re

from tests.support.packs import FILES

ERRATA = """
    format: 1
    errata:
      - id: hq-hex
        action: move
        in: [opening]
        old: E0505
        new: E0707
        status: official
        reason: The headquarters stands further back.
      - {id: no-loss, action: change, in: [opening], unit: 1/70/7 Inf, field: losses, old: "2",
         new: "1", status: inferred, reason: It has only two steps.}
    questions:
      - {id: which-bank, question: Which bank is meant?, scenarios: ["2"]}
"""
SECOND = """
    format: 1
    id: "2"
    title: Last Stand
    first_turn: Jun 3 AM
    last_turn: Jun 3 PM
    play_area: {sheets: [E]}
    options: [{id: guns, title: More guns}]
    sections:
      - formation: 7D
        place:
          - {at: E0909, units: [7th Div HQ]}
          - {at: E0808, option: guns, units: [77/7 Art]}
"""
EXTRAS = {"errata.yaml": ERRATA, "scenarios/2.yaml": SECOND}
MISSPELT = {
    "setups/opening.yaml": FILES["setups/opening.yaml"].replace("[I Corps HQ]", "[I Crops HQ]")
}


def data_in(page):
    found = re.search(r'<script id="data"[^>]*>(.*?)</script>', page.read_text(encoding="utf-8"))
    return json.loads(found[1])
