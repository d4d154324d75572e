import zipfile

import pytest

from builder.diagnostics import InputError
from builder.vassal.foreign import open_module
from builder.vassal.piece import Trait
from tests.support.foreign import BOARD, board, hex_grid, layer, prototype, slot, write_module


def read(tmp_path, body, **options):
    with open_module(write_module(tmp_path / "old.vmod", body, **options)) as module:
        return module


def test_an_old_build_file_and_an_unzipped_module_read_alike(tmp_path):
    zipped = read(tmp_path, slot("1/2 Inf", "a"), images={"a.gif": "red"}, build_file="buildFile")
    with zipfile.ZipFile(tmp_path / "old.vmod") as archive:
        archive.extractall(tmp_path / "folder")
    with open_module(tmp_path / "folder") as unzipped:
        for module in (zipped, unzipped):
            (only,) = module.slots
            assert (module.name, only.name, only.gpid) == ("Old", "1/2 Inf", "7")
            assert module.image_entry(only.image) == "images/a.gif"


def test_prototypes_are_expanded_even_if_they_loop(tmp_path):
    body = (
        prototype("Unit", layer("mark.png", -1), Trait("prototype;Base"))
        + prototype("Base", Trait("prototype;Unit"), Trait("mark;Side", "Red"))
        + slot("A", "", Trait("prototype;Unit"), Trait("prototype;Lost"), layer("a.png,b.png", 2))
    )
    (only,) = read(tmp_path, body).slots
    assert [trait.kind for trait in only.traits] == ["emb2", "mark", "emb2", "piece"]
    assert [(each.images, each.level, each.inherited) for each in only.layers] == [
        (("a.png", "b.png"), 1, False),
        (("mark.png",), None, True),
    ]


def test_the_first_format_of_layers(tmp_path):
    old = Trait("emb;F;Flip;;;;;3;-4;back.gif,Reduced", "-1;F")
    (only,) = read(tmp_path, slot("A", "front", old)).slots[0].layers
    assert (only.images, only.level, only.offset) == (("back.gif",), None, (3, -4))


def test_a_slot_that_cannot_be_decoded_keeps_its_label(tmp_path):
    tag = "VASSAL.build.widget.PieceSlot"
    (only,) = read(tmp_path, f'<{tag} entryName="Broken">+/null</{tag}>').slots
    assert (only.name, only.piece, only.image, only.layers) == ("Broken", None, "", ())


def test_setups_keep_their_menus(tmp_path):
    tag = "VASSAL.build.module.PredefinedSetup"
    body = (
        f'<{tag} name="Short" isMenu="true"><{tag} name="One" file="1.vsav" useFile="true"/>'
        f'</{tag}><{tag} name="Empty" file="x" useFile="false"/>'
    )
    setups = [(each.name, each.menus, each.file) for each in read(tmp_path, body).setups]
    assert setups == [("One", ("Short",), "1.vsav"), ("Empty", (), None)]


@pytest.mark.parametrize(
    ("sideways", "numbering", "expected"),
    [
        (False, 'stagger="false"', {"0101": (30, 20), "0201": (80, 50), "0302": (130, 80)}),
        (False, 'stagger="true"', {"0101": (30, 20), "0202": (80, 50)}),
        (False, 'stagger="false" vDescend="true"', {"0107": (30, 20), "0106": (30, 80)}),
        (
            True,
            'stagger="false" hType="A" hOff="25" sep="."',
            {"Z.01": (20, 30), "AA.01": (50, 80)},
        ),
        (False, 'stagger="false" first="V" hLeading="0" vOff="10"', {"112": (80, 110)}),
    ],
)
def test_hexes_are_named_as_vassal_names_them(tmp_path, sideways, numbering, expected):
    grid = hex_grid(f'dx="50" dy="60" x0="30" y0="20" sideways="{sideways}"'.lower(), numbering)
    (map_,) = read(tmp_path, board("B", "b.png", grid)).maps
    cells = dict(map_.boards[0].grid.cells((0, 0, 300, 300)))
    assert {name: cells[name] for name in expected} == expected


def test_a_zone_may_use_its_boards_grid(tmp_path):
    zone = f'<{BOARD}.mapgrid.Zone name="N" path="0,0;9,0;9,9" useParentGrid="true"/>'
    inside = f"<{BOARD}.ZonedGrid>{hex_grid('', '')}{zone}</{BOARD}.ZonedGrid>"
    (only,) = read(tmp_path, board("B", "b.png", inside)).maps[0].boards
    assert only.zones[0].grid is only.grid is not None
    assert only.zones[0].outline == ((0, 0), (9, 0), (9, 9))


def test_a_zip_without_a_build_file_is_no_module(tmp_path):
    with pytest.raises(InputError, match="no buildFile"):
        read(tmp_path, "", build_file="other.xml")
