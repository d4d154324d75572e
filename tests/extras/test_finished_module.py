"""A module with documents, charts, facing and editor XML."""

import io
import re

import pytest
from lxml import etree
from PIL import Image

import builder
from tests.support.engine import piece_named, playing, vassal
from tests.support.finished import BUTTON, MODULE, RULES, TIRED, finished_pack
from tests.support.modules import entries


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return finished_pack(tmp_path_factory.mktemp("finished"))


@pytest.fixture(scope="module")
def module(pack):
    return builder.build_pack(pack, pack.with_suffix(".vmod"))


def part(module, kind, **attributes):
    tree = etree.fromstring(entries(module)["buildFile.xml"])
    found = (each for each in tree.iter() if each.tag.endswith(f".{kind}"))
    return next(each for each in found if attributes.items() <= dict(each.attrib).items())


def page(module, kind, **attributes):
    return entries(module)[part(module, kind, **attributes).get("fileName")].decode()


def pictures(module, text):
    names = re.findall(r'<img src="(?:\.\./images/)?([^"]+)"', text)
    return [Image.open(io.BytesIO(entries(module)[f"images/{name}"])) for name in names]


def test_the_pack_and_its_module_pass_the_check(pack, module, vmod):
    assert builder.check_pack(pack) == ()
    assert vmod("check", module, "--strict").exit_code == 0


def test_a_markdown_rulebook_has_its_lists_tables_and_pictures_and_no_raw_html(module):
    text = page(module, "HelpFile", title="Rules of play")
    for expected in ("<em>move</em>", "<li>Drag it.</li>", "<td>Woods</td>", "&lt;script&gt;"):
        assert expected in text
    assert re.findall(r'href="(.*?)"', text) == ["#combat"] and '<a name="combat">' in text
    assert [each.size for each in pictures(module, text)] == [(320, 200)]


def test_a_pdf_rulebook_is_there_once_and_the_splash_and_credits_too(pack, module):
    book = (pack / "book.pdf").read_bytes()
    assert entries(module)[part(module, "BrowserPDFFile").get("pdfFile")] == book
    assert list(entries(module).values()).count(book) == 1
    assert f"images/{part(module, 'AboutScreen').get('fileName')}" in entries(module)
    assert "The &#60;b&#62;Ford" in page(module, "HelpFile", title="Credits")


@pytest.mark.parametrize(("size", "shown"), [((1700, 2200), (433, 560)), ((1280, 160), (640, 200))])
def test_a_cover_fits_vassals_windows_and_the_charts_open_as_wide_as_a_page(tmp_path, size, shown):
    pack = finished_pack(tmp_path / "pack")
    Image.new("RGB", size, "navy").save(pack / "pictures/cover.png")
    module = builder.build_pack(pack, tmp_path / "large.vmod")
    (cover,) = pictures(module, f'<img src="{part(module, "AboutScreen").get("fileName")}"')
    assert cover.size == shown
    assert '<table width="1100">' in page(module, "HtmlChart", chartName="Morale")


def test_charts_are_tables_pictures_and_pages(module):
    morale = page(module, "HtmlChart", chartName="Morale")
    assert "<td>1-3</td><td>Routs</td>" in morale and "<i>" not in morale and "Roll once" in morale
    assert "D and R" in page(module, "HtmlChart", chartName="Combat")
    (second,) = pictures(module, page(module, "HtmlChart", chartName="Page two"))
    assert second.getpixel((9, 9)) == pytest.approx((0, 128, 0), abs=6)


def test_the_legend_shows_each_terrain_as_the_map_does(module):
    text = page(module, "HtmlChart", chartName="Map legend")
    samples = dict(
        zip(re.findall(r"middle\W+([^<]+)</td>", text), pictures(module, text), strict=True)
    )
    assert {"Clear", "Woods", "Major road", "River", "Entry area", "Trench"} <= samples.keys()
    for name, colour in (("Woods", (0xA9, 0xC7, 0x9A)), ("Marsh", (0xB5, 0xD2, 0xC8))):
        assert max(samples[name].getcolors(1 << 16))[1] == pytest.approx(colour, abs=4)


