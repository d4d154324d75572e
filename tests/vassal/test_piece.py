import contextlib

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from builder.vassal import sequence
from builder.vassal.piece import (
    MalformedCommandError,
    Piece,
    Stack,
    Trait,
    decode_added,
    nest,
    unnest,
)

FIELDS = st.lists(st.text("aab;/\\'\t", max_size=4), min_size=1, max_size=6)


def test_each_inner_trait_is_escaped_once_more():
    traits = (Trait("mark;Side", "Red"), Trait("immob;n"), Trait("piece;;;;1/A", "Map;1;2;7"))
    command = "+/9/mark;Side\timmob;n\\\tpiece;;;;1\\/A/Red\t\\\tMap;1;2;7"
    assert Piece("9", traits).encode() == command
    assert decode_added(command) == Piece("9", traits)
    assert [trait.kind for trait in traits] == ["mark", "immob", "piece"]


@pytest.mark.parametrize(
    ("stack", "command"),
    [
        (Stack("5", "Map", 10, 20, ("1", "2")), "+/5/stack/Map;10;20;1;2"),
        (Stack("5", None, 0, 0, (), -1), "+/5/stack/null;0;0;@@-1"),
    ],
)
def test_a_stack_lists_its_members_and_layer(stack, command):
    assert stack.encode() == command
    assert decode_added(command) == stack


def test_other_commands_add_nothing():
    assert decode_added("-/5") is None


@pytest.mark.parametrize("command", ["+/1/piece", "+/1/a\tb/c", "+/1/stack/Map;x;2", "+/1/stack/M"])
def test_a_broken_piece_is_refused(command):
    with pytest.raises(MalformedCommandError):
        decode_added(command)


@seed(3)
@settings(max_examples=400)
@given(FIELDS)
def test_the_short_cut_nests_as_level_by_level_encoding_does(fields):
    nested = fields[-1]
    for field in reversed(fields[:-1]):
        nested = sequence.encode((field, nested), "\t")
    assert nest(fields) == nested


@seed(4)
@settings(max_examples=400)
@given(FIELDS.filter(lambda fields: "\t" not in fields[-1]))
def test_any_traits_come_back(fields):
    assert unnest(nest(fields)) == fields


@seed(8)
@given(FIELDS.filter(lambda fields: len(fields) > 2))
def test_any_flat_traits_come_back(fields):
    assert unnest(sequence.encode(fields, "\t")) == fields


@seed(5)
@given(st.text("1;/\\'\t@", max_size=20), st.sampled_from(["+/", "+/1/stack/"]))
def test_noise_is_a_piece_or_is_refused(noise, prefix):
    with contextlib.suppress(MalformedCommandError):
        assert isinstance(decode_added(prefix + noise), Piece | Stack)
