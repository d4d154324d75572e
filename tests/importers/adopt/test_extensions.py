import pytest

from builder.importers.adopt.lint import lint_module
from builder.project import open_project
from tests.support import handmade as made
from tests.support.handmade import board, palette, part, prototype, slot, window

TAB = f"{made.MODULE}.PieceWindow:Pieces/VASSAL.build.widget.ListWidget:Units"
EXTRA = slot("Extra", "red.png", "x:1", ("prototype;Unit", ""), made.layer("own.png", -1))


@pytest.fixture
def module(tmp_path):
    parts = (
        window("Main", [board("Field")]),
        prototype("Unit"),
        palette(slot("Scout", "blue.png", 1)),
    )
    return made.write_module(tmp_path / "Game.vmod", *parts)


def extension(path, added=EXTRA, target=TAB, name="Old"):
    root = part("ModuleExtension", part("ExtensionElement", added, target=target), module=name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(
        made.zipped({"buildFile.xml": root, "images/own.png": made.picture(made.PINK)})
    )
    return path


@pytest.mark.parametrize("place", ["Game_ext", "Game_ext/inactive", "."])
def test_an_extension_is_checked_and_adopted_with_its_module(module, vmod, tmp_path, place):
    file = extension(tmp_path / place / "winter.vmdx")
    assert lint_module(file) == ()
    assert vmod("init", tmp_path / "pack", "--from", file).exit_code == 0
    (formation,) = open_project(tmp_path / "pack").require_clean().index.formations
    assert [unit.name for unit in formation.units] == ["Scout", "Extra"]


def test_a_module_is_checked_with_its_active_extensions_alone(module, tmp_path):
    active = extension(tmp_path / "Game_ext" / "a.vmdx", slot("A", "gone.png", "a:1"))
    extension(tmp_path / "Game_ext" / "inactive" / "b.vmdx", slot("B", "lost.png", "b:1"))
    (found,) = lint_module(module)
    assert (found.subject, found.source.file) == ("gone.png", f"{active}/buildFile.xml")


def test_a_lone_extension_is_called_one_until_its_module_is_named(module, vmod, tmp_path):
    file = extension(tmp_path / "far" / "winter.vmdx")
    assert [(each.code, each.severity) for each in lint_module(file)] == [
        ("lone-extension", "warning")
    ]
    assert vmod("check", file, "--module", module, "--strict").exit_code == 0
    refused = vmod("init", tmp_path / "pack", "--from", file)
    assert (refused.exit_code, "--module" in refused.stderr) == (1, True)
    assert vmod("init", tmp_path / "pack", "--from", file, "--module", module).exit_code == 0


@pytest.mark.parametrize(
    ("misfit", "words"),
    [
        ({"name": "Other"}, 'for "Other"'),
        ({"target": f"{made.MODULE}.ChartWindow:Charts"}, '"Charts"'),
    ],
)
def test_an_extension_that_does_not_fit_is_an_error(module, tmp_path, misfit, words):
    extension(tmp_path / "Game_ext" / "winter.vmdx", **misfit)
    (found,) = lint_module(module)
    assert (found.code, words in found.message) == ("extension-mismatch", True)
