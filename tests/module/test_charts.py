import html
import re

from builder.module.charts import charts
from builder.project import open_project
from tests.support.bundled import bundled_project
from tests.support.field import FIELD_PACK, changed_pack


def texts(pack, opener=open_project):
    pages = {each.title: each.page for each in charts(opener(pack).index)}
    return {
        title: " ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split())
        for title, page in pages.items()
    }


def test_the_charts_say_what_the_rules_do():
    said = texts(FIELD_PACK)
    for words in (
        "Woods 2 §2.1 3 (for motor) §2.2 +1 (while weather is Mud) 1 column left, best cover only",
        "across river forbidden, blocks zones (except by bridge or Pontoon) §2.5 no attack",
        "Allowance x1/2, rounded up (if Cut or Starved).",
        "But at Night: entering is forbidden.",
        "A path of up to 3 hexes, then along road to where road leaves the west edge",
    ):
        assert words in said["Terrain chart"]
    for words in (
        "Roll 1:2 1:1 3:2 2:1 3:1 4:1 3 or less AE AL AR NE EX DR",
        "DL: the defender loses 2 steps and retreats 1 hex.",
        "combined arms: 1 column right (if any of the attackers are Inf,",
    ):
        assert words in said["Combat table"]


def test_a_name_stays_text(tmp_path):
    pack = changed_pack(tmp_path, ("rules.yaml", "name: air power", 'name: "<img src=x>"'))
    assert "<img src=x>: +2 to the roll" in texts(pack)["Combat table"]


def test_a_pack_without_a_table_has_no_such_chart():
    assert list(texts("wacht-am-rhein", bundled_project)) == ["Modifiers and supply"]
