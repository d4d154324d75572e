"""Modules as the editor writes them, spelt out with none of the compiler's encoders."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

from PIL import Image, ImageDraw

MODULE = "VASSAL.build.module"
_PICKER = f"{MODULE}.map.boardPicker"
_PACKAGES = {
    "VASSAL.build": "GameModule",
    "VASSAL.build.widget": "PieceSlot CardSlot ListWidget",
    f"{MODULE}.map": "BoardPicker SetupStack DrawPile StackMetrics LayeredPieceCollection "
    "DeckGlobalKeyCommand",
    _PICKER: "Board",
    f"{_PICKER}.board": "HexGrid SquareGrid RegionGrid Region ZonedGrid",
    f"{_PICKER}.board.mapgrid": "HexGridNumbering ObliqueHexGridNumbering SquareGridNumbering Zone",
    f"{MODULE}.turn": "TurnTracker CounterTurnLevel ListTurnLevel",
}
RED, BLUE, PINK, GREEN = (200, 30, 30), (30, 30, 200), (250, 170, 170), (40, 160, 70)


def part(kind, *inside, **attributes):
    package = next((key for key, kinds in _PACKAGES.items() if kind in kinds.split()), MODULE)
    tag = kind if "." in kind else f"{package}.{kind}"
    spelt = "".join(f" {key}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<{tag}{spelt}>{''.join(inside)}</{tag}>\n"


def _nested(fields):
    inner = fields[-1]
    for field in fields[-2::-1]:
        inner = field + "\t" + inner.replace("\t", "\\\t")
    return inner.replace("/", "\\/")


def piece(name, image, gpid, *traits, id_="null", at="null;0;0"):
    """Each trait is a type and a state, the outermost first."""
    name = name.replace(";", "\\;")
    types, states = zip(*traits, (f"piece;;;{image};{name}", f"{at};{gpid}"), strict=True)
    return f"+/{id_}/{_nested(types)}/{_nested(states)}"


def layer(images, level, name="", follows="", offset="0;0"):
    following = f"true;{follows}" if follows else "false;"
    return f"emb2;;2;;;2;;;2;;;;1;false;{offset};{images};;true;{name};;;{following};1", str(level)


def slot(name, image, gpid, *traits, kind="PieceSlot"):
    return part(kind, escape(piece(name, image, gpid, *traits)), entryName=name, gpid=gpid)


def prototype(name, *traits):
    definition = part("PrototypeDefinition", escape(piece("", "", "", *traits)), name=name)
    return part("PrototypesContainer", definition)


def palette(*slots, tab="Units"):
    return part("PieceWindow", part("ListWidget", *slots, entryName=tab), name="Pieces")


def mask(back, by="null"):
    return f"obs;70,130;{back};Flip;I;?;player:", f"{by};"


def window(name, boards, *inside, kind="Map", **attributes):
    picker = part("BoardPicker", *boards)
    return part(kind, picker, part("StackMetrics"), *inside, mapName=name, **attributes)


def hexes(numbering="HexGridNumbering", dx=56, dy=64, x0=40, y0=32, sideways="false", **counting):
    counted = part(numbering, **{"hOff": 1, "vOff": 1, "stagger": "false"} | counting)
    return part("HexGrid", counted, dx=dx, dy=dy, x0=x0, y0=y0, sideways=sideways)


def zone(name, box, *grid, format_="$name$", **attributes):
    left, top, right, bottom = box
    path = f"{left},{top};{right},{top};{right},{bottom};{left},{bottom}"
    return part("Zone", *grid, name=name, path=path, locationFormat=format_, **attributes)


def at_start(x, y, *slots, kind="SetupStack", name="Stack", **attributes):
    return part(kind, *slots, name=name, x=x, y=y, **attributes)


def board(name, *grid, image="board.png"):
    return part("Board", *grid, name=name, image=image, reversible="true")


def setup(name, file):
    return part("PredefinedSetup", name=name, file=file, useFile="true", isMenu="false")


def zipped(entries):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return stream.getvalue()


def saved_game(*commands):
    body = "\x1b".join(("begin_save", *commands, "end_save"))
    data = "<data version='1'><name>Old</name><version>2</version></data>"
    return zipped({"savedGame": body, "moduledata": data, "savedata": data})


def picture(colour, size=(40, 40), format_="PNG"):
    stream = io.BytesIO()
    image = Image.new("RGBA" if len(colour) == 4 else "RGB", size, colour)
    # A back without any print counts as blank.
    ImageDraw.Draw(image).rectangle((10, 24, 30, 28), (0, 0, 0, *colour[3:]))
    image.save(stream, format_)
    return stream.getvalue()


def _board_picture():
    """The red of a pixel is a quarter of its x, and the green a quarter of its y."""
    image, stream = Image.new("RGB", (800, 600)), io.BytesIO()
    for x in range(0, 800, 4):
        for y in range(0, 600, 4):
            ImageDraw.Draw(image).rectangle((x, y, x + 3, y + 3), (x // 4, y // 4, 128))
    image.save(stream, "PNG")
    return stream.getvalue()


IMAGES = {
    "images/board.png": _board_picture(),
    "images/red.png": picture(RED),
    "images/blue.png": picture(BLUE),
    "images/pink.png": picture(PINK),
    "images/wide.png": picture(GREEN, (90, 30)),
    "images/clear.png": picture((0, 0, 0, 0)),
}


def module_files(*parts, files=(), build_file="buildFile.xml", name="Old"):
    usual = part("BasicCommandEncoder"), part("Chatter"), part("GlobalOptions")
    root = part("GameModule", *usual, *parts, name=name, version="2", VassalVersion="3.7.0")
    data = "<data version='1'><name>Old</name><version>2</version></data>"
    return {build_file: root, "moduledata": data, **IMAGES, **dict(files)}


def write_module(path, *parts, **options):
    path.write_bytes(zipped(module_files(*parts, **options)))
    return path
