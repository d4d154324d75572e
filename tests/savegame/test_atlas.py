from builder.project import open_project
from builder.referee.game import game_of
from builder.rules.position import ELSEWHERE
from tests.support.games import Draft, Upgraded
from tests.support.modules import changed
from tests.support.packs import write_pack

BOARD = """\
    picture: {width: 2000, height: 1200, x: 50, y: 50, dx: 86, dy: 100}
    zones: [{name: Reserve, outline: "0,800 300,800 300,1150 0,1150", middle: "150,950"}]
    sheets:
"""


def test_a_piece_in_a_zone_over_the_hexes_is_in_no_hex(tmp_path):
    project = open_project(write_pack(tmp_path, changed(("game.yaml", "    sheets:\n", BOARD))))
    draft = Draft(project.require_clean()).put("1st-div-hq", "W0210")
    game = game_of(draft.save(), project)
    atlas, spot = game.atlas(draft.parts.art), draft.spot("W0210")
    assert (atlas.name(spot), atlas.place(game.rules.board, spot)) == ("Reserve", ELSEWHERE)
    assert atlas.name(draft.spot("W0205")) == "W0205"
    assert Upgraded(draft.save(), project).pieces["1st-div-hq"].spot == spot
