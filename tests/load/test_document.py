"""Reading one YAML file."""

import codecs
import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from builder.files import bundled, limits
from builder.load.convert import convert
from builder.load.document import parse_document, read_document
from builder.load.dump import dump
from builder.load.explain import explain
from builder.load.folder import bundled_packs, kind_of, pack_files
from builder.load.kinds import PACK_FILES, SCHEMAS
from builder.load.schemas import schema_text
from builder.load.tree import parse
from builder.model.setups import Entry, Placement, Section, Setup
from builder.model.shapes import Shape
from tests.support.packs import FILES

HEAD = "format: 1\nid: a\nsections:\n  - place:\n"
OPENING = FILES["setups/opening.yaml"]


def read(text):
    return parse_document(text, "a.yaml", Setup)


def faults(text):
    return [(each.code, each.source.line, each.source.column) for each in read(text)[1]]


def test_scalars_are_read_as_their_fields_type_them():
    setup, found = read(HEAD + "    - {at: 0512, rule: 28.10, place: NO, note: 1:20, within: 010}")
    line = setup.sections[0].place[0]
    assert not found
    assert (line.at, line.rule, line.place, line.note) == ("0512", "28.10", "NO", "1:20")
    assert line.within == 10


def test_a_name_knows_its_line_column_and_width():
    setup, _ = read(HEAD + "    - {units: [1/1 Art]}")
    assert setup.sections[0].place[0].units[0].unit.source == ("a.yaml", 5, 16, 7)


def test_one_run_reports_every_fault_and_keeps_the_rest():
    text = HEAD + (
        "    - {at: W0101, withn: 2}\n"
        "    - {at: W0102, within: two}\n"
        "    - {at: W0103, at: W0104}\n"
        "    - {at: W0105, units: [{unit: A, losses: -1}]}\n"
    )
    assert sorted(faults(text), key=lambda fault: fault[1]) == [
        ("unknown-key", 5, 19),
        ("bad-value", 6, 27),
        ("duplicate-key", 7, 19),
        ("bad-value", 8, 45),
    ]
    assert [line.at for line in read(text)[0].sections[0].place] == [
        "W0101",
        "W0102",
        "W0103",
        "W0105",
    ]


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (HEAD + "    - {withn: 2}", "unknown-key", 'did you mean "within"?'),
        (HEAD + "    - {note: north, or south}", "unknown-key", "holds a comma"),
        (HEAD + "    - {status: Dug}", "bad-value", "write [Dug]"),
        (HEAD + "    - {units: [A}", "yaml-syntax", "brackets"),
        (HEAD + "  \t- {at: W0101}", "yaml-syntax", "indent with spaces"),
        (HEAD + "    - {note: “north, south”}", "yaml-syntax", "straight quotes"),
        (HEAD + '    - {note: "a\\0b"}', "yaml-syntax", "U+0000"),
        (HEAD + "    - *nothing", "yaml-syntax", "&nothing"),
        (HEAD + "---\nid: b", "yaml-syntax", "second document"),
        (HEAD.replace("format: 1", "format: 2"), "unknown-format", "later release"),
        (HEAD.replace("format: 1", ""), "missing-key", "format: 1"),
        ("# nothing\n", "missing-key", "empty"),
        ("- a\n", "bad-value", "keys with values"),
        ("a: " + "[" * 10_000, "over-limit", str(limits.YAML_DEPTH)),
    ],
)
def test_a_fault_names_its_cause(text, code, words):
    found = read(text)[1]
    assert any(each.code == code and words in f"{each.message} {each.hint}" for each in found), (
        found
    )


def test_a_schema_fault_cites_the_rule_around_it():
    assert read(OPENING.replace("within: 2", "within: x"))[1][0].rule == "2.1"


def test_aliases_work_until_they_multiply_past_the_limit():
    setup, _ = read(HEAD + "    - &line {at: W0101}\n    - *line")
    assert [line.at for line in setup.sections[0].place] == ["W0101", "W0101"]
    laughs = "a0: &a0 [x]\n" + "".join(
        f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
    )
    assert [fault[0] for fault in faults(laughs)] == ["over-limit"]


