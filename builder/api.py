"""The Python interface. Each function imports what it needs, so that `import builder` is quick."""

from pathlib import Path
from typing import Any

from builder.diagnostics import Diagnostic, InputError

PackName = str | Path | None


def check_pack(pack: PackName = None, *, as_printed: bool = False) -> tuple[Diagnostic, ...]:
    """Every finding, as `vmod check` gives them. Raises CannotRunError if there is no such pack."""
    from builder.project import open_project

    try:
        return open_project(pack, as_printed=as_printed).diagnostics
    except InputError as error:
        return error.diagnostics


def build_pack(
    pack: PackName = None,
    output: str | Path | None = None,
    *,
    art: str | Path | None = None,
    cache: bool = True,
) -> Path:
    """Write the module as `vmod build` does, and return its path. Errors raise InputError."""
    from builder.build import build_module
    from builder.project import open_project

    folder = Path(art) if art else None
    target = Path(output) if output else None
    return build_module(open_project(pack, art=folder), target, cache=cache)


def show_scenario(
    scenario: str | None = None, pack: PackName = None, *, as_printed: bool = False
) -> dict[str, Any]:
    """What `vmod show --format json` prints. Errors raise InputError, unless `as_printed`."""
    from builder.project import open_project
    from builder.report.show import scenarios_json, start_json

    project = open_project(pack, as_printed=as_printed)
    index = (project if as_printed else project.require_clean()).index
    return start_json(index, project.start(scenario)) if scenario else scenarios_json(index)
