"""The compiler knows no game: the words of the bundled packs do not occur in its source."""

import re
from typing import get_args

import pytest

from builder.load.folder import bundled_packs
from builder.model.game import Symbol
from builder.model.names import slug
from tests.support.bundled import bundled_project
from tests.support.packs import ROOT

# Words with another meaning too: a package, Java's locale, and the NATO symbols of any game.
COMMON = {"starter", "us", "hq", *get_args(Symbol)}
# Each check documents itself with lines of an invented game, whose counters use these.
IN_EXAMPLES = {"Inf", "Art"}


def words_of(game):
    things = (*game.sides, *game.nations, *game.unit_types)
    words = (game.id, game.title, *(each.id for each in things), *(p.name for p in game.places))
    return {word for word in words if slug(word) not in COMMON}


@pytest.mark.parametrize("pack", bundled_packs())
def test_no_source_file_names_a_game_or_its_sides_places_or_unit_types(pack):
    words = words_of(bundled_project(pack).index.game)
    pattern = re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, sorted(words)))})(?![\w-])")
    found = {
        f"{path.relative_to(ROOT)}: {word}"
        for path in (*(ROOT / "builder").rglob("*"), *(ROOT / "runtime").rglob("*"))
        if path.suffix in {".py", ".js", ".css", ".html", ".bsh", ".java"}
        for word in pattern.findall(path.read_text(encoding="utf-8"))
        if not (path.parent.name == "checks" and word in IN_EXAMPLES)
    }
    assert not found
