import json
import subprocess

import pytest

from tests.support.card_game import card_game
from tests.support.packs import FILES, edited, write_pack

OPENING, MASTER, SCENARIO = "setups/opening.yaml", "reinforcements.yaml", "scenarios/1.yaml"
MOVED = edited(OPENING, "W0305", "W0406")


@pytest.fixture
def diff(vmod, tmp_path):
    def run(overrides, *options, old=None):
        packs = write_pack(tmp_path / "old", old), write_pack(tmp_path / "new", overrides)
        result = vmod("diff", *packs, *(options or ("--format", "json")))
        assert result.exit_code == 0, result.output
        return result.stdout if options else json.loads(result.stdout)

    return run


@pytest.mark.parametrize(
    ("overrides", "text", "running"),
    [
        (MOVED, "I Corps HQ moves from W0305 to W0406", False),
        (
            edited(OPENING, "losses: 2", "losses: 1"),
            "1/70/7 Inf Bn is set up with losses 1, not 2",
            False,
        ),
        (
            edited(OPENING, "count: 2}]", "count: 4}]"),
            "2 x Inf BU Co is now set up at W0806",
            False,
        ),
        (
            edited(MASTER, "Jun 2 AM, areas", "Jun 2 Night, areas"),
            "11/1 Inf Rgt arrives two turns later: Jun 2 Night, not Jun 2 AM",
            True,
        ),
        (edited(MASTER, "at: W0105", "at: W0106"), "9/1 Tk Bn arrives at W0106, not W0105", True),
        (
            edited(MASTER, "Jun 2 AM, kind: remind", "Jun 1 AM, kind: remind"),
            'the reminder "Roll for the weather" comes three turns earlier: '
            "Jun 1 AM, only AM, not Jun 2 AM, only AM",
            True,
        ),
        (
            edited(
                "units/red.yaml", "name: 9/1 Tk Bn", "id: 9-1-tk-bn, aliases: [9/1 Tk], name: X"
            ),
            "9/1 Tk Bn is now called X",
            True,
        ),
        (
            edited(SCENARIO, "W0505, E0505", "W0505"),
            "victory hexes: drops E0505 (2 for any side)",
            True,
        ),
        (edited(SCENARIO, '"4"', '"5"'), 'First Light, stocks, ammo, value: "4" becomes "5"', True),
        (
            edited("tables.yaml", "title: Weather", "title: Sky"),
            "tables, weather, title: Weather becomes Sky",
            True,
        ),
    ],
)
def test_a_change_is_told_in_the_terms_of_the_game(diff, overrides, text, running):
    report = diff(overrides)
    assert [(each["text"], each["scenarios"]) for each in report["changes"]] == [(text, ["1"])]
    assert report["running_games"] is running


def test_reformatting_is_no_change(diff):
    head, first, second, *rest = FILES[MASTER].split("\n  - {turn:")
    retyped = {
        MASTER: "\n  - {turn:".join([head, second, first, *rest]).replace("Jun 1 PM", "1 june pm"),
        OPENING: FILES[OPENING].replace("W0305", "w 0305").replace("1/1 Art", "1st Art Bn."),
        SCENARIO: None,
        "scenarios/renamed.yml": FILES[SCENARIO].replace("Jun 1 AM", "GT 1") + "# a comment\n",
    }
    assert diff(retyped) == {"changes": [], "scenarios": [], "running_games": False}


def test_one_change_lists_every_start_that_it_affects(diff):
    second = {"scenarios/2.yaml": FILES[SCENARIO].replace('"1"', '"2"')}
    text = diff(MOVED | second, "--format", "text", old=second)
    assert "§2.0: I Corps HQ moves from W0305 to W0406 (in 1, 2)" in text
    assert "Running games are not touched" in text


def test_markdown_keeps_names_as_text(diff):
    renamed = "id: 9-1-tk-bn, aliases: [9/1 Tk], name: '<b>*X*</b>'"
    text = diff(edited("units/red.yaml", "name: 9/1 Tk Bn", renamed), "--format", "markdown")
    assert text.startswith("### Counters")
    assert "<b>" not in text
    assert "*X*" not in text


def test_a_pack_is_compared_with_itself_as_printed(vmod, tmp_path):
    errata = """
        format: 1
        errata:
          - {id: a, action: move, in: [opening], old: W0305, new: W0406, status: official,
             reason: x}
    """
    result = vmod("diff", write_pack(tmp_path, {"errata.yaml": errata}), "--as-printed")
    assert "I Corps HQ moves from W0305 to W0406" in result.stdout


def test_git_revisions_are_read_without_touching_the_work_tree(vmod, tmp_path, monkeypatch):
    def commit(overrides):
        write_pack(tmp_path / "packs" / "gué", overrides)
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        for arguments in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "x"]):
            subprocess.run(["git", *arguments], cwd=tmp_path, check=True)

    commit({})
    commit(MOVED)
    monkeypatch.chdir(tmp_path)
    for versions in (
        ["HEAD~1", "HEAD", "--pack", "packs/gué"],
        ["HEAD~1", "packs/gué"],
        ["HEAD~1:packs/gué", "HEAD:packs/gué"],
    ):
        assert "moves from W0305 to W0406" in vmod("diff", *versions).stdout
    monkeypatch.chdir(tmp_path / "packs" / "gué")
    assert "moves from W0305 to W0406" in vmod("diff", "HEAD~1").stdout
    assert vmod("diff", "no-such-tag").exit_code == 2


