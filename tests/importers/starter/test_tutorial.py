"""Follows docs/tutorial.md: writes its files, runs its commands and compares their output."""

import re
import shlex
from pathlib import Path

from tests.support.packs import ROOT

_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def test_the_tutorial_works_as_written(vmod, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, text in _BLOCK.findall((ROOT / "docs/tutorial.md").read_text(encoding="utf-8")):
        if language == "yaml":
            path = Path(text.splitlines()[0].removeprefix("# "))
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
            continue
        for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
            command, *shown = step.splitlines()
            program, *arguments = shlex.split(command)
            if program == "cd":
                monkeypatch.chdir(*arguments)
                continue
            assert program == "vmod"
            result = vmod(*arguments)
            assert result.exit_code == any("error[" in line for line in shown), result.output
            printed = result.output.replace("\\", "/")
            expected = "\n".join(shown)
            pattern = ".*".join(re.escape(part.strip()) for part in expected.split("…"))
            assert re.search(pattern, printed, re.DOTALL), f"{command}\n{printed}"
    assert Path("output/my-game.vmod").is_file()
