"""Files that seem meant for a pack or an art folder, but that no command reads."""

import difflib
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from builder.diagnostics import Diagnostic, InputError, Source
from builder.files.spreadsheet import ENDINGS, table_file
from builder.files.text import read_text
from builder.load.art import saved_names_files
from builder.load.folder import has_format_line, holds_kind, is_pack, is_yaml
from builder.load.kinds import PACK_FILES, SCHEMAS
from builder.load.tree import Pairs, parse
from builder.model.names import did_you_mean

# Hidden files, those set aside with an underscore, and what editors and systems leave behind.
_SET_ASIDE = re.compile(
    r"[._~#].*|.*(~|\.(bak|orig|rej|swp|old|old\.\w+))|thumbs\.db|desktop\.ini|readme.*", re.I
)
_ALMOST_YAML = re.compile(r".*\.(ya?ml\b.*|yam|ymal|yalm|yaml\w)", re.IGNORECASE)
# An author may well keep the book's pages beside their transcription.
_FOR_READING = (".md", ".pdf", ".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".html")
_SPREADSHEETS = frozenset({*ENDINGS, ".xls", ".xlsm", ".ods", ".tsv", ".numbers"})
_KEEP_OUT = "to keep it out on purpose, start its name with _"


def unread_pack_files(folder: Path) -> Iterator[Diagnostic]:
    for entry in _entries(folder):
        if not entry.is_dir():
            yield from _unread_beside_game(entry)
        elif holds_kind(entry):
            yield from _unread_among_kind(entry)
        elif not is_pack(entry) and not entry.is_symlink():
            meant = _kind_like(entry.name)
            for path in filter(is_yaml, _entries(entry)):
                if path.stem.lower() != "maps" and (meant or has_format_line(path)):
                    yield _no_kind(path, entry.name, meant)


def unread_tables(folder: Path, names: Collection[str]) -> Iterator[Diagnostic]:
    """Spreadsheets that are almost called one of `names`, or that another of the name hides."""
    for path in _entries(folder):
        if path.is_dir() or _SPREADSHEETS.isdisjoint(map(str.lower, path.suffixes)):
            continue
        for name in _alike(path.name.lower().partition(".")[0], names):
            read = table_file(folder, name)
            if not read.exists():
                choices = " or ".join(name + ending for ending in ENDINGS)
                yield _unread(path, "no table has this name", f"save it as {choices}")
            elif read.name != path.name:
                yield _unread(path, f"{read.name} is read instead", f"keep one; {_KEEP_OUT}")


def unread_saved_names(folder: Path) -> Iterator[Diagnostic]:
    for path in saved_names_files(folder):
        cause = "its names are not yet in the table of cells"
        yield _unread(path, cause, f"run `vmod art names {folder}`")


def _entries(folder: Path) -> list[Path]:
    return [each for each in sorted(folder.glob("*")) if not _SET_ASIDE.fullmatch(each.name)]


def _unread_beside_game(path: Path) -> Iterator[Diagnostic]:
    name = path.name.partition(".")[0]
    meant = _kind_like(name)
    if is_yaml(path):
        if path.stem.lower() not in SCHEMAS and (meant or not _is_another_tools(path)):
            yield _no_kind(path, path.stem, meant)
    elif _ALMOST_YAML.fullmatch(path.name) or (meant and has_format_line(path)):
        yield _wrong_ending(path)


def _unread_among_kind(folder: Path) -> Iterator[Diagnostic]:
    for path in _entries(folder):
        if path.is_dir():
            yield from () if path.is_symlink() else _unread_among_kind(path)
        elif not is_yaml(path) and path.suffix.lower() not in _FOR_READING:
            yield _wrong_ending(path)


def _is_another_tools(path: Path) -> bool:
    """Sound YAML with none of the keys that a pack's files start with, such as mkdocs.yml."""
    try:
        tree = None if path.is_symlink() else parse(read_text(path), str(path))[0]
    except InputError:
        return False
    return isinstance(tree, Pairs) and tree.keys().isdisjoint({"format", "formations", *PACK_FILES})


def _kind_like(name: str) -> list[str]:
    return _alike(name.lower(), PACK_FILES)


def _alike(name: str, known: Collection[str]) -> list[str]:
    words = re.findall(r"[a-z]+", name)
    return [like for word in words for like in difflib.get_close_matches(word, known, 1, 0.75)][:1]


def _no_kind(path: Path, name: str, meant: list[str]) -> Diagnostic:
    kinds = f"the kinds are {', '.join(PACK_FILES)}"
    hint = f"{did_you_mean(meant) or kinds + ';'} {_KEEP_OUT}"
    return _unread(path, f'"{name}" is no kind of pack file', hint)


def _wrong_ending(path: Path) -> Diagnostic:
    hint = f"rename it {path.name.partition('.')[0]}.yaml; {_KEEP_OUT}"
    return _unread(path, "its name does not end in .yaml", hint)


def _unread(path: Path, cause: str, hint: str) -> Diagnostic:
    message = f"this file is not read, since {cause}"
    return Diagnostic("unread-file", message, Source(str(path)), "warning", hint=hint)