@pytest.mark.parametrize(
    ("file", "text", "code", "where"),
    [
        ("module.yaml", MODULE.replace("rules.md", "Rules.md"), "missing-file", "module.yaml:4"),
        ("module.yaml", MODULE.replace("rules.md", "../x.md"), "outside-folder", "module.yaml:4"),
        ("module.yaml", MODULE.replace("rules.md", "game.yaml"), "bad-value", "module.yaml:4"),
        ("module.yaml", MODULE.replace("page: 2", "page: 3"), "bad-image", "book.pdf"),
        ("module.yaml", MODULE.replace("[Inf]", "[Inf, Imf]"), "unknown-type", "module.yaml:12"),
        ("rules.md", RULES.replace("pictures/", ""), "missing-file", "rules.md:16"),
        ("rules.md", RULES.replace("pictures/", "https://example.org/"), "outside-folder", "md:16"),
        ("vassal/button.xml", BUTTON[:-3], "unreadable-file", "button.xml:2"),
        ("vassal/button.xml", BUTTON.replace("bell", "gong"), "missing-file", "button.xml:2"),
        ("vassal/button.xml", "<my.Code/>", "bad-editor-xml", "button.xml:1"),
        ("vassal/button.xml", "<VASSAL.build.module.map.Flare/>", "bad-editor-xml", "button.xml:1"),
        (
            "vassal/button.xml",
            '<VASSAL.build.module.Map mapName="Map"/>',
            "bad-editor-xml",
            "xml:1",
        ),
        ("vassal/tired.xml", TIRED.replace("PROP;", "mine;"), "bad-editor-xml", "tired.xml:1"),
        ("vassal/tired.xml", TIRED.replace("PROP;", "prototype;"), "bad-editor-xml", "tired.xml:1"),
        ("vassal/tired.xml", BUTTON, "bad-editor-xml", "tired.xml"),
    ],
    ids=lambda value: str(value)[-16:],
)
def test_a_fault_is_found_by_the_check_at_its_line(tmp_path, file, text, code, where):
    (found,) = builder.check_pack(finished_pack(tmp_path, {file: text}))
    assert found.code == code and str(found.source).endswith(where), found


def test_a_changed_document_or_chart_shows_in_the_diff(pack, vmod, tmp_path):
    changes = {"rules.md": RULES + "More.", "module.yaml": MODULE.replace("Routs", "Flees")}
    said = vmod("diff", pack, finished_pack(tmp_path, changes)).stdout
    assert "rules.md" in said and "Flees" in said


def test_the_carried_pack_builds_the_same_module(module, vmod, tmp_path):
    assert vmod("build", module, "-o", tmp_path / "again.vmod").exit_code == 0
    assert entries(tmp_path / "again.vmod") == entries(module)


@pytest.mark.engine
def test_facing_and_editor_xml_work_in_vassal_and_outlast_an_upgrade(pack, module, vmod, tmp_path):
    def states(session):
        guards = piece_named(session, "2/Riv Inf Bn", "Piece_Facing")
        van = piece_named(session, "1/Van Inf Bn", "Fatigue")
        return guards.properties["Piece_Facing"], van.properties["Fatigue"]

    with playing(module, "setups/crossing.vsav") as session:
        assert states(session) == ("3", "0")
        session.command(piece_named(session, "2/Riv Inf Bn").id, "Turn right")
        session.command(piece_named(session, "1/Van Inf Bn").id, "Tire")
        assert "Turn right" not in session.menu(piece_named(session, "Van Art Bn").id)
        session.press("Shout")
        assert "Noise is 42" in session.chat()[-1]
        session.save(old := tmp_path / "old.vsav")
        assert vmod("audit", old, "--pack", module).exit_code == 0
        assert vmod("upgrade", old, "-o", tmp_path / "new.vsav", "--pack", pack).exit_code == 0
        session.load(tmp_path / "new.vsav")
        assert states(session) == ("4", "1")


@pytest.mark.engine
@pytest.mark.parametrize(("flags", "status"), [((), 0), (("--editor-xml",), 1)])
def test_verify_loads_editor_xml_only_when_asked(vmod, tmp_path, flags, status):
    vassal()
    broken = """<VASSAL.build.module.DiceButton name="d" nDice="many"/>"""
    pack = finished_pack(tmp_path, {"vassal/button.xml": broken})
    result = vmod("verify", pack, "--quick", "--scenario", "crossing", *flags)
    assert result.exit_code == status, result.output
    assert ("editor XML is left out" in result.stderr) == (not flags)
