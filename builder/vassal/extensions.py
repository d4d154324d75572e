"""Extensions (.vmdx): where VASSAL keeps them, and how their parts join their module's."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from builder.diagnostics import Diagnostic, InputError, Source
from builder.files.archive import open_archive
from builder.files.xml import Element
from builder.vassal.entries import BUILD_FILES, MODULE_DATA
from builder.vassal.foreign_boards import class_of
from builder.vassal.metadata import decode_metadata
from builder.vassal.sequence import decode

_FOLDER_ENDING = "_ext"
_NAME_KEYS = ("name", "entryName", "mapName")


def is_extension(root: Element) -> bool:
    return class_of(root) == "ModuleExtension"


def active_extensions(module: Path) -> list[Path]:
    """VASSAL loads those in the folder `Game_ext` with `Game.vmod`. They may be unzipped here."""
    if not module.name or module.name == "..":
        module = module.resolve()
    stem = module.name if module.is_dir() else module.stem
    folder = module.parent / f"{stem}{_FOLDER_ENDING}"
    return [
        each
        for each in (sorted(folder.iterdir()) if folder.is_dir() else ())
        if not each.name.startswith(".") and (each.suffix.lower() == ".vmdx" or _is_unzipped(each))
    ]


def module_of(extension: Path, root: Element) -> Path | None:
    """The module whose `_ext` folder holds it, else the one module beside it that it names."""
    for folder in (extension.parent, *extension.resolve().parents[:2]):
        if folder.name.endswith(_FOLDER_ENDING):
            stem = folder.parent / folder.name.removesuffix(_FOLDER_ENDING)
            if (zipped := stem.parent / f"{stem.name}.vmod").is_file():
                return zipped
            if _is_unzipped(stem):
                return stem
    beside = sorted(extension.parent.glob("*.vmod"))
    named = [each for each in beside if _name_of(each) == root.get("module", "")]
    return named[0] if len(named) == 1 else None


def _is_unzipped(folder: Path) -> bool:
    return any((folder / name).is_file() for name in BUILD_FILES)


def _name_of(module: Path) -> str | None:
    with contextlib.suppress(InputError), open_archive(module) as archive:
        return decode_metadata(archive.read(MODULE_DATA), module).name
    return None


def join(module: Element, extension: Element, file: str) -> Iterator[Element | Diagnostic]:
    """Moves each part of the extension to its place in the module. Gives it, or why it has none."""
    name, wanted = module.get("name", ""), extension.get("module", "")
    if wanted != name and extension.get("anyModule") != "true":
        yield _mismatch(extension, file, f'the extension is for "{wanted}", not for "{name}"')
    for holder in [each for each in extension if class_of(each) == "ExtensionElement"]:
        path = holder.get("target", "")
        steps = [decode(step, ":") for step in decode(path, "/")] if path else []
        target = _follow(module, steps)
        if target is None:
            shown = " > ".join(step[1] if step[1:] else step[0] for step in steps)
            yield _mismatch(
                holder, file, f'the extension adds to "{shown}", which the module lacks'
            )
        for part in list(holder):
            (module if target is None else target).append(part)
            yield part


def _follow(parent: Element, steps: Sequence[Sequence[str]]) -> Element | None:
    """Where no part has a step's name, VASSAL tries each of the step's class."""
    if not steps:
        return parent
    class_, name, *_ = *steps[0], ""
    alike = [each for each in parent if each.tag == class_]
    named = [each for each in alike if name and name in map(each.get, _NAME_KEYS)]
    found = (_follow(each, steps[1:]) for each in named[:1] or alike)
    return next((each for each in found if each is not None), None)


def _mismatch(element: Element, file: str, message: str) -> Diagnostic:
    source = Source(file, int(str(element.sourceline)), 1)
    return Diagnostic("extension-mismatch", message, source, hint="VASSAL will not load it")
