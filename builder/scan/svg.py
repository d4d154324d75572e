"""An SVG image as pixels, at the size that VASSAL gives it. It can load only its neighbours."""

import base64
import re
from collections.abc import Callable

from lxml import etree
from PIL import Image

from builder.diagnostics import InputError
from builder.files import limits
from builder.files.xml import Element
from builder.scan.images import decode_image, png_bytes, require_size
from builder.scan.svg_process import RenderError, png_of
from builder.scan.svg_shapes import take_in_shapes

_DPI = 96
_PIXELS = {"": 1, "px": 1, "in": _DPI, "cm": _DPI / 2.54, "mm": _DPI / 25.4}
_PIXELS |= {"pt": _DPI / 72, "pc": _DPI / 6}
_NUMBER = r"[+-]?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]{1,2})?"
_EMBEDDED = re.compile(r"data:[^,]*;base64,(.*)", re.DOTALL)

# Gives the file that lies beside the SVG under that name, if there is one.
Neighbours = Callable[[str], bytes | None]


def svg_size(data: bytes, file: str) -> tuple[int, int]:
    return _size(_parse(data, file), file)


def render_svg(data: bytes, file: str, neighbours: Neighbours, zoom: float = 1) -> Image.Image:
    def document(name: str) -> Element | None:
        other = neighbours(name) if _is_svg(name) else None
        return None if other is None else _parse(other, name)

    root = _parse(data, file)
    width, height = _size(root, file)
    if zoom != 1:
        root.set("viewBox", root.get("viewBox") or f"0 0 {width} {height}")
        width, height = round(zoom * width), round(zoom * height)
    require_size(file, width, height)
    root.attrib.update({"width": str(width), "height": str(height)})
    take_in_shapes(root, document)
    for element in root.iter():
        for key, target in list(element.attrib.items()):
            if etree.QName(key).localname == "href":
                element.set(key, _closed(element, str(target).strip(), file, neighbours))
    try:
        return decode_image(png_of(etree.tostring(root, encoding="utf-8"), _DPI), file)
    except RenderError as error:
        raise InputError.at(file, "bad-image", f"cannot draw the SVG: {error}") from error


def _parse(data: bytes, file: str) -> Element:
    """Drawing programs write a DOCTYPE with entities of their own, so those alone are resolved."""
    if data.count(b"<") > limits.XML_TAGS:
        message = f"the SVG has more than the limit of {limits.XML_TAGS:,} tags"
        raise InputError.at(file, "over-limit", message)
    parser = etree.XMLParser(
        resolve_entities="internal",  # type: ignore[arg-type]
        no_network=True,
        load_dtd=False,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise InputError.at(file, "bad-image", f"the SVG is damaged: {error.msg}") from error


def _size(root: Element, file: str) -> tuple[int, int]:
    """A side that is not given is the view box's, or else as long as the other."""
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    box = [float(each) for each in re.findall(_NUMBER, root.get("viewBox", ""))]
    spare = box[2:] if len(box) == 4 else (height, width)
    size = int((width or spare[0]) + 0.5), int((height or spare[1]) + 0.5)
    if min(size) < 1:
        raise InputError.at(file, "bad-image", "the SVG gives no size")
    return size


def _length(text: str) -> float:
    """In pixels; 0 if it is relative."""
    match = re.fullmatch(rf"({_NUMBER})\s*([a-z]*)", text.strip())
    return float(match[1]) * _PIXELS.get(match[2], 0) if match else 0


def _closed(element: Element, target: str, file: str, neighbours: Neighbours) -> str:
    """The reference as a part of this SVG, or as a PNG of our own making within it."""
    tag = etree.QName(element).localname
    if tag == "a" or not target:
        return ""
    if tag != "image" and re.fullmatch(r"#[^/\\]*", target):
        return target
    picture = None
    if tag in ("image", "feImage"):
        embedded = _EMBEDDED.fullmatch(target)
        picture = _embedded(embedded[1], file) if embedded else _picture(target, neighbours)
    if picture is None:
        message = f'the SVG draws on "{target[:60]}", which is not read'
        raise InputError.at(file, "bad-image", message)
    return "data:image/png;base64," + base64.b64encode(png_bytes(picture)).decode()


def _picture(name: str, neighbours: Neighbours) -> Image.Image | None:
    """An SVG that is shown as a picture may show no further one, so none can contain itself."""
    if (data := neighbours(name)) is None:
        return None
    if not _is_svg(name):
        return decode_image(data, name)
    return render_svg(data, name, lambda other: None if _is_svg(other) else neighbours(other))


def _is_svg(name: str) -> bool:
    return name.lower().endswith(".svg")


def _embedded(text: str, file: str) -> Image.Image:
    try:
        return decode_image(base64.b64decode(text), file)
    except ValueError as error:
        raise InputError.at(file, "bad-image", "a picture within the SVG is damaged") from error
