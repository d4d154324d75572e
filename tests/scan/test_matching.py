import numpy as np
import pytest

from tests.support.boxed_game import skip_without_scan_extra

skip_without_scan_extra()

from builder.scan.reading.faces import Face  # noqa: E402
from builder.scan.reading.matching import Candidate, match_cells  # noqa: E402
from builder.scan.reading.recogniser import Text  # noqa: E402

NAMES = ["Alder", "Birch", "Cedar", "Hazel", "Maple", "Rowan"]


def face(*words, factors="", colour=0, symbol=0):
    texts = [Text(word, 1) for word in words]
    return Face(Text(factors, 1), texts, np.full(12, 40.0 * colour), np.eye(3)[symbol])


def matched(faces, candidates, known=None):
    return [match.candidate for match in match_cells(faces, candidates, known or {})]


@pytest.mark.parametrize(("look", "trait"), [("colour", "nation"), ("symbol", "type")])
def test_looks_tell_apart_two_units_of_one_number(look, trait):
    names = [*NAMES, "12", "12"]
    units = [Candidate([name], **{trait: n % 2}) for n, name in enumerate(names)]
    order = [7, 2, 5, 0, 3, 6, 1, 4]
    assert matched([face(names[n], **{look: n % 2}) for n in order], units) == order


def test_namesakes_of_one_nation_are_never_sure_by_their_symbols_alone():
    names = [*NAMES, "12", "12"]
    units = [Candidate([name], type=n % 2) for n, name in enumerate(names)]
    matches = match_cells([face(name, symbol=n % 2) for n, name in enumerate(names)], units, {})
    assert [each.is_read for each in matches] == [True] * 6 + [False] * 2


def test_factors_that_the_pack_knows_tell_them_apart_too():
    units = [Candidate(["12"], "4-3-6"), Candidate(["12"], "2-(1)-6")]
    assert matched([face("12", factors="2-1-6"), face("12", factors="4-3-6")], units) == [1, 0]


def test_a_sheet_in_the_packs_order_names_what_cannot_be_read_but_not_as_read():
    faces = [face() if n in (1, 4) else face(name) for n, name in enumerate(NAMES)]
    faces += [face(str(n)) for n in range(100, 110)]
    units = [Candidate([name]) for name in (*NAMES, *map(str, range(100, 110)))]
    matches = match_cells(faces, units, {})
    assert [each.candidate for each in matches] == list(range(16))
    assert [n for n, each in enumerate(matches) if not each.is_read] == [1, 4]


def test_twins_are_doubtful_and_only_a_marker_repeats():
    units = [Candidate(["Alder"]), Candidate(["Supply"], repeats=True)]
    matches = match_cells([face("Alder")] * 2 + [face("Supply")] * 2, units, {})
    assert sorted(str(each.candidate) for each in matches) == ["0", "1", "1", "None"]
    assert max(each.chance for each in matches[:2]) < 0.6


def test_a_unit_that_the_owner_has_placed_is_not_proposed_again():
    assert matched([face(), face("Alder")], [Candidate(["Alder"])], {0: 0}) == [0, None]


def test_two_cells_that_could_nearly_as_well_swap_their_units_are_not_certain():
    units = [Candidate([name]) for name in (*NAMES, "6 Corps", "9 Corps")]
    slight = [[Text("Corps", 1), Text(a, 1), Text(b, 0.9)] for a, b in ("69", "96")]
    faces = [*map(face, reversed(NAMES)), *(face()._replace(words=each) for each in slight)]
    assert [each.chance > 0.9 for each in match_cells(faces, units, {})] == [True] * 6 + [False] * 2


def test_words_that_stand_together_outweigh_a_stray_figure():
    units = [Candidate([f"{number}/130 Lehr"]) for number in "12"]
    faces = [face("2/130", "Lehr", "1"), face("1/130", "Lehr", "2")]
    assert matched(faces, units) == [1, 0]
