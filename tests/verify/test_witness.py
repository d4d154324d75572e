"""Our readers, writers and geometry against files that VASSAL wrote. No engine is needed."""

import collections
import re

import pytest

from builder.art.artwork import Artwork
from builder.module.opening import opening
from builder.module.parts import GameParts
from builder.savegame import names
from builder.vassal import sequence
from builder.vassal.piece import ADD, Piece, decode_added
from builder.vassal.save import read_save
from tests.support.packs import FLAGSHIP, index_of, start_of
from tests.support.witness import LOG, ROUTE, SAVE, SCENARIO, UNIT


@pytest.fixture(scope="module")
def index():
    return index_of(FLAGSHIP)


def counters_on_the_map(added):
    """The name, position and gpid of each unit."""
    found = {}
    for piece in added:
        if isinstance(piece, Piece) and piece.id.startswith(names.Kind.UNIT):
            map_, x, y, gpid = sequence.decode(piece.traits[-1].state, ";")[:4]
            if map_ == names.MAP:
                found[piece.id] = (sequence.decode(piece.traits[-1].type, ";")[-1], x, y, gpid)
    return found


@pytest.mark.parametrize("file", [SAVE, LOG], ids=lambda file: file.suffix)
def test_we_spell_every_piece_and_stack_as_vassal_does(file):
    save = read_save(file)
    commands = [command for command in save.state() if command.startswith(ADD)]
    assert len(commands) > 19
    assert [each.encode() for each in save.added()] == commands


@pytest.mark.parametrize("file", [SAVE, LOG], ids=lambda file: file.suffix)
def test_the_files_hold_no_seat_and_no_path(file):
    save = read_save(file)
    text = "\n".join([*save.commands, *(data.decode() for _, data in save.entries)])
    assert not re.search(r"PLAYER\t|/(tmp|home|Users|root|work|opt)\b|vmod-", text)
    moves = [each for step in save.steps() for each in step if each.startswith("M/")]
    assert all(move.endswith("/") for move in moves), "a move ends with the mover's password"


def test_todays_set_up_has_the_units_where_vassal_saved_them(index):
    start = start_of(FLAGSHIP, SCENARIO)
    written = opening(GameParts(index, Artwork(index)), start, "").set_up.commands()
    saved = counters_on_the_map(read_save(SAVE).added())
    assert counters_on_the_map(map(decode_added, written)) == saved
    sides = collections.Counter(index.counter(name).side for name, *_ in saved.values())
    assert sides == {"German": 10, "Allied": 9}


def test_vassal_put_each_hex_where_we_draw_it_and_named_it_as_we_do(index):
    layout, grid = Artwork(index).layout(), index.grid()
    steps = read_save(LOG).steps()[1 : 1 + len(ROUTE)]
    for hex_, step in zip(ROUTE, steps, strict=True):
        move = next(each for each in step if each.startswith("M/unit."))
        assert tuple(map(int, move.split("/")[3:5])) == layout.centre(grid.cell(hex_))
        (report,) = (each for each in step if each.startswith("CHAT"))
        assert UNIT in report
        assert re.findall(r"[NS][EW][0-9]{4}", report)[-1] == hex_
