"""Changes to the art folder and the pack: one at a time, whole or not at all, and undoable."""

import contextlib
import hashlib
import json
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from builder.diagnostics import CannotRunError
from builder.files.atomic import replacing, write_text
from builder.files.inside import inside
from builder.files.lock import locked

_MOST_STEPS = 200
_RECORD = "step.json"

# `art` or `pack`, a slash, and a glob within that folder.
Pattern = str


class History:
    """Each step is a folder with the files as they were, so Undo outlasts a restart."""

    def __init__(self, art: Path, pack: Path, store: Path) -> None:
        self._roots, self._store = {"art": art, "pack": pack}, store
        # Grows with every change, so that a page can tell when to look again.
        self.version = 0

    @contextlib.contextmanager
    def change(self, label: str, patterns: Sequence[Pattern]) -> Iterator[None]:
        """The block may write the files that match. If it fails, they are put back."""
        with locked(self._roots["art"]):
            steps = self._steps()
            step = self._store / f"{int(steps[-1].name) + 1 if steps else 1:08}"
            step.mkdir(parents=True)
            before = {name: str(n) for n, name in enumerate(self._matching(patterns))}
            for name, copy in before.items():
                shutil.copyfile(self._path(name), step / copy)
            is_done = False
            try:
                yield
                is_done = True
            finally:
                files = {
                    name: {"copy": before.get(name), "digest": digest}
                    for name in {*before, *self._matching(patterns)}
                    for digest in [_digest(self._path(name))]
                    if name not in before or digest != _digest(step / before[name])
                }
                if is_done and files:
                    write_text(step / _RECORD, json.dumps({"label": label, "files": files}))
                else:
                    self._restore(step, files)
                self.version += 1
            for old in steps[:-_MOST_STEPS]:
                shutil.rmtree(old)

    @contextlib.contextmanager
    def amendment(self, name: str) -> Iterator[None]:
        """What the block writes to this file becomes part of the last step that changed it."""
        with locked(self._roots["art"]):
            before = _digest(self._path(name))
            yield
            self.version += 1
            for step, record in self._records():
                if own := record["files"].get(name):
                    if own["digest"] == before:
                        own["digest"] = _digest(self._path(name))
                        write_text(step / _RECORD, json.dumps(record))
                    return

    @property
    def last(self) -> str | None:
        return next((record["label"] for _, record in self._records()), None)

    def undo(self) -> None:
        with locked(self._roots["art"]):
            for step, record in self._records():
                for name, own in record["files"].items():
                    if _digest(self._path(name)) != own["digest"]:
                        raise CannotRunError(
                            f"{self._path(name)} has been changed outside the studio since, "
                            "and undoing would lose that"
                        )
                self._restore(step, record["files"])
                self.version += 1
                return
            raise CannotRunError("there is nothing to undo")

    def _restore(self, step: Path, files: dict[str, Any]) -> None:
        for name, own in files.items():
            if own["copy"] is None:
                self._path(name).unlink(missing_ok=True)
            else:
                with (
                    inside(step, own["copy"]).open("rb") as old,
                    replacing(self._path(name)) as new,
                ):
                    shutil.copyfileobj(old, new)
        shutil.rmtree(step)

    def _steps(self) -> list[Path]:
        return sorted(self._store.glob("[0-9]" * 8))

    def _records(self) -> Iterator[tuple[Path, dict[str, Any]]]:
        """The latest first. A step without a record is under way, or was cut short."""
        for step in reversed(self._steps()):
            try:
                record = json.loads((step / _RECORD).read_bytes())
            except (FileNotFoundError, ValueError):
                continue
            yield step, record

    def _path(self, name: str) -> Path:
        root, _, rest = name.partition("/")
        return inside(self._roots[root], rest)

    def _matching(self, patterns: Sequence[Pattern]) -> list[str]:
        return [
            f"{root}/{path.relative_to(self._roots[root]).as_posix()}"
            for root, _, glob in (each.partition("/") for each in patterns)
            for path in self._roots[root].glob(glob)
            if path.is_file()
        ]


def _digest(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
