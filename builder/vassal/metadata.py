"""`moduledata` and `savedata`: the small XML notes that say what a file belongs to."""

from dataclasses import dataclass

from lxml import etree

from builder.files.xml import parse_xml

VASSAL_VERSION = "3.7.26"


@dataclass(frozen=True, slots=True)
class Metadata:
    """A module's name and version. A save's own note has neither, only a description."""

    name: str = ""
    version: str = ""
    description: str = ""
    vassal_version: str = VASSAL_VERSION

    def encode(self) -> bytes:
        root = etree.Element("data", version="1")
        etree.SubElement(root, "version").text = self.version
        etree.SubElement(root, "VassalVersion").text = self.vassal_version
        for tag, text in (("description", self.description), ("name", self.name)):
            if text:
                etree.SubElement(root, tag).text = text
        return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def decode_metadata(data: bytes, file: object) -> Metadata:
    root = parse_xml(data, file)
    # Translations repeat an element with a `lang` attribute.
    texts = {str(child.tag): child.text or "" for child in root if child.get("lang") is None}
    return Metadata(
        *(texts.get(tag, "") for tag in ("name", "version", "description", "VassalVersion"))
    )
