"""Completion and colour."""

import io

import pytest
from click.shell_completion import ShellComplete

from builder.cli.main import main
from builder.cli.output import wants_colour


def offered(line):
    *words, typed = line.split()
    items = ShellComplete(main, {}, "vmod", "_VMOD_COMPLETE").get_completions(words, typed)
    return [(each.type, each.value) for each in items]


@pytest.mark.parametrize("call", ["check", "build", "diff", "show --pack", "art names x --pack"])
def test_a_pack_completes_as_a_path_or_else_a_bundled_name(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert offered(f"{call} sta") == [("plain", "starter")]
    assert offered(f"{call} games/") == [("file", "games/")]
    (tmp_path / "stalemate").mkdir()
    assert offered(f"{call} sta") == [("file", "sta")]


@pytest.mark.parametrize(("setting", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_no_color_is_set(setting, coloured, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("NO_COLOR", setting)
    assert wants_colour(Terminal()) is coloured
    assert not wants_colour(io.StringIO())
