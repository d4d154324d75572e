import json

import pytest
from PIL import Image, ImageDraw

from builder.art.lettering import font
from builder.files.spreadsheet import write_table
from builder.load.art import read_cells
from builder.project import open_project
from builder.scan.cells import COLUMNS, new_cell
from builder.scan.images import write_png
from tests.support.boxed_game import STARTER, counter_face
from tests.support.packs import index_of
from tests.support.scans import counter_sheet, type_names

# Out of the pack's order.
COUNTERS = [index_of(STARTER).counters[number] for number in (7, 3, 0, 9, 1)]


def lay_out(art, faces):
    cells = [new_cell("sheet", number, len(own) > 1) for number, own in enumerate(faces, 1)]
    for cell, own in zip(cells, faces, strict=True):
        for column, face in zip(("front", "back"), own, strict=False):
            write_png(art / cell[column], face)
    write_table(art / "counters.csv", COLUMNS, cells)


@pytest.fixture
def cut(owner):
    lay_out(owner.art, [[counter_face(each), counter_face(each, back=True)] for each in COUNTERS])
    return owner


def units_of(owner):
    return [cell["unit"] for cell in owner.get("names")["cells"]]


def test_read_proposes_each_unit_and_its_factors_and_writes_nothing(cut, vmod):
    before = (cut.art / "counters.csv").read_bytes()
    result = vmod("art", "read", cut.art, "--pack", cut.pack, "--format", "json")
    read = [(c["unit"], c["factors"], c["sure"]) for c in json.loads(result.stdout)["cells"]]
    assert read == [(each.id, each.unit.factors[0], True) for each in COUNTERS]
    assert (cut.art / "counters.csv").read_bytes() == before


def test_accepting_overwrites_nothing_that_was_typed(cut, vmod):
    type_names(cut.art, {0: "Militia Inf Bn", 1: "-"})
    (cut.art / "factors.csv").write_text("unit,factors 1,mine\n1/Van Inf Bn,9 9,a note\n", "utf-8")
    result = vmod("art", "read", cut.art, "--pack", cut.pack, "--accept")
    assert result.stdout.startswith("sheet_003: 1/Van Inf Bn, 9-9 (the counter reads 4-4, but")
    typed = [row["unit"] for row in read_cells(cut.art).rows]
    assert typed == ["Militia Inf Bn", "-", "", "Hussars Cav Bn", "2/Van Inf Bn"]
    index = open_project(cut.pack).index
    assert index.counter("1/Van Inf Bn").unit.factors == ("9-9",)
    assert index.counter("Hussars Cav Bn").unit.factors == ("3-6", "1-6")
    assert "a note" in (cut.art / "factors.csv").read_text("utf-8")


def test_marked_zones_read_a_layout_that_is_otherwise_misread(owner):
    face = Image.new("RGB", (150, 150), "tan")
    for at, text, size in (
        ((45, 60), "77", 40),
        ((50, 125), "Militia", 26),
        ((125, 30), "2", 36),
        ((125, 80), "3", 36),
    ):
        ImageDraw.Draw(face).text(at, text, "black", font(size), "mm")
    lay_out(owner.art, [[face]])

    def factors():
        owner.do("read")
        proposal = owner.get("names")["cells"][0]["proposal"]
        return proposal["factors"], any("mark where" in each for each in proposal["doubts"])

    assert factors() == (["7-7"], True)
    owner.do("zones", sheet="sheet", zones=[{"kind": "factors", "box": [70, 5, 98, 70]}])
    assert factors() == (["2-3"], False)


def faced(*texts, ground="tan", **style):
    """A face with each text at its place and size."""
    face = Image.new("RGB", (150, 150), ground)
    for at, text, size in texts:
        ImageDraw.Draw(face).text(
            at, text, **{"fill": "black", **style}, font=font(size), anchor="mm"
        )
    return face


def proposals_for(owner, *faces):
    lay_out(owner.art, [[each] for each in faces])
    owner.do("read")
    return [cell["proposal"] for cell in owner.get("names")["cells"]]


