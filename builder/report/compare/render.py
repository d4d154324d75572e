"""A list of changes as text, Markdown or JSON."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from typing import Any

from builder.report.compare.change import Change, Topic
from builder.report.markup import markdown_text

_HEADINGS: dict[Topic, str] = {
    "counter": "Counters",
    "setup": "Set-ups",
    "event": "Events",
    "scenario": "Scenarios",
    "game": "The game",
}


def changes_json(changes: Sequence[Change]) -> dict[str, Any]:
    return {
        "changes": [asdict(change) for change in changes],
        "scenarios": _affected(changes),
        "running_games": any(change.running_games for change in changes),
    }


def changes_text(changes: Sequence[Change]) -> str:
    return "\n".join(_lines(changes, "{}", "  {}", lambda text: " ".join(text.split())))


def changes_markdown(changes: Sequence[Change]) -> str:
    return "\n".join(_lines(changes, "### {}\n", "- {}", markdown_text))


def _affected(changes: Sequence[Change]) -> list[str]:
    return sorted({start for change in changes for start in change.scenarios})


def _lines(
    changes: Sequence[Change], heading: str, item: str, escape: Callable[[str], str]
) -> Iterator[str]:
    if not changes:
        yield "No changes."
        return
    for inherited, (topic, title) in itertools.product((False, True), _HEADINGS.items()):
        if found := [
            each for each in changes if (each.inherited, each.topic) == (inherited, topic)
        ]:
            yield heading.format(f"{title}, from the base pack" if inherited else title)
            for change in found:
                rule = f"§{change.rule}: " if change.rule else ""
                lists_starts = change.scenarios and topic != "game"
                starts = f" (in {', '.join(change.scenarios)})" if lists_starts else ""
                yield item.format(escape(f"{rule}{change.text}{starts}"))
            yield ""
    yield escape(f"Starts affected: {', '.join(_affected(changes)) or 'none'}.")
    if any(change.running_games for change in changes):
        yield "Running games are touched: carry them over with `vmod upgrade`."
    else:
        yield "Running games are not touched: these changes apply to new games only."
