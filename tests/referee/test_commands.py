"""`vmod audit` and `vmod upgrade`, mostly on the files that VASSAL wrote for the first release."""

import dataclasses
import shutil

import pytest
from PIL import Image, ImageChops

from builder.vassal.metadata import Metadata
from builder.vassal.save import Save, read_save
from tests.support.bundled import bundled_project
from tests.support.games import FIXTURES, Draft, audited, breaches, errata, unit

PACK, GAME, TURN = FIXTURES / "pack", FIXTURES / "game.vsav", FIXTURES / "turn.vlog"
PASSWORD = "open sesame"


def with_steps(save, path, *steps):
    logged = (*save.commands, *(f"LOG\t{step}" for step in steps))
    path.write_bytes(dataclasses.replace(save, commands=logged).encode())
    return path


def test_the_frozen_log_is_summed_up(vmod):
    result = vmod("audit", TURN, "--pack", PACK)
    assert result.exit_code == 0
    for line in (
        "The Ford, First Light: set-up to Jun 1 AM, Blue",
        "  I/10/1 Inf Bn: W0804 → W0904 → W1004",
        "  Battle at E0204",
        "    1/70/7 Inf Bn is eliminated at E0204",
        "    II/10/1 Inf Bn: W1104 → E0204",
        "  Red ammunition: 4 → 3",
        "  Red: 2 points for W0505",
        "  Nobody: E0505",
        "  movement costs, zones of control, combat, supply and command",
        "0 breaches, 1 remark",
    ):
        assert line in result.stdout.splitlines()
    rolls = audited(vmod, TURN, PACK)["log"]["rolls"]
    assert [(roll["text"].split()[0], roll["undone"]) for roll in rolls] == [
        ("Weather", False),
        ("Ann", True),
        ("Ann", False),
    ]


def test_the_frozen_save_follows_the_log_but_the_log_does_not_follow_itself(vmod):
    report = audited(vmod, GAME, PACK, "--after", TURN)
    assert (report["follows"], report["findings"], report["log"]) == (True, [], None)
    again = audited(vmod, TURN, PACK, "--after", TURN)
    assert again["follows"] is False
    assert {"the turn", "I/10/1 Inf Bn", "Red ammunition", "victory hex W0505"} <= {
        subject for _, subject in breaches(again)
    }


def test_the_frozen_save_upgrades_and_the_original_stays(vmod, tmp_path):
    pack, game = shutil.copytree(PACK, tmp_path / "pack"), shutil.copy(GAME, tmp_path)
    (mended,) = errata("action: rename, old: I/10/1 Inf Bn, new: I/10/1 Guards Bn").values()
    (pack / "errata.yaml").write_text(mended, encoding="utf-8")
    new = tmp_path / "new.vsav"
    plan = vmod("upgrade", game, "-o", new, "--pack", pack, "--dry-run")
    assert "I/10/1 Inf Bn is now called I/10/1 Guards Bn" in plan.stdout and not new.exists()
    result = vmod("upgrade", game, "-o", new, "--pack", pack)
    assert (result.exit_code, result.stdout) == (0, plan.stdout)
    assert audited(vmod, new, pack)["findings"] == []
    assert f"PLAYER\t{PASSWORD}\tAnn\tRed" in read_save(new).state()
    first = new.read_bytes()
    vmod("upgrade", game, "-o", new, "--pack", pack)
    assert new.read_bytes() == first
    assert (tmp_path / GAME.name).read_bytes() == GAME.read_bytes()


@pytest.mark.parametrize("call", [("upgrade", "-o"), ("audit", "--png")])
def test_the_game_is_never_the_output(vmod, tmp_path, call):
    game = shutil.copy(GAME, tmp_path)
    result = vmod(
        call[0], game, call[1], tmp_path / ".." / tmp_path.name / GAME.name, "--pack", PACK
    )
    assert result.exit_code == 2 and "write to another file" in result.stderr
    assert (tmp_path / GAME.name).read_bytes() == GAME.read_bytes()


def test_upgrade_needs_an_output_and_a_save(vmod):
    assert vmod("upgrade", GAME, "--pack", PACK).exit_code == 2
    result = vmod("upgrade", TURN, "--pack", PACK, "--dry-run")
    assert result.exit_code == 1 and "this is a log" in result.stderr


def _edited(old, new):
    return read_save(GAME).rewritten(lambda command: command.replace(old, new)).encode()


