"""XML from strangers: parsed without entities, a DTD or the network."""

from lxml import etree

from builder.diagnostics import InputError
from builder.files import limits

Element = etree._Element


def parse_xml(data: bytes, file: object) -> Element:
    """The document's root element, without comments and processing instructions."""
    # A tag of four bytes takes some thirty times that in memory.
    if data.count(b"<") > limits.XML_TAGS:
        message = f"the XML has more than the limit of {limits.XML_TAGS:,} tags"
        raise InputError.at(file, "over-limit", message)
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        load_dtd=False,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        message = f"the XML is damaged: {error.msg}"
        raise InputError.at(file, "unreadable-file", message, line=error.lineno or 0) from error
    # libxml2 expands a document's own entities inside attributes whatever it is told.
    if root.getroottree().docinfo.internalDTD is not None:
        message = "the XML declares a document type, and entities are never resolved"
        raise InputError.at(file, "unreadable-file", message, hint="remove its DOCTYPE")
    return root


def line_of(element: Element) -> int:
    line: object = element.sourceline
    return line if isinstance(line, int) else 0
