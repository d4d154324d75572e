"""The cards' triggers, the campaign's tables and the optional rules, played in real VASSAL."""

import re

import pytest

from builder.build import build_module
from builder.project import open_project
from builder.rules.position import Stage
from builder.savegame import names
from tests.support.bundled import bundled_project, copy_of
from tests.support.engine import piece_named, playing, vassal
from tests.support.games import choose_on_card, position_in, stage

pytestmark = pytest.mark.engine


def running(project, folder):
    vassal()
    return playing(build_module(project, folder / "game.vmod"))


def advance(session, player_turns=1):
    for _ in range(player_turns):
        session.hotkey(names.NEXT_TURN)


def advance_to(session, turn, side):
    for _ in range(40):
        if session.properties(names.TURN, names.PLAYER) == {names.TURN: turn, names.PLAYER: side}:
            return
        advance(session)
    pytest.fail(f"the clock never showed {turn}, {side}")


def put(session, unit, hex_):
    session.drag(piece_named(session, unit).id, names.MAP, hex_)


def has_arrived(session, unit):
    return piece_named(session, unit).map != names.SCHEDULE


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    """The pack, with 64 Allied units to lose in the campaign."""
    folder = copy_of("compass-bulge", tmp_path_factory.mktemp("cards"))
    campaign = folder / "scenarios" / "campaign.yaml"
    line = '{at: "1010", units: [{unit: Allied combat unit, count: 64}]}'
    section = f"sections:\n  - {{formation: us, place: [{line}]}}\n"
    text = campaign.read_text(encoding="utf-8").replace("sections:\n", section)
    campaign.write_text(text, encoding="utf-8")
    with running(open_project(folder), folder) as session:
        yield session


def test_the_paratroops_come_one_player_turn_after_kg_peiper(cards):
    cards.load_setup("setups/meuse.vsav")
    advance_to(cards, "25 Dec PM", "German")
    choose_on_card(cards, "event", "peiper", "Accept")
    assert not has_arrived(cards, "82/505")
    advance(cards)
    assert has_arrived(cards, "82/505") and has_arrived(cards, "82/508")


def test_a_german_at_three_hexes_activates_a_unit_and_at_four_does_not(cards):
    cards.load_setup("setups/meuse.vsav")
    put(cards, "29th Armored unit 1", "0514")
    put(cards, "29th Armored unit 2", "0513")
    advance(cards)
    choose_on_card(cards, "event", "peiper", "Accept")
    put(cards, "KG Peiper", "0517")
    advance(cards)
    assert (stage(cards, "activate-29-1"), stage(cards, "activate-29-2")) == (
        Stage.DUE,
        Stage.WAITING,
    )
    choose_on_card(cards, "event", "activate-29-1", "Release")
    orders = names.STATUSES
    statuses = [piece_named(cards, f"29th Armored unit {n}", orders) for n in (1, 2)]
    assert [piece.properties[orders] for piece in statuses] == ["Active Meuse", "Hold Meuse"]


def test_leaving_an_operating_area_brings_a_warning(cards):
    cards.load_setup("setups/meuse.vsav")
    for hex_, warned in (("2704", False), ("2705", True)):
        cards.chat()
        put(cards, "Antwerp X/Liège AAA Regiment", hex_)
        assert any("outside its area" in line for line in cards.chat()) == warned


def test_crossings_bring_their_units_a_game_turn_later_and_both_bring_b6(cards):
    cards.load_setup("setups/campaign.vsav")

    def arrived():
        return [n for n in (4, 5, 6, 7) if has_arrived(cards, f"Campaign B{n} unit")]

    advance_to(cards, "22 Dec AM", "German")
    choose_on_card(cards, "condition", "northwest-crossing", "It has happened")
    advance_to(cards, "22 Dec AM", "Allied")
    assert arrived() == []
    advance_to(cards, "22 Dec PM", "Allied")
    assert (arrived(), stage(cards, "r-force-leaves")) == ([4], Stage.WAITING)
    advance_to(cards, "23 Dec AM", "German")
    choose_on_card(cards, "condition", "north-crossing", "It has happened")
    advance_to(cards, "23 Dec AM", "Allied")
    assert (arrived(), stage(cards, "r-force-leaves")) == ([4], Stage.DUE)
    advance_to(cards, "23 Dec PM", "Allied")
    assert arrived() == [4, 5, 6]


def test_the_65th_loss_brings_b7_though_a_lost_unit_was_replaced(cards):
    cards.load_setup("setups/campaign.vsav")
    advance_to(cards, "22 Dec AM", "German")
    units = [piece.id for piece in cards.pieces() if piece.name == "Allied combat unit"]
    for unit in units:
        cards.key(unit, names.ELIMINATE)
    cards.drag(units[0], names.MAP, "1010")
    advance_to(cards, "22 Dec PM", "German")
    assert position_in(cards).conditions["allied-collapse"].met is None
    cards.key(units[0], names.ELIMINATE)
    advance_to(cards, "22 Dec PM", "Allied")
    assert not has_arrived(cards, "Campaign B7 unit")
    advance_to(cards, "23 Dec AM", "Allied")
    assert has_arrived(cards, "Campaign B7 unit")


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    with running(bundled_project("peiper-at-the-gates"), tmp_path_factory.mktemp("p")) as session:
        yield session


def test_a_force_table_reports_the_result_of_the_die_that_it_rolled(campaign):
    campaign.load_setup("setups/2.vsav")
    printed = ["251", "251", "Puma", "IVH", "IVH", "Panther"]
    for _ in range(8):
        campaign.press("German table C: vehicles")
        roll, result = re.search(r"(\d) → (.*)", campaign.chat()[-1]).groups()
        assert printed[int(roll) - 1] in result


def test_a_test_against_rep_counts_the_dice_that_pass(campaign):
    campaign.load_setup("setups/2.vsav")
    for _ in range(8):
        campaign.answer("3")
        campaign.press("Engine freeze")
        *dice, result = re.search(r"(\d) (\d) against .* → (\w+)", campaign.chat()[-1]).groups()
        assert result == ["Stuck", "Frozen", "Moves"][sum(int(die) <= 3 for die in dice)]


def test_a_battles_result_names_the_next_battle(campaign):
    campaign.load_setup("setups/5.vsav")
    advance(campaign, 25)
    campaign.chat()
    choose_on_card(campaign, "event", "end/result/The US prevents that", "Accept")
    assert "Shoving Back" in " ".join(campaign.chat())


def test_an_optional_rule_reminds_only_while_it_is_switched_on(tmp_path):
    with running(bundled_project("battles-for-the-ardennes"), tmp_path) as session:
        session.load_setup("setups/1944.vsav")
        advance(session, 2)
        assert "green" not in " ".join(session.chat())
        choose_on_card(session, "option", "surrender", "Switch on or off")
        advance(session)
        assert "isolated green Allied unit" in " ".join(session.chat())
