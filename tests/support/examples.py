"""The example pack of docs/checks.md, with lines put in at its `# @@` comments."""

import re
from pathlib import Path

from builder.project import open_project

EXAMPLE_PACK = Path(__file__).parents[1] / "fixtures" / "example-pack"
_SLOT = re.compile(r"^( *).*# @@ ([a-z ]+)$", re.MULTILINE)


def example_pack(folder, example="", leave_out="+"):
    """Writes the pack with a diff's failing lines; with `leave_out="-"`, its passing ones.

    A part that ends in `.yaml` is a new file. A line that starts with `{` is an item of a list.
    """
    parts = {}
    for line in example.splitlines():
        if line.startswith("@@ "):
            lines = parts.setdefault(line[3:], [])
        elif not line.startswith(leave_out):
            lines.append(line[2:])

    def filled(slot):
        lines = parts.pop(slot[2], None)
        if not lines:
            return slot[0]
        return "\n".join(slot[1] + "- " * line.startswith("{") + line for line in lines)

    files = {
        path.relative_to(EXAMPLE_PACK): _SLOT.sub(filled, path.read_text(encoding="utf-8"))
        for path in EXAMPLE_PACK.rglob("*.yaml")
    }
    for name, lines in parts.items():
        assert name.endswith(".yaml"), f"the example pack has no part {name}"
        files[Path(name)] = "\n".join(["format: 1", *lines, ""])
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def findings(folder, *, as_printed=False, **parts):
    """The diagnostics with these lines added. `__` in a part's name stands for `/`."""
    example = "".join(
        f"@@ {_part(part)}\n" + "".join(f"  {line}\n" for line in lines)
        for part, lines in parts.items()
    )
    return open_project(example_pack(folder, example), as_printed=as_printed).diagnostics


def _part(keyword):
    return keyword.replace("__", "/") + ".yaml" if "__" in keyword else keyword.replace("_", " ")
