"""Logs that no module would write: what they claim of a battle is worked out again."""

import pytest

from builder.diagnostics import InputError
from builder.project import open_project
from builder.referee.audit.audit import audit
from builder.referee.game import game_of
from builder.savegame import format2, names
from builder.savegame.set_up import metadata_of
from builder.vassal.save import LOG, Save
from tests.support.games import Draft, unit

STARTER = open_project("starter")
ATTACKERS = "2-van-inf-bn,2-van-inf-bn,Invader,0702,0,|van-art-bn,van-art-bn,Invader,0702,0,"


def findings(*entries, phase=1, **placed):
    """The Invader's first turn of the Bridgehead, and then these entries of a log."""
    draft = Draft(STARTER, "bridgehead").at(0)
    draft.position.phase = phase
    for id_, at in placed.items():
        draft.put(id_.strip("_").replace("_", "-"), at)
    commands = [each(draft) if callable(each) else each for each in entries]
    logged = (*draft.save().commands, *(LOG + each for each in commands))
    found = audit(game_of(Save.of(logged, metadata_of(STARTER.index)), STARTER)).findings
    return [(each.code, each.breach, each.message) for each in found]


def move(id_, to):
    return lambda draft: "M/{}/{}/{}/{}/null/{}/0/0/null/null".format(
        unit(id_), *draft.spot(to), names.MAP
    )


def roll(die, heading, entry, number=1, attackers=ATTACKERS, added=""):
    defender = "2-riv-inf-bn,2-riv-inf-bn,Defender,0602,0,"
    fact = f"0 1;0602;{attackers};{defender};{added};rolled;{die};{heading};{entry}"
    return f"{format2.CHANGE}battle/{number}\t\t{fact}"


def test_an_honest_battle_with_its_retreat_and_advance_is_clean():
    assert (
        findings(roll(5, "2-1", "R"), move("2-riv-inf-bn", "0502"), move("van-art-bn", "0602"))
        == []
    )


def test_a_result_that_the_table_does_not_give_is_found():
    message = "battle 1 at 0602 is logged as D at 3-1, but the rules give No effect at 2-1"
    assert findings(roll(4, "3-1", "D")) == [("wrong-result", True, message)]


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ([roll(9, "2-1", "D%20and%20R")], "wrong-result"),
        ([roll(4, "2-1", "No%20effect"), roll(4, "2-1", "No%20effect", 2)], "second-attack"),
        ([roll(4, "2-1", "No%20effect"), roll(5, "2-1", "R")], "second-attack"),
        (
            [roll(5, "1-1", "R", attackers="1-gd-inf-bn,1-gd-inf-bn,Invader,0702,0,")],
            "illegal-attack",
        ),
        ([roll(5, "2-1", "R"), move("2-riv-inf-bn", "0601")], "illegal-retreat"),
        (
            [roll(5, "2-1", "R"), move("2-riv-inf-bn", "0502"), move("van-art-bn", "0601")],
            "illegal-advance",
        ),
        ([move("2-riv-inf-bn", "0502")], "out-of-turn"),
    ],
)
def test_each_false_claim_is_found(entries, code):
    assert [found for found, is_breach, _ in findings(*entries) if is_breach] == [code]


def test_a_modifier_that_a_player_adds_counts_and_is_pointed_out():
    (found,) = findings(roll(3, "2-1", "No%20effect", added="fog,die,1"))
    assert found == (
        "own-modifier",
        False,
        "in battle 1 at 0602 a player adds a modifier: fog (die +1)",
    )


def test_a_move_is_judged_by_its_pieces_though_the_log_notes_no_cost():
    assert findings(move("2-van-inf-bn", "0902"), move("2-van-inf-bn", "1101"), phase=0) == []
    (found,) = findings(move("2-van-inf-bn", "0902"), move("2-van-inf-bn", "1201"), phase=0)
    assert found == ("too-far", True, "2/Van Inf Bn moves 0902 → 1201: it costs 3, with 2 left")


def test_a_battle_that_cannot_be_read_is_an_error_and_no_traceback():
    with pytest.raises(InputError, match="battle cannot be read"):
        findings(f"{format2.CHANGE}battle/1\t\tnonsense")
