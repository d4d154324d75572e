"""Programs and packs that were written for release 0.1 keep working."""

import json

import pytest

import builder
from tests.support import interface

FOLDER = interface.FIXTURES / "release-0.1"
each_pack = pytest.mark.parametrize("name", interface.PACKS)


def released(name):
    return json.loads((FOLDER / f"{name}.json").read_bytes())


@pytest.mark.parametrize(
    ("part", "today"),
    [
        ("names", lambda: builder.__all__),
        ("calls", interface.calls),
        ("json keys", interface.json_keys),
        ("schema keys", interface.schema_keys),
        ("codes", interface.possible_codes),
    ],
)
def test_nothing_that_was_released_is_gone(part, today):
    assert set(released("interface")[part]) - set(today()) == set()


@each_pack
def test_a_released_pack_passes_and_builds(vmod, tmp_path, name):
    assert vmod("check", interface.PACKS[name], "--strict").exit_code == 0
    assert vmod("build", interface.PACKS[name], "-o", tmp_path / "m.vmod").exit_code == 0


@each_pack
def test_a_released_pack_means_what_it_meant(name):
    for scenario, shown in released(name).items():
        assert _as_far_as(builder.show_scenario(scenario, interface.PACKS[name]), shown) == shown


def _as_far_as(value, model):
    """The value without the keys that were added since."""
    if isinstance(model, dict):
        return {key: _as_far_as(value[key], model[key]) for key in model}
    if isinstance(model, list):
        return [_as_far_as(*pair) for pair in zip(value, model, strict=True)]
    return value