def test_formations_of_one_name_are_told_apart_by_id(diff):
    renamed = {name: text.replace("8B", "8R") for name, text in FILES.items()}
    for files in (old := dict(FILES), renamed):
        files["units/blue.yaml"] = files["units/blue.yaml"].replace(
            "unnamed: 2", "units: [{name: 1/8 Inf Bn}, {name: 2/8 Inf Bn}]"
        )
    assert "1/8 Inf Bn belongs to 8R, not 8B" in diff(renamed, "--format", "text", old=old)


@pytest.mark.parametrize(
    ("old", "new", "text"),
    [
        ("{marker: Raid}, {marker: Fog}", "{marker: Fog}, {marker: Raid}", "in another order"),
        ("{deck: draw,", "{deck: cup,", "moves from Draw pile to Cup"),
        (", face_down: true", "", "from Display: 0402 (face down) to Display: 0402"),
    ],
)
def test_a_change_among_the_cards_is_named(diff, old, new, text):
    changes = diff(card_game((OPENING, old, new)), old=card_game())["changes"]
    assert any(text in each["text"] for each in changes), changes


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (MASTER, "Jun 1 PM,", "Jun 1 PM, text: No attack,", 'arrives with text "No attack"'),
        (MASTER, "Jun 1 PM,", 'Jun 1 PM, rule: "3.1",', "arrives with rule 3.1, not 3.0"),
        (MASTER, "Jun 1 PM,", "Jun 1 PM, table: weather,", "arrives with table weather"),
        (MASTER, "kind: remind,", "kind: remind, side: Blue,", "side: adds Blue"),
        (MASTER, "kind: remind,", "kind: remind, note: Twice,", "note: adds Twice"),
        (OPENING, "W0305,", "W0305, note: Asleep,", 'set up with note "Asleep"'),
        (OPENING, "W0305,", "W0305, offset: {x: 9},", "set up with offset 9,0"),
        (OPENING, "place: Millbrook", "place: Mill", 'label "Mill", not "Millbrook"'),
        (OPENING, "    under: I Corps\n", "", "1st Div, superior: drops I Corps"),
        (SCENARIO, "points: 2", 'points: 2, rule: "4.1"', "rule: 4.0 becomes 4.1"),
        ("game.yaml", "[W0505]", "[W0505], inferred: A guess", "inferred: adds A guess"),
    ],
)
def test_what_players_only_read_is_a_change_too(diff, file, old, new, words):
    assert words in diff(edited(file, old, new), "--format", "text")


def test_the_order_of_the_sides_is_a_change(diff):
    red = '  - {id: Red, colour: "#a03030"}\n'
    swapped = FILES["game.yaml"].replace(red, "").replace("nations:", red + "nations:")
    (change,) = diff({"game.yaml": swapped})["changes"]
    assert (change["old"], change["new"]) == ("Red, Blue", "Blue, Red")


def test_an_erratum_that_becomes_official_changes_the_sheet_alone(diff):
    line = "{id: hq, action: move, in: [opening], old: W0305, new: W0406, reason: r, status: %s}"
    old, new = (
        {"errata.yaml": f"format: 1\nerrata: [{line % each}]"} for each in ("inferred", "official")
    )
    found = diff(new, old=old)
    assert [each["text"] for each in found["changes"]] == [
        "errata sheet, hq, status: inferred becomes official"
    ]
    assert not found["running_games"]


def test_the_packs_own_art_folder_is_compared(diff):
    def art(picture, factors):
        return {
            "art/counters.csv": "cell,unit,front\nc1,9/1 Tk,c1.png\n",
            "art/c1.png": picture,
            "art/factors.csv": f"unit,factors 1\n9/1 Tk,{factors}\n",
        }

    assert [each["text"] for each in diff(art("new", "9 9"), old=art("old", "8 8"))["changes"]] == [
        '9/1 Tk Bn, factors: ["8-8"] becomes ["9-9"]',
        "these look different: the front of 9-1-tk-bn",
    ]


def test_a_limit_affects_only_the_starts_that_have_it(diff):
    second = FILES[SCENARIO].replace('id: "1"', 'id: "2"').replace("First Light", "Second")
    second = second.replace("dawn", "dusk")
    rules = "format: 1\nlimits: [{{id: slow, text: Slow., furthest: {}, scenarios: {}}}]\n"

    def changes(old, new):
        packs = ({"scenarios/2.yaml": second, "rules.yaml": rules.format(*e)} for e in (new, old))
        report = diff(next(packs), old=next(packs))
        return [(each["text"], each["scenarios"]) for each in report["changes"]]

    assert changes((1, ["2"]), (3, ["2"])) == [
        ("rules, limits, slow, furthest: 1 becomes 3", ["2"])
    ]
    assert [starts for _, starts in changes((1, ["2"]), (1, ["1", "2"]))] == [["1"]]
