"""An upgrade carries over what is plainly the same, says what differs, and refuses the rest."""

import shutil

import pytest

from builder.diagnostics import InputError
from builder.project import open_project
from builder.referee.audit.audit import audit
from builder.referee.game import game_of
from builder.rules.position import Stage
from builder.savegame import names
from builder.savegame.state import REPORT
from builder.vassal.save import read_save
from tests.support.games import RELEASED, RULED, Draft, Upgraded, errata

RED, BLUE = '  - {id: Red, colour: "#a03030"}\n', '  - {id: Blue, colour: "#3050a0"}\n'


def game_file(old, new):
    assert old in RULED["game.yaml"]
    return {"game.yaml": RULED["game.yaml"].replace(old, new)}


def refusal(save, project):
    with pytest.raises(InputError) as raised:
        Upgraded(save, project)
    assert {each.code for each in raised.value.diagnostics} == {"unsafe-upgrade"}
    return raised.value.diagnostics[0].message


@pytest.fixture
def starter(tmp_path):
    """Upgrades release 0.1's game of the starter, after an edit to one of the pack's files."""

    def upgraded_after(file, *edits):
        folder = shutil.copytree(RELEASED / "starter", tmp_path / "pack", dirs_exist_ok=True)
        text = (folder / file).read_text("utf-8")
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        (folder / file).write_text(text, "utf-8")
        save = read_save(RELEASED / "games" / "starter.vsav")
        return Upgraded(save, open_project(folder).require_clean())

    return upgraded_after


def test_respelled_turns_leave_the_game_in_its_turn(starter):
    turns = ", ".join(f"GT {number}" for number in range(1, 9))
    after = starter("game.yaml", ("{count: 8}", f"{{turns: [{turns}]}}"))
    assert after.game.rules.clock.reading(after.position.step) == "GT 4, Invader"
    assert after.applied == ["Turn 1 is now called GT 1, and so on for 8 turns"]
    assert after.past == []


def test_a_respelled_arrival_is_not_offered_again(starter):
    edit = ("[{formation: guard}]", "[1/Gd Inf Bn, 2/Gd Inf Bn]")
    after, plain = starter("reinforcements.yaml", edit), starter("reinforcements.yaml")
    assert list(after.position.events.values()) == list(plain.position.events.values())
    assert after.position.events.keys() != plain.position.events.keys()
    assert after.game.state.properties[names.TASKS] == "0"


def test_the_save_counts_what_there_is_to_do(draft, ruled):
    save = draft.at(7).event("reserve", Stage.OFFERED).save()
    # The other thing is Red's artillery, which is still to be set up.
    assert Upgraded(save, ruled).game.state.properties[names.TASKS] == "2"


@pytest.mark.parametrize(
    ("step", "told"),
    [(2, "Blue loses its turn in Jun 1 PM"), (3, "Red plays Jun 1 PM a second time")],
)
def test_reordered_sides_keep_their_hexes_and_learn_whose_turn_it_costs(
    draft, ruled, project_with, step, told
):
    draft.at(step).position.holders.update(W0505="Red", E0505="Blue")
    after = Upgraded(draft.save(), project_with(game_file(RED + BLUE, BLUE + RED)))
    assert after.position.holders == {"W0505": "Red", "E0505": "Blue"}
    assert after.game.rules.clock.reading(after.position.step) == (
        game_of(draft.save(), ruled).rules.clock.reading(step)
    )
    assert f"By the new order of play, {told}" in after.past


def test_a_renamed_side_keeps_its_pieces_and_hexes(draft, project_with):
    draft.at(1).position.holders["E0505"] = "Blue"
    files = {name: text.replace("Blue", "Grey") for name, text in RULED.items()}
    files["game.yaml"] = files["game.yaml"].replace("Greyland", "Blueland")
    after = Upgraded(draft.save(), project_with(files))
    assert after.applied == ["The side Blue is now called Grey"]
    assert after.position.holders["E0505"] == after.pieces["7th-div-hq"].record.side == "Grey"


def test_a_pack_of_a_lower_version_is_refused(project_with, ruled):
    newer = project_with(game_file("title:", 'version: "1.2.0"\ntitle:'))
    assert "its version is 1.0.0, and the game's 1.2.0" in refusal(Draft(newer).save(), ruled)


def test_a_pack_without_the_games_errata_is_refused(project_with, ruled):
    corrected = project_with(errata("action: move, in: [master], old: W0105, new: W0107"))
    assert "lacks errata that the game has (e0)" in refusal(Draft(corrected).save(), ruled)


def test_a_unit_in_a_hex_that_is_gone_is_refused(draft, project_with):
    smaller = game_file("rows: {first: 1, last: 10}", "rows: {first: 1, last: 9}")
    smaller["game.yaml"] = smaller["game.yaml"].replace("W0110", "W0109")
    save = draft.at(0).put("7th-div-hq", "E0510").save()
    assert "7th Div HQ stands in a hex that the map" in refusal(save, project_with(smaller))


def test_a_unit_in_a_box_that_is_gone_is_refused(draft, project_with):
    fewer = game_file("  - {id: breakdown, name: Breakdown, role: breakdown}\n", "")
    save = draft.at(0).put("7th-div-hq", "breakdown").save()
    assert "7th Div HQ" in refusal(save, project_with(fewer))


def test_the_chat_tells_the_opponent_of_errata_applied_and_to_settle(draft, project_with):
    mended = errata(
        "action: move, in: [master], old: W0105, new: W0107",
        "action: move, in: [opening], old: E0505, new: E0506",
    )
    save = Upgraded(draft.at(0).save(), project_with(mended)).result.save
    chat = [each.removeprefix(REPORT) for each in save.state() if each.startswith(REPORT)]
    assert [line.split(" is now")[0] for line in chat] == [
        "Errata applied: 9/1 Tk Bn",
        "Errata, to settle: 7th Div HQ",
    ]


def test_no_path_leads_the_new_game_over_the_old(draft, ruled, vmod, tmp_path):
    game = draft.write(tmp_path / "game.vsav")
    before = game.read_bytes()
    result = vmod("upgrade", game, "--pack", ruled.folder, "-o", tmp_path / "new/../game.vsav")
    assert result.exit_code == 2 and game.read_bytes() == before


def test_an_upgraded_game_audits_as_it_did(starter):
    after = starter("game.yaml")
    before = game_of(read_save(RELEASED / "games" / "starter.vsav"), after.game.project)
    assert audit(after.game).findings == audit(before).findings
    assert after.result.changes == []
