"""What to say when a spreadsheet names a counter that the pack cannot single out."""

from builder.diagnostics import Diagnostic, Source
from builder.files.spreadsheet import looks_like_date
from builder.model.index import Index
from builder.model.names import plain, suggest_closest


def unknown_counter(index: Index, name: str, source: Source) -> Diagnostic:
    if several := index.counters_named(name):
        hint = "give its id: " + " or ".join(f'"{counter.id}"' for counter in several)
        message = f'{len(several)} counters are called "{name}"'
        return Diagnostic("ambiguous-unit", message, source, hint=hint)
    message = f'no counter is called "{plain(name)}"' if name else "this row names no unit"
    if looks_like_date(name):
        hint = "the spreadsheet has made a date of it; format the column as Text"
        return Diagnostic("unknown-unit", message, source, hint=hint)
    closest = suggest_closest(name, (counter.name for counter in index.counters))
    return Diagnostic("unknown-unit", message, source, hint=closest)
