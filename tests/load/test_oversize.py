"""Small packs that describe too much are refused by `check`, before any stage runs away."""

import json

import pytest

from tests.support.bundled import copy_of

CROSSING = "scenarios/1-crossing.yaml"


def formations(count, keys):
    lines = (f"  - {{id: f{n}, name: F{n}, {keys(n)}}}\n" for n in range(count))
    return "units.yaml", "formations:\n", "formations:\n" + "".join(lines)


def chain_of_formations(length):
    return formations(length, lambda n: f"parent: f{n - 1}" if n else "nation: Eastmark")


def chain_of_triggers(length, order=sorted):
    lines = (
        f"  - {{id: t{n}, text: Met, all: [{f't{n - 1}' if n else 'alarm'}]}}\n"
        for n in order(range(length - 1))
    )
    return "reinforcements.yaml", "triggers:\n", "triggers:\n" + "".join(lines)


def picture(keys):
    return "game.yaml", "    shifted: even\n", f"    shifted: even\n    picture: {{{keys}}}\n"


def starter_with(folder, *edits):
    copy_of("starter", folder)
    for file, old, new in edits:
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder


REFUSED = {
    "50,000 counters": formations(200, lambda _: "nation: Eastmark, unnamed: 9999"),
    "100,000 pieces": (CROSSING, "[Lancers Cav Bn]", f"[{'{marker: Trench, count: 999},' * 101}]"),
    "formations are nested": chain_of_formations(33),
    "triggers are nested": chain_of_triggers(33),
    "triggers are nested deeper": chain_of_triggers(1200, reversed),
    "9,999 by 9 cells is too large": ("game.yaml", "last: 12", "last: 9999"),
    "too large to draw": picture("width: 99999, height: 99999, dx: 56, dy: 64"),
    "12 by 9 cells is too large": picture("width: 900, height: 900, dx: 9998, dy: 9998"),
    "cannot lie 1 by 1": picture("width: 900, height: 900"),
    "cannot lie 56 by 65": picture("width: 900, height: 900, dx: 56, dy: 65"),
    "up to 100 letters": ("game.yaml", "id: valley", f"id: {'v' * 101}"),
}


@pytest.mark.parametrize("message", REFUSED)
def test_check_refuses_what_could_not_be_built(vmod, tmp_path, message):
    result = vmod("check", starter_with(tmp_path, REFUSED[message]), "--format", "json")
    assert result.exit_code == 1
    assert any(message in each["message"] for each in json.loads(result.stdout)["diagnostics"])


@pytest.mark.parametrize(
    "edits",
    [
        [chain_of_formations(32), chain_of_triggers(32)],
        [picture("width: 1200, height: 700, x: 60, y: 40, dx: 90, dy: 64")],
        [
            picture("width: 1200, height: 700, x: 60, y: 40, dx: 90, dy: 65"),
            ("game.yaml", "flat-hexes", "squares"),
        ],
    ],
    ids=["chains at the limit", "stretched hexes", "oblong squares"],
)
def test_what_is_unusual_but_allowed_builds(vmod, tmp_path, edits):
    pack = starter_with(tmp_path / "pack", *edits)
    for name in ("terrain.yaml", "rules.yaml", "examples.yaml"):
        (pack / name).unlink()
    result = vmod("build", pack, "-o", tmp_path / "game.vmod")
    assert result.exit_code == 0, result.output