def test_where_most_faces_have_a_column_of_figures_the_others_are_doubtful_too(owner):
    column = [((125, 30), "2", 36), ((125, 75), "3", 36), ((125, 120), "6", 36)]
    plain = faced(((75, 40), "Militia", 26), ((75, 110), "2-3", 44))
    others = [faced(((55, 70), name, 26), *column) for name in ("Hussars", "Lancers")]
    assert not proposals_for(owner, plain)[0]["doubts"]
    assert all("mark where" in e["doubts"][-1] for e in proposals_for(owner, plain, *others))


def test_outlined_figures_that_run_together_are_read(owner):
    face = faced(
        ((75, 105), "5-6", 60), ground="#b8d0c0", fill="white", stroke_width=4, stroke_fill="black"
    )
    ImageDraw.Draw(face).text((75, 35), "Militia", "black", font(26), "mm")
    assert proposals_for(owner, face)[0]["factors"] == ["5-6"]


def test_a_raised_figure_is_no_digit_of_its_factor(owner):
    face = faced(
        ((75, 35), "Militia", 26), ((35, 115), "4", 44), ((57, 104), "2", 36), ((115, 115), "5", 44)
    )
    assert proposals_for(owner, face)[0]["factors"] == ["4-5"]


def test_a_lost_dash_is_proposed_where_the_rules_count_more_factors(owner):
    (proposal,) = proposals_for(owner, faced(((75, 35), "Militia", 26), ((75, 110), "23", 44)))
    assert (proposal["factors"], proposal["doubts"]) == (["2-3"], ["the factors are hard to read"])


def test_proposals_outlast_a_restart_and_yield_to_a_name_given_since(studio, cut):
    cut.do("read")
    restarted = studio(cut.pack)
    restarted.do("names", cell="sheet_001", unit="Van Art Bn", factors=None)
    restarted.do("accept")
    assert units_of(cut) == ["Van Art Bn", "", *(each.name for each in COUNTERS[2:])]
    assert "1 cell to name" in [each["text"] for each in cut.get("overview")["toDo"]]


@pytest.mark.parametrize(
    ("unit", "factors", "cause"),
    [
        ("Hussar Cav Bn", None, "Hussars Cav Bn"),
        ("Van Art Bn", None, "already sheet_001"),
        ("Hussars Cav Bn", ["3/6/2006"], "factors 1"),
    ],
)
def test_a_wrong_answer_is_refused_whole(cut, unit, factors, cause):
    cut.do("names", cell="sheet_001", unit="Van Art Bn", factors=["3 3"])
    before = cut.get("names")
    assert before["cells"][0]["factors"] == ["3-3"]
    assert cause in cut.send("names", cell="sheet_002", unit=unit, factors=factors)
    assert cut.get("names") == before


def test_naming_one_cell_of_a_run_moves_no_other(cut):
    cut.do("names", cell="sheet_001", unit="Vanguard Brigade", factors=None)
    before = units_of(cut)
    cut.do("names", cell="sheet_002", unit="-", factors=None)
    assert before[3] and units_of(cut) == [before[0], "-", *before[2:]]


def test_naming_keeps_what_was_typed_or_cut_elsewhere_meanwhile(cut, vmod, tmp_path):
    cut.do("names", cell="sheet_001", unit="Van Art Bn", factors=None)
    type_names(cut.art, {1: "Militia Inf Bn"})
    counter_sheet(blocks=(1, 1), dpi=72).image.save(tmp_path / "later.png")
    vmod("cut", tmp_path / "later.png", "-o", cut.art)
    cut.do("names", cell="sheet_003", unit="-", factors=None)
    assert units_of(cut) == ["Van Art Bn", "Militia Inf Bn", "-"] + [""] * 12


def test_a_table_with_values_that_are_not_read_is_copied_before_it_is_rewritten(cut):
    table = cut.art / "counters.csv"
    head, first, *rest = table.read_text("utf-8").splitlines()
    table.write_text("\n".join([f"{head},", f"{first},torn", *rest]), "utf-8")
    cut.do("names", cell="sheet_002", unit="-", factors=None)
    assert "torn" in (cut.art / "counters.old.csv").read_text("utf-8")