TABBED = "".join(
    "\t" * ((len(line) - len(line.lstrip())) // 2) + line.lstrip()
    for line in OPENING.splitlines(keepends=True)
)
ACCENTED = OPENING + "# Müller’s note\n"


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + ACCENTED.encode(),
        ACCENTED.replace("\n", "\r\n").encode(),
        ACCENTED.replace("\n", "\r").encode(),
        ACCENTED.encode("utf-16"),
        ACCENTED.encode("utf-16-be"),
        TABBED.encode(),
        f"```yaml\n{OPENING}```\n".encode(),
        OPENING.replace(" ", "\u00a0").encode(),
        OPENING.replace('"2.0"', "“2.0”").encode(),
        OPENING.replace("  - ", "  – ").encode(),
        OPENING.replace("\n", " \t\n\n").encode(),
    ],
    ids=[
        "bom",
        "crlf",
        "mac",
        "utf16",
        "unmarked",
        "tabs",
        "fence",
        "nbsp",
        "curly",
        "bullets",
        "blanks",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, data):
    (tmp_path / "a.yaml").write_bytes(data)
    assert read_document(tmp_path / "a.yaml", Setup) == (read(OPENING)[0], [])


@settings(max_examples=150)
@given(st.data())
def test_the_quick_reader_and_the_schema_agree_on_damaged_files(data):
    name = data.draw(st.sampled_from(sorted(FILES)))
    record, text = PACK_FILES[name.split("/")[0].removesuffix(".yaml")], FILES[name]
    at = data.draw(st.integers(0, len(text) - 1))
    slip = data.draw(st.sampled_from(["", "x", "9", "-", ", ", ": ", "[a]", "{}", "~", "\n"]))
    damaged = text[:at] + slip + text[at + data.draw(st.integers(0, 6)) :]
    value, found = parse_document(damaged, name, record)
    assert value is not None or found
    if not any(each.code == "yaml-syntax" for each in found):
        tree, _ = parse(damaged, name)
        assert convert(tree, Shape(record))[1] == (not explain(tree, record, name))


@given(st.text(st.characters(exclude_categories=("Cc", "Cs", "Cn")), max_size=12))
def test_any_text_survives_being_written_and_read(text):
    line = Placement(at=text, units=(Entry(unit=text), Entry(marker=text, count=2)))
    setup = Setup(format=1, id="a", sections=(Section(note=text, place=(line,)),))
    assert read(dump(setup)) == (setup, [])
    assert yaml.safe_load(dump(setup))["sections"][0]["note"] == text


@pytest.mark.parametrize("kind", SCHEMAS)
def test_the_shipped_schemas_are_current_closed_and_described(kind):
    text = (bundled.SCHEMAS / f"{kind}.schema.json").read_text(encoding="utf-8")
    assert text == schema_text(SCHEMAS[kind]), "run: python -m builder.load.schemas"
    schema = json.loads(text)
    Draft202012Validator.check_schema(schema)
    for record in (schema, *schema.get("$defs", {}).values()):
        assert record["additionalProperties"] is False
        assert all(each["description"] for each in record["properties"].values())


class _DatesStayText(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """As editors read YAML."""


_DatesStayText.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


@pytest.mark.parametrize("pack", bundled_packs())
def test_bundled_packs_fit_the_schemas_under_an_ordinary_yaml_reader(pack):
    folder = bundled.PACKS / pack
    for path in pack_files(folder)[0]:
        schema = json.loads((bundled.SCHEMAS / f"{kind_of(folder, path)}.schema.json").read_bytes())
        document = yaml.load(path.read_bytes(), _DatesStayText)
        errors = Draft202012Validator(schema).iter_errors(document)
        assert [f"{path.name} {each.json_path}: {each.message}" for each in errors] == []
