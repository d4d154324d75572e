"""Scenarios share manifests and schedules, so each of those is worked out once."""

import functools
import weakref
from collections.abc import Callable
from typing import TypeVar

from builder.model.index import Index

Subject = TypeVar("Subject")
Result = TypeVar("Result")


def once_per_pack(work: Callable[[Index, Subject], Result]) -> Callable[[Index, Subject], Result]:
    results: weakref.WeakKeyDictionary[Index, dict[int, tuple[Subject, Result]]]
    results = weakref.WeakKeyDictionary()

    @functools.wraps(work)
    def remembering(index: Index, subject: Subject) -> Result:
        known = results.setdefault(index, {})
        if id(subject) not in known:
            # Holding the subject keeps its id from passing to another object.
            known[id(subject)] = subject, work(index, subject)
        return known[id(subject)][1]

    return remembering
