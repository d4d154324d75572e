"""Packs with rules of movement and combat, and positions in them."""

import shutil
from pathlib import Path

import pytest

from builder.project import open_project
from builder.resolve.field.board import field_rules
from builder.rules.field.situation import Situation, Unit
from tests.support.packs import ROOT

FIELD_PACK = Path(__file__).parents[1] / "fixtures" / "field-pack"
RECORDED_GAMES = ROOT.parent / "shared" / "recorded-games"

needs_recorded_games = pytest.mark.skipif(
    not RECORDED_GAMES.is_dir(), reason="the recorded games are not in ../shared/recorded-games"
)


def changed_pack(folder, *edits, examples=True):
    """A copy of the field pack. An edit is a file, a passage of it, and what replaces that."""
    skipped = None if examples else shutil.ignore_patterns("examples")
    shutil.copytree(FIELD_PACK, folder, dirs_exist_ok=True, ignore=skipped)
    for name, old, new in edits:
        text = (folder / name).read_text(encoding="utf-8") if old else ""
        assert old in text, f"{name} has no {old!r}"
        (folder / name).write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder


def rules_in(pack):
    index = open_project(pack).require_clean().index
    return field_rules(index, index.grid())


def situation_of(rules, **hexes):
    """Units of the field pack by id, each with its hex."""
    sides = {"r": "Red", "b": "Blue"}
    return Situation(
        rules,
        (Unit(id_, id_, sides[id_[0]], rules.map.names.index(at)) for id_, at in hexes.items()),
    )
