"""Follows pages of the manual: writes their files, runs their commands, compares the output."""

import re
import shlex
from pathlib import Path

import pytest

from tests.support.engine import vassal
from tests.support.packs import ROOT

_BLOCK = re.compile(r"(?:this as `(\S+)`:\n\n)?^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


@pytest.fixture
def follow(vmod, tmp_path, monkeypatch):
    def run(step):
        command, *shown = step.splitlines()
        program, *arguments = shlex.split(command)
        if program != "vmod":
            return {"cd": monkeypatch.chdir, "mkdir": Path.mkdir}[program](Path(*arguments))
        result = vmod(*arguments)
        assert result.exit_code == any("error[" in line for line in shown), result.output
        parts = (re.escape(part.strip()) for part in "\n".join(shown).split("…"))
        printed = result.output.replace("\\", "/")
        assert re.search(".*".join(parts), printed, re.DOTALL), f"{command}\n{printed}"
        return None

    def page(name, leave_out=()):
        monkeypatch.chdir(tmp_path)
        for file, language, text in _BLOCK.findall((ROOT / "docs" / name).read_text("utf-8")):
            if file or (language == "yaml" and text.startswith("# ")):
                path = Path(file or text.splitlines()[0].removeprefix("# "))
                path.parent.mkdir(exist_ok=True)
                path.write_text(text, encoding="utf-8")
            for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
                if not step.startswith(leave_out):
                    run(step)

    return page


def test_the_tutorial_works_as_written(follow):
    follow("tutorial.md", leave_out=("vmod verify",))
    assert Path("output/mill-bridge.vmod").is_file()


@pytest.mark.engine
def test_the_tutorials_game_plays_in_vassal(follow):
    vassal()
    follow("tutorial.md")


def test_the_page_on_extending_works_as_written(follow, vmod):
    follow("extending.md", leave_out=("vmod build",))
    assert vmod("check", "my-rhein", "--strict").exit_code == 0
    assert vmod("check", "my-game", "--strict").exit_code == 0
    assert "0305   Hussars" in vmod("show", "short-crossing", "--pack", "my-game").stdout


def test_the_page_on_finishing_a_module_works_as_written(follow):
    follow("module.md")
    assert Path("their-copy/rules.md").read_bytes() == Path("my-game/rules.md").read_bytes()
