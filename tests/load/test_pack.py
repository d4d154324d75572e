"""Reading a folder."""

import pytest

from builder.diagnostics import CannotRunError, InputError
from builder.load.finding import find_pack
from builder.load.pack import load_pack
from tests.support.packs import FILES, FLAGSHIP, edited, index_of, write_pack


def codes(folder):
    return [each.code for each in load_pack(folder)[1]]


def test_a_pack_is_a_folder_a_bundled_name_or_the_one_at_hand(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_pack(None) == find_pack("wacht-am-rhein") == FLAGSHIP
    monkeypatch.chdir(write_pack(tmp_path / "Gué d'été"))
    assert find_pack(None).resolve() == tmp_path / "Gué d'été"
    with pytest.raises(CannotRunError, match='did you mean "wacht-am-rhein"'):
        find_pack("wacht-am-rhine")
    with pytest.raises(InputError, match=r"needs a game\.yaml"):
        find_pack(tmp_path)


def test_names_that_differ_only_in_case_are_caught(tmp_path):
    write_pack(tmp_path, {"units/Red.yaml": FILES["units/red.yaml"]})
    if len(list((tmp_path / "units").iterdir())) == 2:
        pytest.skip("this file system cannot hold both names")
    assert codes(tmp_path) == ["file-name-clash"]


def test_a_misspelt_folder_is_not_passed_over_in_silence(tmp_path):
    write_pack(tmp_path, {"scenario/2.yaml": "format: 1", ".pre-commit-config.yaml": "repos: []"})
    assert codes(tmp_path) == ["unread-file"]


def test_a_link_out_of_the_pack_is_not_followed(tmp_path):
    pack = write_pack(tmp_path / "pack")
    (tmp_path / "private.yaml").write_text("hidden: word")
    (pack / "errata.yaml").symlink_to(tmp_path / "private.yaml")
    assert codes(pack) == ["outside-folder"]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("1901-06-03", "1901-06-31", "bad-value"),
        ("1901-06-03", "1900-06-03", "bad-value"),
        ("1901-06-03", "9901-06-03", "over-limit"),
        ("last: 10}", "last: 99999}", "over-limit"),
        ("{first: 1, last: 10}", "{first: 10, last: 1}", "bad-value"),
    ],
)
def test_an_unusable_game_gives_no_pack(tmp_path, old, new, code):
    pack, faults = load_pack(write_pack(tmp_path, edited("game.yaml", old, new)))
    assert (pack, [each.code for each in faults]) == (None, [code])


def test_ids_do_not_depend_on_what_else_is_in_the_pack(tmp_path):
    def ids(overrides):
        index = index_of(write_pack(tmp_path, overrides))
        return {each.id for each in (*index.counters, *index.pack.schedules[0].events)}

    more = edited("units/red.yaml", "    units:\n", "    units:\n      - {name: 5/5 Tk Bn}\n")
    more |= edited("reinforcements.yaml", "events:\n", "events:\n  - {units: [5/5 Tk Bn]}\n")
    assert ids(more) - ids({}) == {"5-5-tk-bn", "master-arrive-5-5-tk-bn"}
    assert ids({}) < ids(more)


def test_naming_an_unnamed_counter_takes_its_place(tmp_path):
    named = "unnamed: 2, units: [{id: 8b-unnamed-1, name: 1/8 Inf Bn}]"
    index = index_of(write_pack(tmp_path, edited("units/blue.yaml", "unnamed: 2", named)))
    members = index.members(index.formations.get("8B"))
    assert [(each.id, each.name) for each in members] == [
        ("8b-unnamed-1", "1/8 Inf Bn"),
        ("8b-unnamed-2", "8th Rgt unnamed 2"),
    ]


def test_names_and_turns_are_found_as_people_type_them(tmp_path):
    index = index_of(write_pack(tmp_path))
    for name in ("1/1 Art Bn", "1 / 1  art bn.", "1/1\u00a0Art", "1st Art", "1-1-art-bn"):
        assert index.counter(name).name == "1/1 Art Bn"
    for name in ("Jun 2 AM", "2 June am", "02nd jun. AM GT", "GT 4"):
        assert index.turn(name).name == "Jun 2 AM"
    assert index.counter("1/1") is None
    assert index.turn("Jun 2") is None
