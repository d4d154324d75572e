import pytest

from builder.art.artwork import Artwork
from builder.load.folder import bundled_packs
from builder.module.parts import GameParts
from builder.referee.audit.audit import audit
from builder.referee.game import game_of
from builder.rules.position import Stage
from tests.support.bundled import bundled_project
from tests.support.games import RULED, Draft
from tests.support.packs import FILES, edited

ARTILLERY, TANKS, LATE_TANKS = "77-7-art-bn", "9-1-tk-bn", "700-7-tk-bn"
RESERVE = "8b-unnamed-1"


def said(draft, code):
    """The messages of one code, each with its rule and whether it is a breach."""
    return [(f.message, f.rule, f.breach) for f in draft.findings() if f.code == code]


def subjects(draft, code):
    return [f.subject for f in draft.findings() if f.code == code and f.breach]


@pytest.mark.parametrize("pack", bundled_packs())
def test_every_fresh_set_up_is_clean(pack):
    project = bundled_project(pack)
    parts = GameParts(project.index, Artwork(project.index))
    found = {each.id: Draft(project, each.id, parts).findings() for each in project.index.scenarios}
    assert found and {id_: findings for id_, findings in found.items() if findings} == {}


@pytest.mark.parametrize(
    ("id_", "place", "message"),
    [
        ("7th-div-hq", "E0605", "7th Div HQ is at E0605, but sets up at E0505"),
        ("7th-div-hq", "withdrawn", "7th Div HQ is at Withdrawn, but sets up at E0505"),
        ("2-70-7-inf-bn", "E0605", "2/70/7 Inf Bn is at E0605, but starts in the box Eliminated"),
        (ARTILLERY, "E0705", "77/7 Art Bn is at E0705, but sets up within 2 hexes of E0405"),
    ],
)
def test_a_set_up_names_the_limit_that_is_broken(draft, id_, place, message):
    ((text, rule, breach),) = said(draft.put(id_, place), "illegal-set-up")
    assert text.startswith(message) and rule == "2.1" and breach


def test_a_unit_may_be_broken_down_as_it_sets_up(draft):
    assert draft.put("1-70-7-inf-bn", "breakdown").findings() == []


def test_a_free_unit_keeps_its_distance_from_the_enemy(project_with):
    project = project_with(edited("setups/opening.yaml", "at: W0806", "at: W1106"))
    ((text, _, _),) = said(Draft(project).put(ARTILLERY, "E0306"), "illegal-set-up")
    assert text.endswith("at least 3 hexes from the enemy; Inf BU Co is at W1106")
    assert Draft(project).put(ARTILLERY, "E0406").findings() == []


def test_one_with_each_unit_means_a_unit_of_its_own(project_with):
    line = "{near: 1D, within: 0, one_each: true, units: [{unit: Inf BU Co, count: 2}]}"
    old = "{at: W0806, units: [{unit: Inf BU Co, count: 2}]}"
    project = project_with(edited("setups/opening.yaml", old, line))
    first, second = (id_ for id_ in Draft(project).pieces if "#" in id_ and "bu-co" in id_)
    draft = Draft(project).put("1-1-art-bn", "W0504")
    assert subjects(draft.put(first, "W0804").put(second, "W0804"), "illegal-set-up") == []
    assert subjects(draft.put(first, "W0505").put(second, "W0505"), "illegal-set-up") == [second]


def test_shared_losses_may_be_moved_but_not_dropped(draft):
    assert draft.put("i-10-1-inf-bn", losses=0).put("ii-10-1-inf-bn", losses=1).findings() == []
    assert said(draft.put("ii-10-1-inf-bn", losses=0), "illegal-set-up") == [
        ("10/1 has lost 0 of the 1 steps that it starts without", "2.0", True)
    ]


def test_the_set_up_binds_no_longer_once_play_begins(draft):
    assert draft.put("7th-div-hq", "E0605").at(0).findings() == []


def test_an_early_entry_says_when_the_unit_is_due(draft):
    assert said(draft.put(TANKS, "W0105").at(1), "early-entry") == [
        ("9/1 Tk Bn is at W0105, but it enters on Jun 1 PM, Red", "3.0", True)
    ]
    assert draft.at(2).findings() == []


@pytest.mark.parametrize(
    ("step", "met", "early"), [(5, None, True), (5, 3, False), (3, 3, True), (13, None, False)]
)
def test_a_conditional_unit_needs_its_condition_or_its_deadline(draft, step, met, early):
    draft.put(LATE_TANKS, "E1105").at(step).meet("alarm", met)
    assert subjects(draft, "early-entry") == [LATE_TANKS] * early


