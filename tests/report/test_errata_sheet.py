from lxml import html

from builder.project import open_project
from builder.report.errata import errata_html, errata_markdown
from tests.support.examples import EXAMPLE_PACK, example_pack

ERRATA = """\
format: 1
errata:
  - {id: a, action: remove, in: [opening], unit: 1 Scouts, status: official, reason: Gone., rule: "4.10"}
  - {id: b, action: move, in: [opening], unit: 1 Engineers, old: W0406, new: W0407,
     status: inferred, reason: "<b>Müller</b> | *so*", rule: "4.2"}
  - {id: c, action: add, in: [battle], status: official, reason: Left out.,
     event: {turn: Jun 18 AM, at: W0105, units: [{unit: Rifle Co, count: 2}]}}
questions:
  - {id: q, question: Where is the ford?, rule: "4.1"}
"""  # noqa: E501


def index_with_errata(folder):
    (example_pack(folder) / "errata.yaml").write_text(ERRATA, encoding="utf-8")
    return open_project(folder).index


def test_the_sheet_lists_corrections_by_section_and_then_questions(tmp_path):
    page = errata_html(index_with_errata(tmp_path))
    rows = [[cell.text or "" for cell in row] for row in html.fromstring(page).iter("tr")]
    assert page.isascii()
    assert rows[1:] == [
        ["4.2", "1 Engineers", "W0406", "W0407", "inferred", "<b>Müller</b> | *so*"],
        ["4.10", "", "1 Scouts", "(delete)", "official", "Gone."],
        ["", "The Battle", "(missing)", "Jun 18 AM, W0105: 2 x Rifle Co", "official",
         "Left out."],
        ["Section", "Question"],
        ["4.1", "Where is the ford?"],
    ]  # fmt: skip


def test_a_reason_stays_text_in_markdown(tmp_path):
    assert r"| \<b\>Müller\</b\> \| \*so\* |" in errata_markdown(index_with_errata(tmp_path))


def test_a_pack_without_errata_has_no_empty_tables():
    sheet = errata_markdown(open_project(EXAMPLE_PACK).index)
    assert sheet.count("None.") == 2 and "|" not in sheet


def test_the_sheet_gives_names_for_the_packs_own_ids(tmp_path):
    erratum = (
        "{id: a, action: change, in: [battle], unit: arrivals, field: except_events, new: guns"
    )
    example_pack(tmp_path, f"@@ errata\n  errata: [{erratum}, status: official, reason: Late.}}]")
    sheet = errata_markdown(open_project(tmp_path).index)
    assert "left out (The Battle) | (none) | Jun 17 AM, West Road: 1 Art Bn |" in sheet
