import pytest
from PIL import Image

from builder.art.artwork import Artwork
from tests.support.packs import edited, index_of, write_pack
from tests.support.pictures import opened
from tests.support.preview import EXTRAS, MISSPELT, data_in


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_pack(tmp_path / "my pack", EXTRAS)


def remarks(data, scenario):
    """For each kind: the source, the counters pointed at, and the hexes."""
    start = next(each for each in data["scenarios"] if each["id"] == scenario)
    names = {(x, y): name for name, x, y in data["boards"]["map"]["cells"]}
    return [
        (
            data["remarks"][each["remark"]]["kind"],
            data["quotes"][data["remarks"][each["remark"]]["source"]][0],
            [
                data["units"][start["pieces"][number]["unit"]]["name"]
                for number in each.get("pieces", ())
            ],
            [names[tuple(at)] for at in [*each.get("at", ()), each.get("printed")] if at],
        )
        for each in start["remarks"]
        if data["remarks"][each["remark"]]["kind"] != "warning"
    ]


def test_the_page_is_one_file_that_is_the_same_wherever_the_pack_lies(vmod, pack, tmp_path):
    result = vmod("preview", "--pack", pack)
    page = tmp_path / result.stdout.strip()
    assert (result.exit_code, page) == (0, tmp_path / "output" / "ford.html")
    assert list(page.parent.iterdir()) == [page]
    vmod("preview", "--pack", pack.rename("moved"), "-o", "again.html")
    assert (tmp_path / "again.html").read_bytes() == page.read_bytes()


def test_a_scenario_can_be_previewed_alone(vmod, pack, tmp_path):
    vmod("preview", "dawn", "--pack", pack)
    assert [each["id"] for each in data_in(tmp_path / "output/ford-1.html")["scenarios"]] == ["1"]


def test_errata_and_questions_point_at_their_pieces_in_their_scenarios_only(vmod, pack, tmp_path):
    vmod("preview", "--pack", pack, "-o", "page.html")
    data = data_in(tmp_path / "page.html")
    assert remarks(data, "1") == [
        ("erratum", "errata.yaml:7", ["7th Div HQ"], ["E0505"]),
        ("erratum", "errata.yaml:11", ["1/70/7 Inf Bn"], []),
    ]
    assert remarks(data, "2") == [("question", "errata.yaml:13", [], [])]


def test_as_printed_the_errata_point_at_the_misprints_in_a_page_of_its_own(vmod, pack, tmp_path):
    vmod("preview", "--pack", pack, "--as-printed")
    data = data_in(tmp_path / "output/ford-as-printed.html")
    assert remarks(data, "1") == [
        ("erratum", "errata.yaml:7", ["7th Div HQ"], ["E0707"]),
        ("erratum", "errata.yaml:11", ["1/70/7 Inf Bn"], []),
    ]
    assert "E0707" not in {piece.get("place") for piece in data["scenarios"][0]["pieces"]}


def test_a_pack_with_errors_gets_its_page_with_the_error_on_its_hex(vmod, pack, tmp_path):
    result = vmod("preview", "--pack", write_pack(pack, EXTRAS | MISSPELT), "-o", "page.html")
    assert result.exit_code == 1
    assert "unknown-unit" in result.stderr
    assert remarks(data_in(tmp_path / "page.html"), "1")[0] == (
        "error",
        "setups/opening.yaml:8",
        [],
        ["W0305"],
    )


@pytest.mark.parametrize(
    "change",
    [
        edited("scenarios/1.yaml", "first_turn: Jun 1 AM", "first_turn: Never"),
        edited("setups/opening.yaml", "at: W0505", "at: W9999"),
        edited("setups/opening.yaml", "W0505, W0605", "W0505, nowhere"),
        edited("units/red.yaml", "nation: Redland", "nation: Nowhere"),
        edited("units/red.yaml", "formations:", "formations: ["),
        edited("game.yaml", "same_as: W1101", "same_as: X"),
        edited("reinforcements.yaml", "when: alarm", "when: nothing"),
    ],
)
def test_no_mistake_keeps_the_rest_from_being_shown(vmod, pack, tmp_path, change):
    write_pack(pack, change)
    for name, *options in (("page.html",), ("set-up.png", "1", "--png")):
        assert vmod("preview", "--pack", pack, "-o", name, *options).exit_code == 1
        assert (tmp_path / name).stat().st_size > 10_000