def test_the_wait_after_a_condition_counts(project_with):
    waiting = edited("reinforcements.yaml", "when: alarm,", "when: alarm, delay: {game_turns: 2},")
    draft = (
        Draft(project_with(waiting))
        .put(LATE_TANKS, "E1105")
        .meet("alarm", 5)
        .event("tanks", Stage.COMING, due=9)
    )
    assert subjects(draft.at(7), "early-entry") == [LATE_TANKS]
    assert subjects(draft.at(9), "early-entry") == []


def test_an_option_that_is_off_keeps_its_units_and_hexes_out(project_with):
    option = "options: [{id: south, title: The south, opens: [S]}]\n"
    project = project_with(
        {
            "game.yaml": RULED["game.yaml"].replace(
                "areas:\n", "areas:\n  - {id: S, hexes: [W0310]}\n"
            ),
            "scenarios/1.yaml": RULED["scenarios/1.yaml"] + option,
            **edited("setups/opening.yaml", "{at: W0305,", "{at: W0305, option: south,"),
        }
    )
    draft = Draft(project).put("i-corps-hq", "W0310").at(0)
    assert [each.code for each in draft.findings()] == ["early-entry", "outside-play-area"]
    draft.position.options["south"] = True
    assert draft.findings() == []


def test_an_arrival_is_overdue_once_its_player_turn_is_over(draft):
    assert said(draft.at(2), "overdue-arrival") == []
    assert said(draft.at(3), "overdue-arrival") == [
        ("9/1 Tk Bn was due on Jun 1 PM, Red, and has not entered", "3.0", True)
    ]


def test_a_delay_is_remarked_on_but_is_no_breach(draft):
    draft.at(3).event("master-arrive-9-1-tk", Stage.DELAYED, delayed=True)
    ((text, _, breach),) = said(draft, "overdue-arrival")
    assert text.endswith("it has been delayed") and not breach


def test_an_optional_unit_is_never_overdue_but_a_forced_one_is(draft):
    overdue = subjects(draft.at(14), "overdue-arrival")
    assert LATE_TANKS in overdue and RESERVE not in overdue


def test_a_withdrawal_is_overdue_unless_the_unit_is_off_the_map(draft):
    assert subjects(draft.at(13), "overdue-withdrawal") == []
    assert subjects(draft.at(14), "overdue-withdrawal") == [ARTILLERY]
    assert subjects(draft.put(ARTILLERY, "eliminated"), "overdue-withdrawal") == []


def test_a_withdrawn_unit_may_return_on_its_turn(project_with):
    back = "  - {turn: Jun 3 Night, returns: true, at: E1105, units: [77/7 Art]}\n"
    draft = Draft(project_with({"reinforcements.yaml": FILES["reinforcements.yaml"] + back}))
    assert subjects(draft.at(16), "overdue-withdrawal") == [ARTILLERY]
    assert subjects(draft.at(17), "overdue-withdrawal") == []


def test_missing_and_doubled_counters_but_not_generic_ones(draft):
    del draft.pieces["i-corps-hq"], draft.pieces["i-corps-inf-bu-co#w0806-1"]
    draft.pieces["copy"] = draft.pieces["7th-div-hq"]._replace(id="copy", spot=draft.spot("E0707"))
    assert [each.message for each in draft.findings()] == [
        "I Corps HQ is not in the game",
        "7th Div HQ is in the game 2 times: at E0505 and E0707",
    ]


def test_stacking_counts_neither_leaders_nor_enemies(draft):
    draft.at(0).put("i-corps-hq", "W0505").put("7th-div-hq", "W0505")
    assert draft.findings() == []
    ((text, rule, _),) = said(draft.put("i-10-1-inf-bn", "W0505"), "overstacked")
    assert text.startswith("W0505 holds 4 Red units, and the limit is 3") and rule == "1.5"


def test_a_status_keeps_a_unit_to_its_area(project_with):
    game = RULED["game.yaml"].replace("name: Dug in,", "name: Dug in, area: A,")
    draft = Draft(project_with({"game.yaml": game})).at(0)
    assert draft.put("1-70-7-inf-bn", "W0104").findings() == []
    assert subjects(draft.put("1-70-7-inf-bn", "W0204"), "outside-own-area") == ["1-70-7-inf-bn"]


def test_victory_hexes_score_for_the_side_on_their_ring(draft):
    draft.at(0).put(ARTILLERY, "E0505")
    draft.position.holders["E0505"] = "Red"
    verdict = audit(game_of(draft.save(), draft.project))
    assert verdict.scores == {"Red": 2, "Blue": 0}
    assert [(each.hex, each.held_by, each.occupied_by) for each in verdict.victory_hexes] == [
        ("W0505", None, "Red"),
        ("E0505", "Red", "Blue"),
    ]
