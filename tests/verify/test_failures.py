"""Each kind of fault that a module can have is found."""

from dataclasses import replace

import pytest

from builder.build import build_module
from builder.project import open_project
from builder.vassal import sequence
from builder.vassal.piece import Piece, Stack, Trait, decode_added
from builder.verify.engine_game import EngineGame
from tests.support.card_game import card_game
from tests.support.engine import vassal
from tests.support.packs import edited, write_pack
from tests.support.verifying import messages, outcomes_of, scenario_file, tamper

pytestmark = pytest.mark.engine

HQ = "unit.i_corps_hq"


def changing_the_hq(change):
    def rewrite(command):
        piece = decode_added(command)
        return change(piece) if isinstance(piece, Piece) and piece.id == HQ else command

    return rewrite


def moving_the_hq(south):
    def rewrite(command):
        stack = decode_added(command)
        if isinstance(stack, Stack) and HQ in stack.members:
            return replace(stack, y=stack.y + south).encode()
        return command

    return rewrite


def without_its_image(piece):
    *traits, basic = piece.traits
    fields = sequence.decode(basic.type, ";")
    fields[3] = "missing.png"
    return Piece(piece.id, (*traits, basic._replace(type=sequence.encode(fields, ";")))).encode()


TAMPERING = {
    "moved": (moving_the_hq(80), "I Corps HQ is in W0306, not in W0305"),
    "a-pixel-off": (moving_the_hq(1), "but VASSAL snaps to"),
    "broken-trait": (
        changing_the_hq(lambda hq: Piece(hq.id, (Trait("nonsense;1"), *hq.traits)).encode()),
        "VASSAL warns",
    ),
    "no-image": (changing_the_hq(without_its_image), "missing.png"),
    "missing": (changing_the_hq(lambda hq: None), "I Corps HQ is there 0 times"),
    "doubled": (
        changing_the_hq(lambda hq: f"{hq.encode()}\x1b{replace(hq, id='twin').encode()}"),
        "I Corps HQ is there 2 times",
    ),
}


def swapping(old, new):
    return lambda command: command.replace(old, new)


RAID, FOG = (f"marker.{name}__23_draw_pile_1" for name in ("Raid", "Fog"))
CARD_TAMPERING = {
    "shuffled": (swapping(f"{FOG},{RAID}", f"{RAID},{FOG}"), "Draw pile is in another order"),
    "dealt": (swapping(f"{FOG},{RAID}", FOG), 'not in "Draw pile"'),
    "nudged": (swapping("Display;560;370", "Display;561;370"), 'not in "Display: pixel 560,370"'),
    "strayed": (swapping("Display;350;150", "Display;250;150"), 'is in "Display: 0302"'),
}


def test_a_tampered_deck_or_window_fails(tmp_path, vmod):
    vassal()
    scenarios = {name: text for id_ in CARD_TAMPERING for name, text in scenario_file(id_).items()}
    pack = write_pack(tmp_path / "pack", card_game() | scenarios)
    module = build_module(open_project(pack), tmp_path / "game.vmod")
    tamper(module, {id_: change for id_, (change, _) in CARD_TAMPERING.items()})
    result = vmod("verify", pack, "--module", module, "--quick")
    assert result.stdout.startswith("ok     1: 27 pieces, 249 cells\n")
    for id_, (_, complaint) in CARD_TAMPERING.items():
        lines = [line for line in result.stderr.splitlines() if f"scenario {id_}: " in line]
        assert any(complaint in line for line in lines), lines


def test_a_tampered_set_up_fails_and_an_untouched_one_passes(tmp_path, vmod):
    vassal()
    scenarios = {name: text for id_ in TAMPERING for name, text in scenario_file(id_).items()}
    pack = write_pack(tmp_path / "pack", scenarios)
    module = build_module(open_project(pack), tmp_path / "game.vmod")
    tamper(module, {id_: change for id_, (change, _) in TAMPERING.items()})
    result = vmod("verify", pack, "--module", module, "--quick", "--screenshots", tmp_path / "seen")
    assert result.exit_code == 1
    assert result.stdout.startswith("ok     1: 20 pieces, 210 cells\n")
    for id_, (_, complaint) in TAMPERING.items():
        assert f"FAILED {id_}:" in result.stdout
        lines = [line for line in result.stderr.splitlines() if f"scenario {id_}: " in line]
        assert any(complaint in line for line in lines), lines
    assert "opening.yaml:8:" in result.stderr
    assert (tmp_path / "seen" / "1.png").read_bytes().startswith(b"\x89PNG")


def test_a_grid_that_is_staggered_otherwise_fails(tmp_path):
    vassal()
    other = write_pack(tmp_path / "other", edited("game.yaml", "shifted: odd", "shifted: even"))
    module = build_module(open_project(other), tmp_path / "game.vmod")
    (outcome,) = outcomes_of(write_pack(tmp_path / "pack"), module=module, play=False).values()
    assert "wrong-grid" in {fault.code for fault in outcome.faults}


def arrival(turn="Jun 1 PM", losses=1, more=""):
    units = f"[{{unit: 9/1 Tk, losses: {losses}}}]"
    return f"events: [{{id: e, turn: {turn}, at: W0105, {more}units: {units}}}]"


def on_alarm(hex_):
    trigger = f"triggers: [{{id: t, text: Seen, presence: {{side: Red, hexes: [{hex_}]}}}}]"
    return f"{trigger}\n{arrival(more='when: t, ')}"


# What the pack says, what the module was built from, and the finding.
MISBUILT = {
    "early": (
        arrival(),
        arrival("Jun 1 AM"),
        'the event "e" is delivered, but should be not shown',
    ),
    "late": (arrival(), arrival("Jun 1 Night"), "9/1 Tk Bn is waiting to enter, not in W0105"),
    "stronger": (arrival(losses=2), arrival(), '9/1 Tk Bn has Losses "1", not "2"'),
    "deaf": (on_alarm("E0303"), on_alarm("E0909"), 'the condition "t" is not met'),
    "unasked": (arrival(more="optional: true, "), arrival(), "but should be offered"),
}


def test_play_that_departs_from_the_pack_fails(tmp_path, monkeypatch):
    vassal()

    def pack(name, column):
        files = {"scenarios/1.yaml": None} | scenario_file("split", last="Jun 1 AM")
        for id_, row in MISBUILT.items():
            files |= scenario_file(id_, row[column], last="Jun 1 Night")
        return write_pack(tmp_path / name, files)

    def advance_in_two_undo_steps(game, advance=EngineGame.advance):
        if game.start.id == "split":
            game.session.key(HQ, "ctrl pressed M")
        advance(game)

    monkeypatch.setattr(EngineGame, "advance", advance_in_two_undo_steps)
    module = build_module(open_project(pack("other", 1)), tmp_path / "game.vmod")
    outcomes = outcomes_of(pack("pack", 0), module=module)
    for id_, (_, _, complaint) in MISBUILT.items():
        assert any(complaint in each for each in messages(outcomes[id_])), messages(outcomes[id_])
    assert "one Undo does not take back an advance" in messages(outcomes["split"])[0]
