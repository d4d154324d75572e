"""Moves, battles and supply in real VASSAL, and the audit of the logs that it writes."""

import shutil

import pytest

from builder.build import build_module
from builder.project import open_project
from builder.referee.audit.audit import audit
from builder.referee.game import game_of
from builder.savegame import names
from builder.vassal.save import read_save
from tests.support.boxed_game import STARTER
from tests.support.engine import playing
from tests.support.field import FIELD_PACK, changed_pack
from tests.support.random_players import play_out
from tests.support.vassal_match import VassalMatch

pytestmark = pytest.mark.engine


class Table:
    """One module in one VASSAL, for game after game."""

    def __init__(self, project, session, folder):
        self.project, self.session, self.log = project, session, folder / "turn.vlog"

    def begin(self, start=0, seed=0):
        match = VassalMatch(self.session, self.project.index, self.project.starts[start], seed)
        self.session.start_log()
        self.session.chat()
        return match

    def findings(self):
        self.session.end_log(self.log)
        return audit(game_of(read_save(self.log), self.project)).findings

    def breaches(self):
        return [(each.code, each.message) for each in self.findings() if each.breach]


def table_of(pack, folder):
    project = open_project(pack)
    with playing(build_module(project, folder / "game.vmod")) as session:
        yield Table(project, session, folder)


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    yield from table_of("starter", tmp_path_factory.mktemp("starter"))


@pytest.fixture(scope="module")
def field(tmp_path_factory):
    yield from table_of(FIELD_PACK, tmp_path_factory.mktemp("field"))


def drag(match, unit, to):
    match.session.drag(match.ids[unit], names.MAP, match.centre(match.hex(to)))


def advance(match, phases):
    for _ in range(phases):
        match.session.hotkey(names.NEXT_PHASE)
    match.session.chat()


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_a_random_game_of_the_starter_audits_clean(starter, seed):
    match = play_out(starter.begin(seed % 2, seed))
    assert match.fought > 2
    assert starter.findings() == []
    assert not [fact for fact in starter.session.facts() if fact.startswith("illegal/")]


def test_so_does_one_with_every_kind_of_rule(field):
    assert play_out(field.begin(seed=3)).fought > 2
    assert field.breaches() == []


def test_a_move_is_logged_with_its_cost_and_an_illegal_one_is_marked(starter):
    match = starter.begin()
    advance(match, 1)
    drag(match, "1-van-inf-bn", "1005")
    drag(match, "1-van-inf-bn", "0601")
    legal, illegal = match.session.chat()
    assert legal == "* Move 1105 → 1005: 1/Van Inf Bn (1 MP, 3 left)"
    assert illegal.endswith("1/Van Inf Bn. Not allowed: river bars the way §2")
    match.session.command(match.ids["1-van-inf-bn"], "Let the move stand")
    assert "Let the move stand" not in match.session.menu(match.ids["1-van-inf-bn"])
    assert [code for code, _ in starter.breaches()] == ["prohibited-terrain"]


def test_a_strict_game_puts_the_unit_back(starter):
    match = starter.begin()
    advance(match, 1)
    match.session.press("Strict game on or off")
    before = match.session.states()
    drag(match, "1-van-inf-bn", "1109")
    drag(match, "1-van-inf-bn", "1209")
    assert match.session.chat()[-1].endswith(
        "put back from 1209: it has no movement points left §2"
    )
    match.session.undo()
    match.session.undo()
    assert match.session.states() == before
    assert starter.breaches() == []


@pytest.mark.parametrize(
    ("phases", "drags", "code"),
    [
        (2, [("r3", "0308")], "too-far"),
        (2, [("r2", "0303"), ("r2", "0301"), ("r2", "0101")], "too-far"),
        (2, [("r2", "0504"), ("r2", "0604")], "too-far"),
        (2, [("r2", "0604")], "zone-of-control"),
        (2, [("r1", "0502")], "enemy-hex"),
        (2, [("r1", "0401"), ("r1", "0501")], "prohibited-terrain"),
        (2, [("rt", "0304")], "overstacked"),
        (2, [("b2", "0604")], "out-of-turn"),
        (3, [("r1", "0301")], "out-of-turn"),
    ],
)
def test_each_planted_move_is_found(field, phases, drags, code):
    match = field.begin()
    advance(match, phases)
    for each in drags:
        drag(match, *each)
    assert [found for found, _ in field.breaches()] == [code]


def test_a_move_into_unconfirmed_terrain_is_only_a_remark_even_in_a_strict_game(field):
    match = field.begin()
    advance(match, 2)
    match.session.press("Strict game on or off")
    drag(match, "rt", "0107")
    found = [(each.code, each.breach) for each in field.findings()]
    assert found == [("prohibited-terrain", False), ("overstacked", False)]


@pytest.mark.parametrize(("hexes", "is_breach"), [("", False), (', hexes: ["0101"]', True)])
def test_a_move_where_a_road_may_be_missing_is_only_a_remark(tmp_path, hexes, is_breach):
    unchecked = f"format: 1\nunchecked: [{{inferred: Nobody has looked.{hexes}}}]\n"
    pack = shutil.copytree(STARTER, tmp_path / "pack")
    terrain = pack / "terrain.yaml"
    terrain.write_text(terrain.read_text("utf-8").replace("format: 1\n", unchecked), "utf-8")
    for table in table_of(pack, tmp_path):
        match = table.begin()
        advance(match, 1)
        drag(match, "2-van-inf-bn", "0709")
        match.session.press("Strict game on or off")
        drag(match, "1-van-inf-bn", "0709")
        assert ("put back" in match.session.chat()[-1]) == is_breach
        assert {each.breach for each in table.findings() if each.code == "too-far"} == {is_breach}


