"""The flagship's data against the book's text. Nothing here uses `builder`, so the importer's
blind spots are not shared."""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).resolve().parents[2]
PACK = ROOT / "source_data" / "wacht-am-rhein"
BOOK = ROOT.parent / "shared" / "rulebooks" / "wacht-am-rhein.txt"

pytestmark = pytest.mark.skipif(not BOOK.exists(), reason=f"the rulebook is not at {BOOK}")

# A file, and the words at which its stretch of the book starts and stops.
MANIFESTS = {
    "setups/s28.yaml": ("28.1.0 Special", "Unit Set Up:", "Sequence of Play"),
    "setups/s29.yaml": ("29.1.0 Special", "Unit Set Up:", "Reinforcements:"),
    "setups/dec-16.yaml": ("35.3.0 Initial", "35.4.0 Reinforcements"),
    "setups/dec-21.yaml": ("47.6.0 December", "48.0 DEC"),
    "setups/dec-28.yaml": ("German Dec 28 Setup", "52.0 CAMPAIGN"),
    "reinforcements/master.yaml": ("53.0 MASTER", "Dec 28 Scenarios $"),
    **{
        f"setups/s{number}.yaml": (f"{number}.3.0 Set Up", f"{number}.4.0 Reinforcements")
        for number in (31, 32, 33, 34, 37, 38, 40, 41, 43, 44, 46)
    },
}
SCENARIOS = {
    29: ("29.1.0 Special", "Reinforcements:", "Sequence of Play"),
    35: ("35.4.0 Reinforcements", "35.6.0 Victory"),
    **{n: (f"{n}.4.0 Reinforcements", f"{n}.5.0 Victory") for n in (31, 32, 33, 34, 37, 38)},
    **{n: (f"{n}.4.0 Reinforcements", f"{n}.5.0 Victory") for n in (40, 41, 43, 44, 46)},
    # These print no manifest, so their set-up sections are in the scenario's file too.
    **{n: (f"{n}.3.0 Set Up", f"{n}.5.0 Victory") for n in (39, 42, 45, 47, 49, 50, 51)},
}

# Hexes that the book has more often than the file: how many more, and why.
ONLY_IN_BOOK = {
    "reinforcements/master.yaml": {
        "3801": (2, "the ends of entry area G, which game.yaml defines"),
        "4801": (1, "the ends of entry area G, which game.yaml defines"),
        "3201": (1, "the ends of entry area H-I, which game.yaml defines"),
        "5301": (1, "the ends of entry area H-I, which game.yaml defines"),
    },
}
# And the other way round.
ONLY_IN_DATA = {
    "reinforcements/master.yaml": {
        "4212": (1, "the drop zone, from 4.6.9"),
        "4020": (2, "II SS Pz Corps' condition, from 9.2.16"),
        "3215": (2, "II SS Pz Corps' condition, from 9.2.16"),
        "2220": (2, "II SS Pz Corps' condition, from 9.2.16"),
        "1001": (1, "a hex on the far side of the Meuse"),
        "1034": (1, "an end of the SE sheet's south edge"),
        "7034": (1, "an end of the SE sheet's south edge"),
    },
    "setups/dec-21.yaml": {"4105": (4, "one remark on five lines")},
    "setups/s46.yaml": {"4105": (3, "one remark on four lines")},
}
NOT_IN_SCENARIO = {51: {"NE3208": "a goal of the redirection roll, which goes by its name"}}
# Words with a stroke that place nothing.
NO_COUNTERS = {
    "14/5Fj": "a remark on the regiment above it",
    "104/15": "a heading, entered by its formation's id",
    "army/corps": "prose",
    "Div/BG": "prose",
    "Army/7th": "prose",
}

SHEET = "(?:NE|NW|SE|SW)"
HEXSIDE = re.compile(rf"(?<![\w/])({SHEET}?\d{{4}})/(\d{{4,5}}):")
# Four digits alone are a hex, unless they are part of a designation such as 1560/560.
HEX = re.compile(rf"(?<![\w/.#])({SHEET}?)(\d{{4,5}})(?![\d/]|\.\d| Fus)")
DESIGNATION = re.compile(r"[\w#.]*/[\w/.]*\w")


@pytest.fixture(scope="module")
def book():
    return " ".join(BOOK.read_text(encoding="utf-8").split()) + " $"


def stretch(book, marks):
    start = 0
    for mark in marks[:-1]:
        start = book.index(mark, start)
    return HEXSIDE.sub(r"\1 to \2:", book[start : book.index(marks[-1], start)])


def content(path):
    return "\n".join(
        line for line in path.read_text(encoding="utf-8").splitlines() if line.strip()[:1] != "#"
    )


