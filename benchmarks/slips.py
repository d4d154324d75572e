"""Plants typing slips in a copy of a pack, and reports the share that `vmod check` catches.

    python benchmarks/slips.py [PACK] [--each 100] [--seed 1] [--batch 25] [--only WORD] [--misses]

A slip is caught if there is a finding, error or warning, that the pack did not have before. To
keep the run short, slips that share no formation are planted together; a finding then counts only
if it stands on the slip's line, cites that line or names one of its counters. A contradiction that
gets no such finding is tried again alone.
"""

import argparse
import collections
import gc
import random
import re
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from slips_judge import contradiction
from slips_lines import Book
from slips_planting import Slip, planted

from builder.diagnostics import Diagnostic, InputError
from builder.load.finding import find_pack
from builder.project import open_project

_CITED = re.compile(r"\bline (\d+)|([\w./-]+\.yaml):(\d+)")


class Trial:
    """Checks the pack with some slips in it, and takes them out again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._before = {_identity(each) for each in self._findings({})}

    def new_findings(self, slips: Sequence[Slip]) -> list[Diagnostic]:
        """Their line numbers, also those in messages, are as before the slips."""
        changes = {slip.line.position: slip.lines for slip in slips}
        texts = {file: Path(file).read_text(encoding="utf-8") for file, _ in changes}
        numbering = {}
        for file, text in texts.items():
            numbered = [
                (number, new)
                for number, old in enumerate(text.split("\n"), 1)
                for new in changes.get((file, number), [old])
            ]
            numbering[file] = [0, *(number for number, _ in numbered)]
            Path(file).write_text("\n".join(new for _, new in numbered), encoding="utf-8")
        found = self._findings(numbering)
        for file, text in texts.items():
            Path(file).write_text(text, encoding="utf-8")
        return [each for each in found if _identity(each) not in self._before]

    def _findings(self, numbering: dict[str, list[int]]) -> list[Diagnostic]:
        try:
            found = open_project(self.folder).diagnostics
        except InputError as error:
            found = error.diagnostics
        gc.collect()
        return [self._renumbered(each, numbering) for each in found]

    def _renumbered(self, found: Diagnostic, numbering: dict[str, list[int]]) -> Diagnostic:
        def before(file: str, line: int) -> int:
            return numbering[file][line] if file in numbering else line

        def cited(match: re.Match[str]) -> str:
            file = str(self.folder / match[2]) if match[2] else found.source.file
            return f"<{file}:{before(file, int(match[1] or match[3]))}>"

        source = found.source._replace(line=before(*found.source[:2]))
        message = _CITED.sub(cited, f"{found.message}; {found.hint}")
        return Diagnostic(found.code, message, source, found.severity, subject=found.subject)


def _identity(found: Diagnostic) -> object:
    return found.code, found.source[:2], found.message


def _concerns(found: Diagnostic, slip: Slip) -> bool:
    file, number = slip.line.position
    names = [each.name for each in slip.line.pieces if each.id in slip.line.counters]
    return (
        found.source[:2] == (file, number)
        or f"<{file}:{number}>" in found.message
        or any(re.search(rf"(?<![\w/]){re.escape(name)}\b", found.message) for name in names)
    )


def _batches(slips: Iterable[Slip], size: int) -> list[list[Slip]]:
    batches: list[tuple[list[Slip], set[object]]] = []
    for slip in slips:
        touched: set[object] = {slip.line.position, *filter(None, (slip.line.record.at, slip.new))}
        touched |= {piece.attached for piece in slip.line.pieces if piece.attached}
        touched |= slip.line.counters
        fitting = (each for each in batches if len(each[0]) < size and not each[1] & touched)
        if not (batch := next(fitting, None)):
            batches.append(batch := ([], set()))
        batch[0].append(slip)
        batch[1].update(touched)
    return [members for members, _ in batches]


def _share(caught: int, of: int) -> str:
    return f"{caught} of {of}" + (f" ({caught / of:.0%})" if of else "")


def _report(results: list[tuple[Slip, str | None, bool]], list_misses: bool) -> None:
    print("| Slip | Planted | Caught, of those that contradict | Caught, of the others |")
    print("|---|---|---|---|")
    for kind in (*dict.fromkeys(sorted(slip.kind for slip, _, _ in results)), "all"):
        own = [each for each in results if kind in (each[0].kind, "all")]
        tally = collections.Counter((bool(reason), caught) for _, reason, caught in own)
        shares = (
            _share(tally[does, True], tally[does, True] + tally[does, False])
            for does in (True, False)
        )
        print(f"| {kind} | {len(own)} | {' | '.join(shares)} |")
    for slip, reason, caught in results if list_misses else ():
        if reason and not caught:
            file, number = slip.line.position
            change = f" ({slip.old} as {slip.new})" if slip.old else ""
            print(f"missed: {Path(file).name}:{number}: {slip.kind}{change}, against {reason}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("pack", nargs="?")
    parser.add_argument("--each", type=int, default=100, help="slips of each kind")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--batch", type=int, default=25, help="slips planted together")
    parser.add_argument("--only", default="", help="only the kinds whose name has this word")
    parser.add_argument("--misses", action="store_true", help="list the contradictions missed")
    options = parser.parse_args()
    gc.disable()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(find_pack(options.pack), Path(scratch) / "pack"))
        book, trial = Book(folder), Trial(folder)
        slips = planted(book, options.each, options.seed)
        slips = [slip for slip in slips if options.only in slip.kind]
        random.Random(options.seed).shuffle(slips)
        gc.freeze()
        results = []
        for batch in _batches(slips, options.batch):
            found = trial.new_findings(batch)
            for slip in batch:
                reason = contradiction(book, slip)
                if len(batch) == 1:
                    caught = bool(found)
                else:
                    caught = any(_concerns(each, slip) for each in found)
                    caught = caught or bool(reason and trial.new_findings([slip]))
                results.append((slip, reason, caught))
    print(f"{len(book.lines)} lines can take a slip.\n")
    _report(results, options.misses)


if __name__ == "__main__":
    main()
