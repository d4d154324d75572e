import json
import subprocess
import sys

from tests.support.packs import ROOT, edited, write_pack


def test_json_keeps_the_fixed_keys(vmod, tmp_path):
    pack = write_pack(tmp_path)
    listed = json.loads(vmod("show", "--pack", pack, "--format", "json").stdout)
    assert [(each["id"], each["title"]) for each in listed["scenarios"]] == [("1", "First Light")]
    shown = json.loads(vmod("show", "first-light", "--pack", pack, "--format", "json").stdout)
    assert (shown["first_turn"], shown["last_turn"]) == ("Jun 1 AM", "Jun 3 Night")
    assert shown["placements"][9].items() >= {
        "unit": "1-70-7-inf-bn", "name": "1/70/7 Inf Bn", "side": "Blue", "hex": "E0204",
        "within": 0, "losses": 2, "box": None, "rule": "2.1",
    }.items()  # fmt: skip
    assert [each["name"] for each in shown["markers"]] == ["Bridge", "Trench"]
    first = shown["events"][0]
    assert (first["turn"], first["kind"], first["conditional"]) == ("Jun 1 PM", "arrive", False)
    assert (first["units"][0]["unit"], first["rule"]) == ("9-1-tk-bn", "3.0")


def test_a_scenario_lists_its_limits_and_missions(vmod, tmp_path):
    rules = """
format: 1
missions: [{id: shell, name: Shell, side: red, target: {side: Blue}, rule: "3.0"}]
limits:
  - {id: guns, text: Guns stay., units: [Art], stay: true, rule: "2.1"}
"""
    pack = write_pack(tmp_path, {"rules.yaml": rules})
    shown = json.loads(vmod("show", "1", "--pack", pack, "--format", "json").stdout)
    assert shown["limits"] == [{"id": "guns", "text": "Guns stay.", "rule": "2.1"}]
    assert shown["missions"] == [{"id": "shell", "name": "Shell", "side": "Red", "rule": "3.0"}]
    text = vmod("show", "1", "--pack", pack).stdout
    assert "guns  2.1   Guns stay." in text and "shell  3.0   red: Shell" in text


def test_a_hex_typed_loosely_is_shown_as_printed(vmod, tmp_path):
    pack = write_pack(tmp_path, edited("setups/opening.yaml", "W0305", "w 0305"))
    assert "W0305  " in vmod("show", "dawn", "--pack", pack).stdout


def test_errors_give_exit_1_but_as_printed_shows_all_that_it_can(vmod, tmp_path):
    pack = write_pack(tmp_path, edited("setups/opening.yaml", "W0305", "W0305W"))
    broken = vmod("show", "1", "--pack", pack)
    assert broken.exit_code == 1
    assert "opening.yaml:8:" in broken.stderr
    printed = vmod("show", "1", "--pack", pack, "--as-printed")
    assert (printed.exit_code, "W0305W" in printed.stdout) == (0, True)


def test_an_unknown_scenario_or_pack_is_a_wrong_call(vmod, tmp_path):
    result = vmod("show", "dwan", "--pack", write_pack(tmp_path))
    assert (result.exit_code, 'did you mean "dawn"?' in result.stderr) == (2, True)
    assert vmod("show", "--pack", tmp_path / "absent").exit_code == 2


def test_an_unreadable_roster_is_reported_once_beside_other_faults(vmod, tmp_path):
    faults = {"units/red.yaml": "formations: [", **edited("scenarios/1.yaml", "Jun 3", "Jun 9")}
    found = json.loads(vmod("check", write_pack(tmp_path, faults), "--format", "json").stdout)
    assert {each["code"] for each in found["diagnostics"]} == {"yaml-syntax", "unknown-turn"}


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "builder", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=True)
    loaded = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "click" in loaded
    assert loaded.isdisjoint({"PIL", "lxml", "numpy", "yaml", "jsonschema"})
