"""The committed jar is what its source compiles to, and answers what the module sends it."""

import re
import zipfile
from io import BytesIO

import pytest
from lxml import etree

from builder.module import keys
from builder.vassal.components import Part
from builder.vassal.entries import BUILD_FILE
from builder.vassal.keys import Key
from builder.vassal.runtime import JAR, runtime_classes
from runtime import build
from tests.support.engine import vassal
from tests.support.modules import built, entries

STALE = "the jar is stale: run `python runtime/build.py`"


def stated(name):
    with zipfile.ZipFile(JAR) as jar:
        return re.search(rf"{name}: (\w+)", jar.read(build.MANIFEST).decode())[1]


def require_the_jars_jdk():
    if build.jdk_version() != stated("Jdk"):
        pytest.skip(f"only JDK {stated('Jdk')} gives the jar's bytes")


def test_the_jar_was_built_from_these_sources():
    assert stated("Sources") == build.source_digest(), STALE


def test_its_core_has_the_bytes_that_the_source_compiles_to(java_classes):
    require_the_jars_jdk()
    files = (java_classes / "vmod" / "core").rglob("*.class")
    fresh = {file.relative_to(java_classes).as_posix(): file.read_bytes() for file in files}
    assert fresh == {name: data for name, data in runtime_classes().items() if "/core/" in name}, (
        STALE
    )


@pytest.mark.engine
def test_all_of_it_compiles_against_vassal_to_the_same_classes(java_classes):
    require_the_jars_jdk()
    with zipfile.ZipFile(BytesIO(build.jar_bytes(vassal().jar))) as jar:
        fresh = {name: jar.read(name) for name in jar.namelist() if name != build.MANIFEST}
    assert fresh == runtime_classes(), STALE


def test_the_core_knows_neither_vassal_nor_swing():
    core = {name: data for name, data in runtime_classes().items() if name.startswith("vmod/core/")}
    assert len(core) > 20
    assert [
        name for name, data in core.items() if re.search(rb"VASSAL/|javax/swing|java/awt", data)
    ] == []


def test_the_runtime_answers_every_named_key_that_a_button_sends(tmp_path):
    files = entries(built(tmp_path))
    buttons = etree.fromstring(files[BUILD_FILE]).iter(Part.ACTION.value)
    sent = {each.get("text"): each.get("hotkeys").rpartition(",")[2] for each in buttons}
    source = "".join(file.read_text("utf-8") for file in build.sources("vassal"))
    answered = dict(re.findall(r'\bon\(\s*"(\w+)",\s*(.*)', source))
    tables = set(re.findall(r'key="(Roll_\w+)"', files["vmod/looks/game.xml"].decode()))
    assert {key for key in sent.values() if not key.isdigit()} <= answered.keys() | tables
    assert {key.name for key in vars(keys).values() if isinstance(key, Key)} <= {*answered, "Moved"}
    for button, verb in (
        ("Next turn", "NEXT_TURN"),
        ("Next phase", "NEXT_PHASE"),
        ("Step back", "STEP_BACK"),
    ):
        assert f"Verb.{verb})" in answered[sent[button]]
