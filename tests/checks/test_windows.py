import pytest

from builder.project import open_project
from tests.support.card_game import card_game
from tests.support.packs import write_pack

GAME, SETUP, SCENARIO = "game.yaml", "setups/opening.yaml", "scenarios/1.yaml"
SPY = '{board: display, at: "0402", '
SLIPS = [
    (GAME, "boards: [red-hand]", "boards: [map, red-hand]", "board-not-shown", "first board"),
    (GAME, "[blue-hand]", "[blue-hand, red-hand]", "board-not-shown", "also shows"),
    (GAME, "name: Blue hand", "name: Red hand", "duplicate-id", '"Red hand"'),
    (GAME, "name: Discards", "name: Draw pile", "malformed-deck", '"Draw pile"'),
    (GAME, "returns_to: draw", "returns_to: discard", "malformed-deck", "itself"),
    (GAME, "returns_to: draw", "returns_to: drew", "unknown-deck", '"drew"'),
    (GAME, "owners: [Red]", "owners: [Read]", "unknown-side", '"Read"'),
    (GAME, 'display, at: "0101"', 'display, at: "0901"', "hex-off-sheet", "0901"),
    (GAME, "at: W0110", "pixel: {x: 1, y: 2}", "pixel-without-picture", '"map"'),
    (SETUP, SPY, '{board: winter, at: "0101", ', "board-not-shown", '"winter"'),
    (SETUP, SPY, '{board: display, at: "0409", ', "hex-off-sheet", "0409"),
    (SETUP, SPY, SPY + "within: 1, ", "unclear-place", "no choice"),
    (SETUP, "{deck: draw,", "{deck: draw, at: W0101,", "unclear-place", "`at` and `deck`"),
    (SETUP, "{deck: draw,", "{deck: draw, board: display,", "unclear-place", "`board` means"),
    (SETUP, "{marker: Spy, ", "{marker: Trench, ", "malformed-entry", "face down"),
    (SETUP, "{marker: Spy, ", "{unit: Inf BU Co, ", "malformed-entry", "face down"),
    (SCENARIO, "setup: [", "window_boards: [winter]\nsetup: [", "board-not-shown", '"display"'),
    (SCENARIO, "setup: [", "window_boards: [map]\nsetup: [", "board-not-shown", "no window"),
]


def findings(folder, *edits):
    return open_project(write_pack(folder, card_game(*edits))).diagnostics


def test_a_pack_with_windows_and_decks_is_clean(tmp_path):
    assert findings(tmp_path) == ()


@pytest.mark.parametrize(("file", "old", "new", "code", "words"), SLIPS)
def test_a_slip_is_an_error_that_names_its_cause(tmp_path, file, old, new, code, words):
    found = findings(tmp_path, (file, old, new))
    assert any(each.code == code and words in each.message for each in found), found
