"""A module of stock VASSAL parts, independent of the compiler, to test the driver on."""

import io

from PIL import Image

from builder.files.archive import zip_bytes
from builder.vassal.metadata import Metadata
from builder.vassal.piece import Piece, Stack, Trait
from builder.vassal.save import Save

GREEN = (40, 160, 70)
_MODULE = Metadata("Plain", "1")
_PARTS = "VASSAL.build.module"
_GRID = f"{_PARTS}.map.boardPicker.board"


def scout(id_, state="Field;75;75;1", label="fresh"):
    name = Trait("label;76,130;Rename;10;;0,0,0;t;0;c;0;b;c;$pieceName$;Dialog;0;0;Note", label)
    return Piece(id_, (name, Trait("delete;Delete;68,130"), Trait("piece;;;;Scout", state)))


_BUILD_FILE = f"""<VASSAL.build.GameModule name="Plain" version="1" VassalVersion="3.7.26">
<{_PARTS}.BasicCommandEncoder/>
<{_PARTS}.Chatter/>
<{_PARTS}.GlobalOptions autoReport="Always" hotKeysOnClosedWindows="Always"/>
<{_PARTS}.PlayerRoster><entry>Red</entry><entry>Blue</entry></{_PARTS}.PlayerRoster>
<{_PARTS}.PredefinedSetup name="Sound" file="sound.vsav" useFile="true" isMenu="false"/>
<{_PARTS}.PredefinedSetup name="Broken" file="broken.vsav" useFile="true" isMenu="false"/>
<{_PARTS}.DiceButton name="d" text="Roll" nDice="1" nSides="1000" hotkey="82,130"
  reportFormat="rolled $result$"/>
<{_PARTS}.properties.GlobalProperties>
  <{_PARTS}.properties.GlobalProperty name="Weather" initialValue="Fog"/>
</{_PARTS}.properties.GlobalProperties>
<{_PARTS}.Map mapName="Field">
  <{_PARTS}.map.BoardPicker>
    <{_PARTS}.map.boardPicker.Board name="Field" image="field.png">
      <{_GRID}.SquareGrid dx="50" dy="50" x0="25" y0="25">
        <{_GRID}.mapgrid.SquareGridNumbering hType="A" vType="N" hOff="0" vOff="1" vLeading="0"/>
      </{_GRID}.SquareGrid>
    </{_PARTS}.map.boardPicker.Board>
  </{_PARTS}.map.BoardPicker>
  <{_PARTS}.map.StackMetrics/>
  <{_PARTS}.map.PieceMover/>
</{_PARTS}.Map>
<{_PARTS}.PieceWindow name="Pieces">
  <VASSAL.build.widget.PieceSlot entryName="Scout" gpid="1"
    >{scout(None, "null;0;0;1").encode()}</VASSAL.build.widget.PieceSlot>
</{_PARTS}.PieceWindow>
</VASSAL.build.GameModule>"""


def write_plain_module(path, extra=()):
    board = io.BytesIO()
    Image.new("RGB", (1500, 1000), GREEN).save(board, "png")
    stack = Stack("2", "Field", 75, 75, ("1",)).encode()
    broken = Piece("1", (Trait("nonsense;"), *scout("1").traits))
    entries = [
        ("buildFile.xml", _BUILD_FILE.encode()),
        ("moduledata", _MODULE.encode()),
        ("images/field.png", board.getvalue()),
        ("sound.vsav", Save.of([scout("1").encode(), stack], _MODULE).encode()),
        ("broken.vsav", Save.of([broken.encode(), stack], _MODULE).encode()),
        *extra,
    ]
    path.write_bytes(zip_bytes(entries))
    return path
