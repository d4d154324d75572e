"""Every corrected value is typed from the errata sheet. The owner's base pack is invented."""

import dataclasses
import functools

import pytest

from builder.model.situations import Deed, Situation
from builder.project import open_project
from builder.rules.situations import Trial
from tests.support.bundled import bundled_project, copy_of

PACK = "battles-for-the-ardennes"

OWNERS_FILES = {
    "units/mine.yaml": """
        format: 1
        formations:
          - {id: mine, name: Mine, nation: French, units: [{name: Bystander}, {name: Latecomer}]}
    """,
    "setups/section-20.yaml": """
        format: 1
        id: section-20
        board: single
        sections: [{side: Allied, place: [{at: "0101", units: [RT/29]}]}]
    """,
    "setups/campaign-1940.yaml": """
        format: 1
        id: campaign-1940
        sections:
          - side: Allied
            place:
              - {at: C0101, units: [3 Spahi, Bystander]}
              - {at: C0202, units: [1 Cavalry]}
              - {at: C0303, units: [2e/2c]}
          - side: German
            place: [{at: B0404, units: [28/8, 38/8, 84/8]}]
    """,
    "setups/december-22.yaml": """
        format: 1
        id: december-22
        sections:
          - side: German
            place: [{at: B0101, units: [16/116]}]
          - side: Allied
            place:
              - {at: A0101, units: [334/84]}
              - {at: B1515, works: IP, units: [CCR/3]}
    """,
    "reinforcements/arrivals-1940.yaml": """
        format: 1
        id: arrivals-1940
        events:
          - {turn: "1", at: B1601, units: [10/8]}
          - {turn: "2", at: C0122, units: [14/4 DLC, Latecomer]}
          - {turn: "3", optional: true, at: C0122, units: [4/4 DLC]}
    """,
}


@pytest.fixture(scope="module")
def owners_folder(tmp_path_factory):
    folder = copy_of(PACK, tmp_path_factory.mktemp("owner"))
    for name, text in OWNERS_FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def owners(owners_folder):
    return open_project(owners_folder).require_clean()


@pytest.fixture(params=["as shipped", "over an owner's base"])
def project(request, owners):
    return bundled_project(PACK) if request.param == "as shipped" else owners


def hexes(start):
    return {piece.name: piece.where.hex for piece in (*start.placements, *start.markers)}


def turns(start):
    return {piece.name: event.turn.number for event in start.events for piece in event.pieces}


@pytest.mark.parametrize(
    ("scenario", "corrected"),
    [
        ("section-20", {"RT/29": "0607", "Blown bridge": "0721"}),
        ("1940", {"3 Spahi": "C1307", "1 Cavalry": "C0518", "2e/2c": "C1013"}),
        ("1944", {"Improved position": "B0417"}),
        ("december-22", {"16/116": "B0701", "334/84": "A0518", "Improved position": "B1415"}),
    ],
)
def test_pieces_stand_where_the_sheet_says(project, scenario, corrected):
    assert hexes(project.start(scenario)).items() >= corrected.items()


def test_units_arrive_when_the_sheet_says(project):
    start = project.start("1940")
    assert turns(start).items() >= {"10/8": 6, "4/4 DLC": 4, "14/4 DLC": 1}.items()
    [cavalry] = [each for each in start.events if "4/4 DLC" in [p.name for p in each.pieces]]
    assert (cavalry.event.areas, cavalry.conditional) == (("J",), False)
    assert turns(project.start("1944"))["2DR Panzer Division"] == 10


def test_legible_victory_points_are_corrected_and_the_garbled_one_is_not(project):
    conditions = project.start("1944").scenario.victory.conditions
    assert [each.text.split()[0] for each in conditions] == ["-1", "-2", "Not"]


def test_what_the_sheet_does_not_correct_stays_as_the_owner_typed_it(owners):
    assert hexes(owners.start("1940"))["Bystander"] == "C0101"
    assert turns(owners.start("1940"))["Latecomer"] == 2
    assert hexes(owners.start("december-22"))["CCR/3"] == "B1515"


def test_a_garbled_hex_moves_nothing_and_is_an_open_question(owners):
    assert hexes(owners.start("1940"))["28/8"] == "B0404"
    assert any("Bl422" in each.question for each in owners.index.pack.questions)


def test_as_printed_shows_the_owners_base_untouched(owners_folder):
    start = open_project(owners_folder, as_printed=True).start("1940")
    assert (hexes(start)["3 Spahi"], turns(start)["10/8"]) == ("C0101", 1)


def test_every_erratum_is_official():
    assert {each.status for each in bundled_project(PACK).index.pack.errata} == {"official"}


def test_each_optional_rule_is_a_switch_that_starts_off_and_has_a_reminder():
    for start in bundled_project(PACK).starts:
        assert not any(option.default for option in start.options)
        reminded = {each.option for each in start.events if each.kind == "remind"} - {None}
        assert reminded == {option.id for option in start.options}


def test_green_units_surrender_on_a_six_and_snow_starts_on_turn_27():
    project = bundled_project(PACK)
    rows = project.index.tables.get("surrender").rows
    lost = [n for n in range(1, 7) for row in rows if row.covers(n) and row.result == "Eliminated"]
    [snow] = [each for each in project.start("1944").events if each.option == "heavy-snows"]
    assert (lost, snow.turn.number) == ([6], 27)


def test_an_isolated_stack_surrenders_on_a_six_and_reserves_are_capped():
    project = bundled_project(PACK)
    roll = functools.partial(Deed, unit="334/84", mission="allied-surrender")
    surrender = Situation(
        id="surrender",
        turn="1",
        options=("surrender",),
        position={"A0518": ("333/84",)},
        play=(
            roll(offered=False),
            Deed(unit="334/84", give="Isolated"),
            roll(dice=(5,), result="Fights on"),
            roll(dice=(6,)),
        ),
        places={"334/84": "eliminated", "333/84": "eliminated"},
    )
    assert Trial(project.index, project.start("december-22")).mismatches(surrender) == []
    # The sheet names no German unit of the games on one map.
    sedan = dataclasses.replace(project.start("1940"), limits=project.start("sedan").limits)
    germans = [each.name for each in sedan.placements if each.side == "German"][:11]
    deeds = [Deed(unit=name, to=f"A01{10 + at}") for at, name in enumerate(germans)]
    deeds += (Deed(unit=name, give="Reserve", offered=at < 10) for at, name in enumerate(germans))
    assert len(germans) == 11
    reserves = Situation(id="reserves", turn="1", play=tuple(deeds))
    assert Trial(project.index, sedan).mismatches(reserves) == []
