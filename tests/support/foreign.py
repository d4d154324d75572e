"""Small modules as other people's tools write them."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

from PIL import Image

from builder.vassal.piece import Piece, Trait

BOARD = "VASSAL.build.module.map.boardPicker.board"


def piece(name, image, *traits):
    basic = Trait(f"piece;;;{image};{name}", "null;0;0;")
    return escape(Piece(None, (*traits, basic)).encode())


def layer(images, level=1, name="", follows="false"):
    return Trait(f"emb2;;2;;;2;;;2;;;;1;false;0;0;{images};;true;{name};;;{follows};;1", str(level))


def slot(name, image, *traits):
    tag = "VASSAL.build.widget.PieceSlot"
    return f'<{tag} entryName={quoteattr(name)} gpid="7">{piece(name, image, *traits)}</{tag}>'


def prototype(name, *traits):
    tag = "VASSAL.build.module.PrototypeDefinition"
    return f'<{tag} name="{name}">{piece("", "", *traits)}</{tag}>'


def hex_grid(grid, numbering):
    return (
        f"<{BOARD}.HexGrid {grid}><{BOARD}.mapgrid.HexGridNumbering {numbering}/></{BOARD}.HexGrid>"
    )


def board(name, image, inside):
    picker, tag = "VASSAL.build.module.map.BoardPicker", "VASSAL.build.module.map.boardPicker.Board"
    return (
        f'<custom.OwnMap mapName="Main"><{picker}><{tag} name="{name}" image="{image}">{inside}'
        f"</{tag}></{picker}></custom.OwnMap>"
    )


def write_module(path, body, images=(), build_file="buildFile.xml"):
    """An image is a picture, the colour of a plain counter, or the text of an SVG."""
    root = "VASSAL.build.GameModule"
    with zipfile.ZipFile(path, "w") as module:
        module.writestr(build_file, f'<{root} name="Old" version="2">{body}</{root}>')
        for name, image in dict(images).items():
            if name.endswith(".svg"):
                module.writestr(f"images/{name}", image)
                continue
            stream = io.BytesIO()
            picture = Image.new("RGB", (50, 50), image) if isinstance(image, str) else image
            picture.save(stream, "GIF" if name.endswith(".gif") else "PNG")
            module.writestr(f"images/{name}", stream.getvalue())
    return path