@pytest.mark.parametrize("command", ["preview", "show"])
def test_a_scenario_whose_file_has_a_slip_gets_that_slip_for_an_answer(vmod, pack, command):
    write_pack(pack, edited("scenarios/1.yaml", "[opening]", "[opening"))
    result = vmod(command, "1", "--pack", pack)
    assert result.exit_code == 1 and "1.yaml:9:" in result.stderr


def test_an_unreadable_game_leaves_the_old_page(vmod, pack, tmp_path):
    (tmp_path / "page.html").write_text("old")
    (pack / "game.yaml").write_text("[")
    assert vmod("preview", "--pack", pack, "-o", "page.html").exit_code == 1
    assert (tmp_path / "page.html").read_text() == "old"


def test_the_picture_shows_the_play_area_with_each_counter_on_its_hex(vmod, pack, tmp_path):
    assert vmod("preview", "2", "--pack", pack, "--png").exit_code == 0
    image, index = Image.open(tmp_path / "output/ford-2.png"), index_of(pack)
    art = Artwork(index)
    layout = art.layout()
    left, top, right, bottom = layout.bounds(layout.grid.sheets[1].cells(), layout.margin)
    assert image.width == right - left < layout.width

    def shows(name, at):
        x, y = layout.centre(layout.grid.cell(at))
        x, y = x - left, y - top + image.height - (bottom - top)
        face = opened(art.faces(index.counter(name))[0]).convert("RGB").crop((6, 6, 54, 54))
        return image.crop((x - 24, y - 24, x + 24, y + 24)).tobytes() == face.tobytes()

    assert shows("7th Div HQ", "E0909")
    assert not shows("77/7 Art", "E0808")


def test_the_owners_art_takes_the_place_of_drawn_art(vmod, pack, tmp_path):
    art, pink = tmp_path / "art", (250, 10, 200)
    art.mkdir()
    Image.new("RGB", (150, 150), pink).save(art / "hq.png")
    (art / "counters.csv").write_text("cell,unit,front,back\n1,7th Div HQ,hq.png,\n")
    for name, options in (("drawn.png", ()), ("owned.png", ("--art", art))):
        assert vmod("preview", "2", "--pack", pack, "--png", "-o", name, *options).exit_code == 0
        colours = {colour: count for count, colour in Image.open(name).getcolors(1 << 24)}
        assert (colours.get(pink, 0) > 3000) == bool(options)


def test_the_picture_turns_a_piece_to_the_right_as_its_line_says(vmod, pack):
    module = {"module.yaml": "format: 1\nfacing: [{types: [HQ], directions: 4}]\n"}
    write_pack(
        pack, module | edited("setups/opening.yaml", "{at: W0305,", "{at: W0305, facing: 1,")
    )
    assert vmod("preview", "1", "--pack", pack, "--png", "-o", "a.png").exit_code == 0
    index = index_of(pack)
    face = opened(Artwork(index).faces(index.counter("I Corps HQ"))[0]).convert("RGB")
    middle, shown = face.crop((6, 6, 54, 54)), Image.open("a.png").tobytes()

    def shows(image):
        return all(image.crop((0, y, 48, y + 1)).tobytes() in shown for y in range(48))

    assert shows(middle.transpose(Image.Transpose.ROTATE_270)) and not shows(middle)


@pytest.mark.parametrize(("arguments", "advice"), [(["--png"], "one scenario"), (["dwan"], "dawn")])
def test_a_wrong_call_says_what_to_do(vmod, pack, arguments, advice):
    result = vmod("preview", "--pack", pack, *arguments)
    assert result.exit_code == 2
    assert advice in result.stderr
