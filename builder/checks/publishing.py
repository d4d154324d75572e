"""What VASSAL's library of modules asks of one that is published there."""

import re
from collections.abc import Iterator

from builder.checks.check import Fault, note
from builder.checks.survey import Survey
from builder.model.fields import source_of

_NUMBER = "(0|[1-9][0-9]*)"
_VERSION = re.compile(rf"{_NUMBER}\.{_NUMBER}\.{_NUMBER}(-[0-9A-Za-z.-]+)?(\+[0-9A-Za-z.-]+)?")


@note("""
    @@ game
    - version: "1.2"
    + version: "1.2.0"
""")
def version_form(survey: Survey) -> Iterator[Fault]:
    """The game's `version` is not three numbers, which VASSAL's library of modules demands."""
    game = survey.pack.game
    if (
        not _VERSION.fullmatch(game.version)
        and source_of(game.version).file not in survey.pack.inherited
    ):
        version = game.version.partition("+")[0]
        message = f'VASSAL\'s library takes no module of version "{version}"'
        hint = "before you publish it there, give three numbers, such as 1.2.0"
        yield Fault(source_of(game.version, game.source), version, message, hint)
