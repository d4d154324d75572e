"""Who stands where."""

from tests.support.packs import FILES, edited, start_of, write_pack

OPENING = "setups/opening.yaml"


def pieces(folder, overrides=None, **options):
    start = start_of(write_pack(folder, overrides), **options)
    return start, {each.name: each for each in start.placements}


def test_a_regiment_shares_its_losses_and_says_so(tmp_path):
    _, by_name = pieces(tmp_path, edited(OPENING, "losses: 1", "losses: 3"))
    assert [by_name[f"{n}/10/1 Inf Bn"].losses for n in ("I", "II")] == [2, 1]
    assert by_name["I/10/1 Inf Bn"].notes == ("10/1 shares 3 step losses as its player chooses",)


def test_copies_of_a_generic_counter_have_ids_of_their_own(tmp_path):
    start, _ = pieces(tmp_path)
    assert [each.id for each in start.placements if each.name == "Inf BU Co"] == [
        "i-corps-inf-bu-co#w0806-1",
        "i-corps-inf-bu-co#w0806-2",
    ]


def test_the_heading_commands_its_units(tmp_path):
    start, by_name = pieces(tmp_path)
    assert (by_name["Inf BU Co"].attached, start.superiors) == ("1D", {"1D": "I Corps"})


def test_a_unit_with_its_division_lists_no_hex_but_joins_one_of_its_stacks(tmp_path):
    _, by_name = pieces(tmp_path)
    artillery = by_name["1/1 Art Bn"]
    assert (artillery.where.hex, artillery.where.tray) == (None, None)
    assert artillery.cell == by_name["1st Div HQ"].cell
    assert "i-corps-hq" not in artillery.where.anchors


def test_one_with_each_unit_leaves_the_surplus_in_a_tray(tmp_path):
    line = "{near: 10/1, within: 0, one_each: true, units: [{unit: Inf BU Co, count: 3}]}"
    start, _ = pieces(tmp_path, edited(OPENING, "{near: division, units: [1/1 Art]}", line))
    trays = [each.where.tray for each in start.placements if each.line.near]
    assert trays == [None, None, "with 10/1 Inf Rgt"]


def test_a_listed_hex_too_near_the_enemy_gives_way_to_the_nearest_legal_one(tmp_path):
    start, by_name = pieces(tmp_path, edited(OPENING, "enemy_distance: 3", "enemy_distance: 7"))
    artillery = by_name["77/7 Art Bn"]
    enemies = [each.cell for each in start.placements if each.side == "Red"]
    assert artillery.where.hex == "E0405"
    assert start.grid.distance(artillery.cell, start.grid.cell("E0405")) == 1
    assert min(start.grid.distance(artillery.cell, cell) for cell in enemies) == 7


def test_a_road_needs_terrain_so_its_units_wait_in_a_tray(tmp_path):
    _, by_name = pieces(tmp_path, edited(OPENING, "at: W0305", "along: [W0101, W0305]"))
    assert (by_name["I Corps HQ"].cell, by_name["I Corps HQ"].where.tray) == (
        None,
        "along W0101 - W0305",
    )


def test_a_zone_spreads_its_units(tmp_path):
    start, _ = pieces(tmp_path, edited(OPENING, "at: W0806", "areas: [A]"))
    hexes = {start.grid.name(each.cell) for each in start.placements if each.name == "Inf BU Co"}
    assert hexes == {"W0105", "W0106"}


def test_a_counter_listed_twice_is_placed_once_unless_repeats_are_kept(tmp_path):
    twice = edited(OPENING, "[I Corps HQ]", "[I Corps HQ, 1st Div HQ]")
    for keep, hexes in ((False, ["W0305"]), (True, ["W0305", "W0505"])):
        start, _ = pieces(tmp_path, twice, keep_repeats=keep)
        assert [each.where.hex for each in start.placements if each.name == "1st Div HQ"] == hexes


def test_two_manifests_that_print_the_same_lines_double_nothing(tmp_path):
    alone, _ = pieces(tmp_path, keep_repeats=True)
    both = edited("scenarios/1.yaml", "[opening]", "[opening, again]")
    both["setups/again.yaml"] = FILES[OPENING].replace("id: opening", "id: again")
    start, _ = pieces(tmp_path, both, keep_repeats=True)
    assert (start.placements, start.markers) == (alone.placements, alone.markers)


def test_a_scenario_borrows_headings_and_leaves_units_out(tmp_path):
    use = "[{use: opening, formations: [I Corps], except: [{formation: 10/1}, Ldr Marsh]}]"
    _, by_name = pieces(tmp_path, edited("scenarios/1.yaml", "[opening]", use))
    assert set(by_name) == {"I Corps HQ", "1st Div HQ", "Inf BU Co", "1/1 Art Bn"}