def surplus(one, other):
    return Counter(digits for _, digits in one) - Counter(digits for _, digits in other)


def counts(reasons):
    return {digits: count for digits, (count, _) in reasons.items()}


@pytest.mark.parametrize("file", MANIFESTS)
def test_a_manifest_has_each_hex_as_often_as_the_book(book, file):
    printed = HEX.findall(stretch(book, MANIFESTS[file]))
    entered = [found for found in HEX.findall(content(PACK / file)) if found[0]]
    assert printed
    assert surplus(printed, entered) == counts(ONLY_IN_BOOK.get(file, {}))
    assert surplus(entered, printed) == counts(ONLY_IN_DATA.get(file, {}))
    on_other_sheet = Counter(found for found in printed if found[0]) - Counter(entered)
    assert {digits for _, digits in on_other_sheet} <= ONLY_IN_BOOK.get(file, {}).keys()


@pytest.mark.parametrize("number", SCENARIOS)
def test_a_scenario_has_every_hex_of_its_own_reinforcements(book, number):
    files = [*PACK.glob(f"scenarios/{number}-*.yaml"), *PACK.glob(f"reinforcements/s{number}.yaml")]
    entered = HEX.findall("\n".join(map(content, files)))
    missing = [
        sheet + digits
        for sheet, digits in HEX.findall(stretch(book, SCENARIOS[number]))
        if not any(digits == found and sheet in ("", on) for on, found in entered)
    ]
    assert set(missing) <= NOT_IN_SCENARIO.get(number, {}).keys()


def printed_lines(text):
    """Each `hex …: units` of the book, up to the next label."""
    alone = r"(?<![\w/(])(?<!to )(?<!of )(?<!or )"
    label = rf"{alone}{SHEET}?(\d{{4}})[A-Z]*((?::? ?(?:\([^():]*\)|\[\d\]|ET-2|ET|IP))*):"
    for found in re.finditer(label, text):
        units = re.split(r":| All the below", text[found.end() :], maxsplit=1)[0]
        yield found[1], found[2], re.sub(r"\(minus [^)]*\)", "", units)


def entered_lines(path):
    sections = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)["sections"]
    return [line for section in sections for line in section.get("place", ()) if "at" in line]


def agrees(line, brackets, units):
    """Whether the line has these brackets, and its units and losses open the printed list."""
    expected = {
        "within": re.findall(r"\((\d+)\)", brackets),
        "enemy_distance": re.findall(r"\[(\d+)\]", brackets),
        "works": re.findall(r"ET|IP|WW", brackets),
    }
    if any([line[key][:2]] != value if key in line else value for key, value in expected.items()):
        return False
    entries = [{"unit": each} if isinstance(each, str) else each for each in line["units"]]
    names = " ".join(each.get("unit") or each.get("formation") or "" for each in entries)
    losses = [each["losses"] for each in entries if "losses" in each]
    printed = DESIGNATION.findall(units)
    # The second of two counters that are printed alike goes by a name of the pack's.
    if "(second)" in names:
        return True
    return printed[: len(DESIGNATION.findall(names))] == DESIGNATION.findall(names) and (
        re.findall(r"\(- ?(\d)\)", units) == losses
    )


@pytest.mark.parametrize("file", [file for file in MANIFESTS if file.startswith("setups")])
def test_each_printed_line_has_its_brackets_units_and_losses(book, file):
    lines = entered_lines(PACK / file)
    differing = [
        f"{digits}{brackets}:{units}"
        for digits, brackets, units in printed_lines(stretch(book, MANIFESTS[file]))
        if not any(digits in line["at"] and agrees(line, brackets, units) for line in lines)
    ]
    assert differing == []


@pytest.mark.parametrize("file", MANIFESTS)
def test_no_designation_is_dropped(book, file):
    entered = set(DESIGNATION.findall(content(PACK / file)))
    assert set(DESIGNATION.findall(stretch(book, MANIFESTS[file]))) - entered <= NO_COUNTERS.keys()


def test_a_counter_s_name_starts_with_a_designation_that_the_book_prints(book):
    printed = set(DESIGNATION.findall(book.replace(" /", "/")))
    mended = " ".join(map(content, PACK.glob("errata/*.yaml")))
    names = [
        unit["name"]
        for path in PACK.glob("units/*.yaml")
        for formation in yaml.load(content(path), yaml.BaseLoader)["formations"]
        for unit in formation.get("units", ())
        if "unnamed" not in unit and f"new: {unit['name']}" not in mended
    ]
    designations = {found[0] for name in names if (found := DESIGNATION.match(name))}
    assert designations
    assert designations - printed == set()
