"""Real VASSAL for tests. Mark each such test with `@pytest.mark.engine`."""

import contextlib

import pytest

from builder.diagnostics import CannotRunError
from builder.vassal.engine.install import find_vassal
from builder.vassal.engine.launch import open_module


def vassal():
    """The installed VASSAL. Without one the test is skipped."""
    try:
        return find_vassal()
    except CannotRunError as error:
        pytest.skip(str(error))


@contextlib.contextmanager
def playing(module, setup=None, patience=90, **options):
    """A session on a module file. Any engine warning that the test leaves unread fails it."""
    with open_module(vassal(), module, patience=patience, **options) as session:
        if setup:
            session.load_setup(setup)
        yield session
        warnings = session.warnings()
        assert not warnings, "\n".join(warnings)


def piece_named(session, name, *properties):
    (piece,) = (piece for piece in session.pieces(*properties) if piece.name == name)
    return piece
