"""Which pack a command is to use."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path

from builder.diagnostics import CannotRunError, InputError
from builder.files import bundled
from builder.load.carried import is_built_module, unpacked
from builder.load.folder import bundled_packs, has_format_line, is_pack, is_yaml
from builder.load.kinds import PACK_FILES
from builder.model.names import suggest_closest

# The command line prints what is logged here.
_log = logging.getLogger(__name__)
_GAME_FILE = re.compile(r"game\.ya?ml\b.*", re.IGNORECASE)


def find_pack(pack: str | Path | None) -> Path:
    """A folder, a module, or a bundled pack's name. None: the pack at hand, else the default."""
    if pack is not None and is_built_module(Path(pack)):
        folder = unpacked(Path(pack))
        _log.info("Using the pack inside %s.", pack, extra={"pack": folder.resolve()})
        return folder
    if pack is not None:
        folder, remark = _named(pack), ""
    elif at_hand := pack_around(Path()):
        folder, remark = at_hand, ""
    elif part := next(_parts_of_a_pack(Path()), None):
        message = f"a pack needs a game.yaml, and {part} has none beside or above it"
        hint = "name the pack to use, or add to one with `vmod init DIR --extends PACK`"
        raise InputError.at("game.yaml", "missing-file", message, hint=hint)
    else:
        default = (bundled.PACKS / "default.txt").read_text(encoding="utf-8").strip()
        folder, remark = _bundled(default), ", as no game.yaml is in or above this folder"
    place = folder.resolve()
    shown = f"the bundled pack {place.name}" if place.parent == bundled.PACKS else None
    _log.info("Using %s%s.", shown or f"the pack in {place}", remark, extra={"pack": place})
    return folder


def pack_around(folder: Path) -> Path | None:
    """The pack that the folder is, or is part of."""
    for _ in range(len(folder.resolve().parts)):
        if is_pack(folder):
            return folder
        folder /= ".."
    return None


def _named(pack: str | Path) -> Path:
    folder, names = Path(pack), bundled_packs()
    if is_pack(folder):
        return folder
    if str(pack) in names:
        return _bundled(str(pack))
    if folder.is_dir():
        around = pack_around(folder)
        whole = around and f"it is part of the pack in {around.resolve()}"
        raise InputError.at(
            folder / "game.yaml",
            "missing-file",
            "a pack needs a game.yaml, and this folder has none",
            hint=whole or "`vmod init DIR` starts a new pack",
        )
    if folder.exists():
        raise CannotRunError(f"{pack} is a file; give the pack's folder, or a .vmod")
    advice = suggest_closest(str(pack), names) or f"bundled: {', '.join(names)}"
    raise CannotRunError(f'there is no folder or bundled pack "{pack}"; {advice}')


def _bundled(name: str) -> Path:
    folder = bundled.PACKS / name
    return folder.relative_to(Path.cwd()) if folder.is_relative_to(Path.cwd()) else folder


def _parts_of_a_pack(folder: Path) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        is_kind = entry.stem.lower() in PACK_FILES
        if entry.is_dir():
            if is_kind and not is_pack(entry):
                yield from filter(has_format_line, filter(is_yaml, sorted(entry.glob("*"))))
        elif _GAME_FILE.fullmatch(entry.name) or (
            is_yaml(entry) and (is_kind or has_format_line(entry))
        ):
            yield entry