BAD_FILES = {
    "is cut short": lambda: GAME.read_bytes()[:-200],
    "the file is empty": lambda: b"",
    "not a zip file": lambda: b"Dear Ann, here is my turn.",
    'belongs to the module "Chess", not to "The Ford"': lambda: Save.of(
        [], Metadata("Chess")
    ).encode(),
    "did not begin from a set-up": lambda: Save.of([], Metadata("The Ford")).encode(),
    'plays scenario "99"': lambda: _edited(";Scenario;1;", ";Scenario;99;"),
    "is damaged": lambda: _edited("/stack/Map;", "/stack/Map;x"),
}


@pytest.mark.parametrize("message", BAD_FILES)
@pytest.mark.parametrize("call", [("audit",), ("upgrade", "--dry-run")])
def test_a_bad_file_is_named_for_what_it_is(vmod, tmp_path, call, message):
    (tmp_path / "game.vsav").write_bytes(BAD_FILES[message]())
    result = vmod(*call, tmp_path / "game.vsav", "--pack", PACK)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr and "game.vsav" in result.stderr
    assert PASSWORD not in result.stderr


@pytest.mark.parametrize(
    "step",
    ["M/x/Map/here/there", f"M/x/Map/{10**400}/0", f"D/{unit('i-corps-hq')}/odd", "+/1/x"],
    ids=range(4),
)
def test_a_damaged_step_is_the_logs_fault(vmod, tmp_path, step):
    result = vmod("audit", with_steps(read_save(GAME), tmp_path / "a.vlog", step), "--pack", PACK)
    assert result.exit_code == 1 and "is damaged" in result.stderr


def test_the_pack_is_found_by_the_title_that_the_game_names(vmod, tmp_path, monkeypatch):
    starter = bundled_project("starter")
    game = Draft(starter, starter.index.scenarios.all[0].id).write(tmp_path / "game.vsav")
    monkeypatch.chdir(PACK)
    assert vmod("audit", game).stdout.startswith(starter.index.game.title)
    assert vmod("audit", GAME).stdout.startswith("The Ford")
    monkeypatch.chdir(tmp_path)
    assert "which is no bundled pack" in vmod("audit", GAME).stderr


@pytest.mark.parametrize("format_", ["text", "json"])
def test_secrets_stay_secret(vmod, draft, tmp_path, format_):
    previous = draft.at(0).write(tmp_path / "previous.vsav")
    draft.put("7th-div-hq", "E0909").hide("7th-div-hq", PASSWORD)
    draft.others = [f"PLAYER\t{PASSWORD}\tAnn\tRed", f"SNOTE\tPlan\t{PASSWORD}\ttrue\tpincer"]
    move = f"M/{unit('7th-div-hq')}/Map/1120/900/null/Map/1120/500/null/{PASSWORD}"
    log = with_steps(draft.save(), tmp_path / "a.vlog", move, "CHAT<Ann> - pincer")
    result = vmod(
        "audit", log, "--pack", draft.project.folder, "--after", previous, "--format", format_
    )
    assert "the hidden pieces are not as the previous file left them" in result.stdout
    for secret in (PASSWORD, "pincer", "7th Div", "7th-div", "E0909", "E0510"):
        assert secret not in result.output


def test_a_pack_with_errors_judges_nothing(vmod, tmp_path):
    pack = shutil.copytree(PACK, tmp_path / "pack")
    (mended,) = errata("action: move, in: [opening], old: E0505, new: E9999").values()
    (pack / "errata.yaml").write_text(mended, encoding="utf-8")
    result = vmod("audit", GAME, "--pack", pack)
    assert (result.exit_code, result.stdout) == (1, "") and "E9999" in result.stderr


def test_a_typed_roll_is_not_listed(vmod, tmp_path):
    log = with_steps(read_save(GAME), tmp_path / "a.vlog", "CHAT* |Ann rolls d10: <b>9</b>")
    assert audited(vmod, log, PACK)["log"]["rolls"] == []


def test_a_game_of_an_older_pack_is_told_to_upgrade(vmod, project_with):
    project = project_with(errata("action: move, in: [opening], old: E0505, new: E0506"))
    assert [each["code"] for each in audited(vmod, GAME, project.folder)["findings"]] == [
        "other-version"
    ]


def test_the_picture_of_a_log_is_that_of_its_end_with_the_moves(vmod, tmp_path):
    for file in (GAME, TURN):
        vmod("audit", file, "--pack", PACK, "--png", tmp_path / f"{file.stem}.png")
    with Image.open(tmp_path / "game.png") as still, Image.open(tmp_path / "turn.png") as moves:
        left, top, right, bottom = ImageChops.difference(still, moves).getbbox()
    # From the headquarters' first hex, W0505, to the fight in E0204.
    assert right - left == pytest.approx(7 * 70, abs=30) and bottom - top < 3 * 80
