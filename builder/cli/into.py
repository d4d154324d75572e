"""`vmod build --into`: what it prints."""

from pathlib import Path

from builder.cli.output import print_diagnostics, progress
from builder.files.same import require_other_file
from builder.project import Project


def write_into(project: Project, old: Path, output: Path, table: Path | None) -> Path:
    from builder.importers.into.build import build_into  # Loads NumPy, which a build does without.

    require_other_file(output, old, what="the module to copy")
    outcome = build_into(project, old, output, table)
    if outcome.warnings:
        print_diagnostics(outcome.warnings)
    for line in outcome.summary:
        progress(line)
    return output