def test_a_move_that_was_undone_is_no_breach_and_costs_nothing(field):
    match = field.begin()
    advance(match, 2)
    drag(match, "r3", "0308")
    match.session.undo()
    drag(match, "r3", "0307")
    assert field.breaches() == []


def test_stepping_the_clock_back_gives_no_second_move(field):
    match = field.begin()
    advance(match, 2)
    drag(match, "r3", "0307")
    advance(match, 1)
    match.session.hotkey(names.STEP_BACK)
    drag(match, "r3", "0308")
    assert [code for code, _ in field.breaches()] == ["too-far"]


def test_a_supply_status_that_is_wrong_is_found(field):
    match = field.begin()
    advance(match, 1)
    match.session.command(match.ids["r1"], "Cut off")
    assert field.breaches() == [("wrong-supply", "R1 at 0302 has a supply path, but is Cut")]


def at_millbrook(table, entry):
    """The Defender's battalion at Ashford has been attacked, with this result."""
    for seed in range(99):
        match = table.begin(1, seed * 7919)
        advance(match, 2)
        match.declare(["2-van-inf-bn", "van-art-bn"], match.hex("0602"))
        match.press("Roll")
        if f"→ {entry}" in (said := match.session.chat()[-1]):
            return match, said
        table.session.end_log(table.log)
    raise AssertionError(f"the die never gives {entry}")


def test_a_battle_is_one_line_and_its_marker_stays_on_the_hex(starter):
    match, said = at_millbrook(starter, "R")
    assert said.startswith("* Battle 1 at 0602: 2/Van Inf Bn, Van Art Bn against 2/Riv Inf Bn.")
    assert "7 to 3, column 2-1. d6: " in said and ", modifier -2 → R: the defender retreats" in said
    drag(match, "2-riv-inf-bn", "0502")
    x, y = match.centre(match.hex("0602"))
    assert ("#1  R", (x, y - 42)) in match.session.battle_buttons()
    match.press("Advance 2/Van Inf Bn to 0602")
    # The victory hex changes hands with the advance.
    assert [line.split()[1] for line in match.session.chat()] == ["Retreat", "0602", "Advance"]
    assert starter.findings() == []


def test_the_owner_may_answer_in_the_next_mail_but_no_later(starter):
    match, _ = at_millbrook(starter, "R")
    advance(match, 1)
    assert [(each.code, each.breach) for each in starter.findings()] == [
        ("result-not-applied", False)
    ]
    match.session.replay(starter.log)
    match.session.start_log()
    advance(match, 2)
    assert [code for code, _ in starter.breaches()] == ["result-not-applied"]


@pytest.mark.parametrize(
    ("entry", "cheat", "code"),
    [
        ("R", lambda match: drag(match, "2-riv-inf-bn", "0601"), "illegal-retreat"),
        (
            "R",
            lambda match: match.session.key(match.ids["2-riv-inf-bn"], "LoseStep"),
            "wrong-result",
        ),
        ("A", lambda match: match.press("Close without"), "result-not-applied"),
        (
            "A",
            lambda match: match.session.key(match.ids["2-van-inf-bn"], "Eliminate"),
            "wrong-result",
        ),
    ],
)
def test_each_result_that_is_carried_out_wrongly_is_found(starter, entry, cheat, code):
    cheat(at_millbrook(starter, entry)[0])
    assert [found for found, _ in starter.breaches()] == [code]


def test_a_battle_grows_by_attackers_hexes_and_support(field):
    match = field.begin()
    advance(match, 2)
    drag(match, "r2", "0405")
    drag(match, "rt", "0406")
    advance(match, 1)
    match.declare(["r2"], match.hex("0505"))
    match.press("Add hex", match.hex("0506"))
    match.session.select(match.ids["rt"])
    match.press("Join", match.hex("0506"))
    match.press("Hide")
    match.session.press("Next open battle")
    match.press("Call off")
    match.declare(["rt"], match.hex("0506"))
    match.session.select(match.ids["ba"])
    match.press("Support", match.hex("0506"))
    match.press("Roll")
    assert "Battle 2 at 0506: RT against B3, BA. 6 to 6, column 1:1." in match.session.chat()[-1]
    assert field.breaches() == []


def test_the_next_unmoved_unit_is_one_that_can_move(field):
    match = field.begin()
    advance(match, 1)
    for unit, to in (("r1", "0301"), ("r2", "0303")):
        match.session.press("Next unmoved unit")
        assert match.session.chat() == []
        drag(match, unit, to)
        match.session.chat()
    match.session.press("Next unmoved unit")
    assert match.session.chat() == ["- No unit is left to move in this phase."]
    assert field.breaches() == []


def test_a_strict_game_keeps_a_unit_within_the_scenarios_limits(tmp_path):
    limit = 'limits: [{id: home, text: Stay near, side: Red, inside: {hexes: ["0302"], within: 1}}]'
    pack = changed_pack(tmp_path / "pack", ("rules.yaml", "classes:", f"{limit}\nclasses:"))
    for table in table_of(pack, tmp_path):
        match = table.begin()
        advance(match, 2)
        match.session.press("Strict game on or off")
        match.session.select(match.ids["r1"])
        assert match.session.battle_buttons() == []
        drag(match, "r1", "0102")
        drag(match, "r1", "0301")
        *_, refused, allowed = match.session.chat()
        assert refused == "* R1 is put back: Stay near"
        assert allowed == "* Move 0302 → 0301: R1 (1 MP, 3 left)"
