"""What verifying a start has shown."""

from dataclasses import dataclass
from typing import NamedTuple

from builder.diagnostics import Diagnostic
from builder.model.names import counted
from builder.resolve.start import Start


class Share(NamedTuple):
    seen: int
    of: int


@dataclass(frozen=True, kw_only=True)
class Play:
    steps: int
    events: int
    # Whether it was also saved, reopened and replayed from a log.
    mailed: bool
    # The conditional events that came by their condition, and also stayed away without it.
    both_ways: Share
    # The counted conditions that the module found met by looking at the game.
    counts: Share
    # How many kinds of replacement were bought.
    replacements: int
    scores: Share
    verdicts: Share
    # The most units that either player took from the palette to meet a condition.
    drawn: int
    # A line for each thing that could not be brought about.
    shortfalls: tuple[str, ...]
    load_seconds: float
    slowest_advance_seconds: float


@dataclass(frozen=True, kw_only=True)
class Outcome:
    start: Start
    pieces: int
    # None where an earlier start has the same board.
    cells: int | None
    # The pack's worked examples are asked with the first start.
    examples: int = 0
    # None if the start was not played.
    play: Play | None
    faults: tuple[Diagnostic, ...]

    def summary(self) -> str:
        facts = [f"{self.pieces} pieces"]
        if self.cells is not None:
            facts.append(f"{self.cells} cells")
        if self.examples and not self.faults:
            facts.append(counted(self.examples, "example"))
        if (play := self.play) and not self.faults:
            facts += [f"{play.steps} player turns", f"{play.events} events"]
            shares = {
                "conditional ones both ways": play.both_ways,
                "counts": play.counts,
                "scores": play.scores,
                "verdicts": play.verdicts,
            }
            facts += (f"{seen} of {of} {what}" for what, (seen, of) in shares.items() if of)
            if play.replacements:
                facts.append(counted(play.replacements, "replacement"))
            if play.mailed:
                facts.append("save and log")
        return f"{'FAILED' if self.faults else 'ok':6} {self.start.id}: {', '.join(facts)}"

    def remarks(self) -> list[str]:
        """What varies from run to run, or explains the summary."""
        if self.play is None or self.faults:
            return []
        play = self.play
        times = (
            f"load {play.load_seconds:.2f} s, slowest advance {play.slowest_advance_seconds:.2f} s"
        )
        drawn = [f"drew {counted(play.drawn, 'unit')} from the palette"] if play.drawn else []
        return [times, *drawn, *play.shortfalls]
