import pytest

from builder.diagnostics import InputError
from builder.files.xml import parse_xml


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_is_read_in_any_unicode_encoding(encoding):
    root = parse_xml('<a b="Bär &amp; Co">\r\n<!-- c --></a>'.encode(encoding), "a.xml")
    assert (root.get("b"), len(root)) == ("Bär & Co", 0)


def test_entities_are_refused(tmp_path):
    (tmp_path / "private").write_text("mine")
    for entity in ('"inner"', f'SYSTEM "{(tmp_path / "private").as_uri()}"'):
        with pytest.raises(InputError, match="document type"):
            parse_xml(f"<!DOCTYPE a [<!ENTITY e {entity}>]><a>&e;</a>".encode(), "a.xml")


def test_damage_is_reported_with_its_line():
    with pytest.raises(InputError, match="damaged") as raised:
        parse_xml(b"<a>\n<b></a>", "a.xml")
    assert raised.value.diagnostics[0].source.line == 2


def test_a_flood_of_tiny_tags_is_refused_before_it_fills_the_memory():
    with pytest.raises(InputError, match="limit of 2,000,000 tags"):
        parse_xml(b"<a>" + b"<b/>" * 2_000_000 + b"</a>", "buildFile.xml")
