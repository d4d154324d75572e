from hypothesis import given
from hypothesis import strategies as st

from builder.rules.position import (
    ELSEWHERE,
    Call,
    ConditionState,
    EventState,
    Piece,
    Position,
    Stage,
)
from builder.savegame import format2, names, spelling
from builder.savegame.names import Kind, Spot
from builder.vassal.piece import Trait

IDS = st.text(alphabet="a1-_ ;/\\${}\"'<>&~|,:%\t\x1bü−", min_size=1, max_size=12)
STEPS = st.integers(-1, 500)
POSITIONS = st.builds(
    Position,
    step=STEPS,
    phase=st.integers(0, 9),
    pieces=st.just({}),
    events=st.dictionaries(
        IDS, st.builds(EventState, st.sampled_from(Stage), STEPS, st.booleans(), st.booleans())
    ),
    conditions=st.dictionaries(
        IDS, st.builds(ConditionState, st.none() | STEPS, STEPS, st.booleans())
    ),
    options=st.dictionaries(IDS, st.booleans()),
    tracks=st.dictionaries(IDS, IDS),
    holders=st.dictionaries(IDS, IDS),
    replaced=st.dictionaries(IDS, STEPS),
)


@given(POSITIONS)
def test_a_position_reads_back_from_its_command(position):
    command = format2.game_command(spelling.spell_facts(position))
    assert "\x1b" not in command
    assert spelling.read_facts(dict(format2.facts_in(command))) == position


@given(
    IDS, st.frozensets(IDS), IDS, st.sampled_from(Call), st.sampled_from([None, Spot("a;b", -1, 2)])
)
def test_a_piece_reads_back_from_its_trait(id_, statuses, attached, call, back):
    piece = Piece(id_, ELSEWHERE, 2, statuses, attached, call)
    trait = Trait(format2.trait_type(Kind.UNIT, id_, "units"), format2.trait_state(piece, back))
    record = format2.read_record([trait], {names.ID: spelling.escape(id_)})
    assert (record.key, record.state, record.back) == (id_, piece, back)


@given(IDS)
def test_a_token_reads_back(name):
    assert names.from_token(names.token(name)) == name


def test_the_spelling_that_games_in_progress_hold():
    position = Position(3, 1, events={"a b": EventState(Stage.DELAYED, 5, delayed=True)})
    position.conditions["t"] = ConditionState(None, 2, asked=True)
    assert format2.game_command(spelling.spell_facts(position)) == (
        "VMOD\tgame\tstep\t3\tphase\t1\tevent/a%20b\tdelayed 5 +delayed"
        "\tcondition/t\t99999 2 +asked"
    )
    piece = Piece("x", ELSEWHERE, 1, frozenset({"Dug", "OOS"}), "I Corps", Call.HELD)
    assert format2.trait_state(piece, Spot("Map", 7, 9)) == "1,Dug OOS,I%20Corps,held;Map;7;9"
