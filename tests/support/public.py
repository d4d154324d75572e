"""Modules of others, made fit to open in a test."""

import io
import zipfile

from lxml import etree
from PIL import Image

_STOCK_CLASSES = {
    "Chatter": "Chatter",
    "Mover": "map.PieceMover",
    "MenuDisplayer": "map.MenuDisplayer",
    "ForwardToKeyBuffer": "map.ForwardToKeyBuffer",
}
_BLANK_BOARD = (6900, 5400)


def without_its_classes(folder, path):
    """Zipped, with VASSAL's classes or none for its own, and a blank for a lacking board."""
    build_file = next(each for each in ("buildFile.xml", "buildFile") if (folder / each).exists())
    root = etree.parse(folder / build_file).getroot()
    for own in [
        each for each in root.iter("*") if "." in each.tag and not each.tag.startswith("VASSAL.")
    ]:
        if stock := next(
            (new for old, new in _STOCK_CLASSES.items() if own.tag.endswith(old)), None
        ):
            own.tag = f"VASSAL.build.module.{stock}"
        else:
            own.getparent().remove(own)
    with zipfile.ZipFile(path, "w") as module:
        module.writestr(build_file, etree.tostring(root, encoding="utf-8"))
        patterns = ("moduledata", "*sav", "*.html", "images/*")
        for file in sorted(
            {file for each in patterns for file in folder.glob(each) if file.is_file()}
        ):
            module.write(file, file.relative_to(folder))
        for image in set(root.xpath("//*[contains(name(), '.Board')]/@image")):
            if image and f"images/{image}" not in module.namelist():
                Image.new("1", _BLANK_BOARD).save(blank := io.BytesIO(), "PNG")
                module.writestr(f"images/{image}", blank.getvalue())
    return path
