"""Scenarios that are based on others. The resolver joins their lines; the rest is copied here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from builder.diagnostics import Diagnostic
from builder.files import limits
from builder.load.document import Document
from builder.load.inheriting import laid_over
from builder.load.tree import Items, Pairs
from builder.model.borrowing import ancestors_of
from builder.model.fields import Record, Text
from builder.model.index import Index
from builder.model.names import name_key, suggest_closest
from builder.model.pack import Pack
from builder.model.references import rewritten
from builder.model.scenarios import Scenario

_NOT_COPIED = (
    "format", "id", "title", "aliases", "opens_campaign",
    "sections", "events", "except", "except_events", "examples",
)  # fmt: skip


def with_inherited_keys(documents: Sequence[Document]) -> Iterator[Document]:
    """Each scenario's file as if it repeated what it takes from its base."""
    named: dict[str, Document] = {}
    for key in ("id", "title", "aliases"):
        for document in documents:
            given = document.get(key)
            for name in given if isinstance(given, Items) else [given]:
                if isinstance(name, Text):
                    named.setdefault(name_key(name), document)
    for document in documents:
        chain, fault = _chain(document, named)
        tree = chain[-1].tree
        for each in reversed(chain[:-1]):
            if isinstance(each.tree, Pairs) and isinstance(tree, Pairs):
                tree = laid_over(each.tree, tree, Scenario, _NOT_COPIED)
        whole = document.but(tree)
        if fault:
            whole.faults, whole.is_readable = [*document.faults, fault], False
        yield whole


def _chain(
    document: Document, named: dict[str, Document]
) -> tuple[list[Document], Diagnostic | None]:
    """The file, its base's and so on, and the fault at which that ends."""
    chain = [document]
    while isinstance(name := chain[-1].get("based_on"), Text):
        if (base := named.get(name_key(name))) is None:
            message, hint = (
                f'no scenario is called "{name}"',
                suggest_closest(name_key(name), named),
            )
            return chain, Diagnostic("unknown-scenario", message, name.source, hint=hint)
        if base in chain:
            message = f'"{name}" is this scenario, or is based on it'
            return chain, Diagnostic("base-loop", message, name.source)
        if len(chain) > limits.CHAIN_LENGTH:
            message = f"scenarios are based on each other more than {limits.CHAIN_LENGTH} deep"
            return chain, Diagnostic("over-limit", message, name.source)
        chain.append(base)
    return chain, None


def with_variants_included(pack: Pack) -> Pack:
    """A table, rule or question that is only for some scenarios is for those based on them too."""
    variants = [each for each in pack.scenarios if each.based_on]
    if not variants:
        return pack
    index = Index(pack)

    def widened(record: Record) -> Any:
        names = getattr(record, "scenarios", ())
        meant = [index.scenarios.get(name) for name in names]
        more = [
            each.id
            for each in (variants if names else ())
            if each not in meant and any(base in meant for base in ancestors_of(index, each))
        ]
        return record.but(scenarios=(*names, *more)) if more else record

    return replace(
        pack,
        tables=tuple(map(widened, pack.tables)),
        questions=tuple(map(widened, pack.questions)),
        rules=tuple(rewritten(each, widened) for each in pack.rules),
    )
