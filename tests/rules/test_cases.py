"""The readable cases, in both languages. `cases/README.md` has their form."""

from pathlib import Path

import pytest
import yaml

from builder.project import open_project
from builder.rules import victory
from builder.rules.actions import Action, Verb, play
from builder.rules.compile.opening import first_position
from builder.rules.compile.scenario import rules_of
from builder.rules.position import TRAY, WAITING, in_box, in_hex
from tests.support.modules import changed
from tests.support.packs import write_pack
from tests.support.verifying import scenario_file

CASES = {
    f"{file.stem}: {name}": case
    for file in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for name, case in yaml.safe_load(file.read_text("utf-8")).items()
}
THREE_STEPS = (
    "game.yaml",
    "{id: Bn, echelon: battalion}",
    "{id: Bn, echelon: battalion, steps: 3}",
)


class PythonRules:
    def load(self, index, scenario, rules, position):
        self._rules, self._position = rules, position

    def play(self, action, rolls):
        rolls = iter(rolls)
        played = play(self._rules, self._position, action, lambda _, low, __: low + next(rolls))
        self._position, self.scores = played.position, victory.scores(self._rules, played.position)
        return played


def place_of(rules, name):
    if cell := rules.board.grid.cell(name):
        return in_hex(rules.board.numbers[cell])
    return {"waiting": WAITING, "tray": TRAY}.get(name) or in_box(name)


def action_of(rules, verb, subject="", value=""):
    if verb in (Verb.MOVE, Verb.PASS):
        return Action(Verb(verb), subject, to=place_of(rules, value))
    return Action(Verb(verb), subject, value)


@pytest.fixture(params=["python", "java"])
def language(request):
    return PythonRules() if request.param == "python" else request.getfixturevalue("java")


@pytest.mark.parametrize("name", CASES)
def test_a_case(name, language, tmp_path):
    case = CASES[name]
    files = scenario_file("case", case.get("scenario", ""), last="Jun 3 Night") | changed(
        THREE_STEPS
    )
    files |= {name: f"format: 1\n{text}" for name, text in case.get("files", {}).items()}
    for old, new in case.get("game", {}).items():
        files["game.yaml"] = files["game.yaml"].replace(old, new)
    project = open_project(write_pack(tmp_path, files)).require_clean()
    start = project.start("case")
    rules = rules_of(project.index, start)
    position = first_position(project.index, start, rules)
    language.load(project.index, start.id, rules, position)
    for entry in map(dict, case["play"]):
        rolls = entry.pop("rolls", [])
        if "do" in entry:
            position, reports = language.play(action_of(rules, *entry.pop("do")), rolls)
        for _ in range(position.step, entry.pop("to", position.step)):
            position, reports = language.play(Action(Verb.NEXT_TURN), rolls)
        if "places" in entry:
            entry["places"] = {id_: place_of(rules, at) for id_, at in entry["places"].items()}
        found = {
            "step": position.step,
            "phase": position.phase,
            "says": [" ".join(str(part) for part in report if part) for report in reports],
            "verdict": position.verdict,
            "decided": position.is_decided,
            "tracks": position.tracks,
            "holders": position.holders,
            "asked": {id_: each.asked for id_, each in position.conditions.items()},
            "scores": language.scores,
            "events": {id_: each.stage for id_, each in position.events.items()},
            "met": {id_: each.met for id_, each in position.conditions.items()},
            "places": {id_: each.place for id_, each in position.pieces.items()},
            "losses": {id_: each.losses for id_, each in position.pieces.items()},
            "calls": {id_: each.call for id_, each in position.pieces.items()},
            "statuses": {id_: sorted(each.statuses) for id_, each in position.pieces.items()},
        }
        for key, wanted in entry.items():
            held = {id_: found[key][id_] for id_ in wanted} if type(wanted) is dict else found[key]
            assert held == wanted, f"{key} in step {position.step}"
