"""Each kind of breach, made in VASSAL as a player would make it."""

import pytest

from builder.build import build_module
from builder.project import open_project
from builder.savegame import names
from builder.vassal.save import read_save
from tests.support.engine import playing
from tests.support.games import (
    RULED,
    add_company,
    advance_to,
    audited,
    breaches,
    choose_on_card,
    unit,
)
from tests.support.packs import write_pack

pytestmark = pytest.mark.engine


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return write_pack(tmp_path_factory.mktemp("ruled"), RULED)


@pytest.fixture(scope="module")
def engine(pack, tmp_path_factory):
    module = build_module(open_project(pack), tmp_path_factory.mktemp("module") / "ford.vmod")
    with playing(module) as session:
        yield session


@pytest.fixture
def session(engine):
    engine.load_setup("setups/1.vsav")
    engine.take_side("Solo", "Ann", "open sesame")
    return engine


@pytest.fixture
def judged(session, vmod, pack, tmp_path):
    def judge():
        session.save(tmp_path / "game.vsav")
        return breaches(audited(vmod, tmp_path / "game.vsav", pack))

    return judge


def drag(session, id_, hex_):
    session.drag(unit(id_), names.MAP, hex_)


def test_a_free_set_up_beyond_its_limits(session, judged):
    drag(session, "77-7-art-bn", "E0605")
    drag(session, "1-1-art-bn", "W0803")
    assert judged() == set()
    drag(session, "77-7-art-bn", "E0705")
    drag(session, "1-1-art-bn", "W0202")
    assert judged() == {("illegal-set-up", "77-7-art-bn"), ("illegal-set-up", "1-1-art-bn")}


def test_entering_early_by_hand_or_by_the_card(session, judged):
    advance_to(session, 0)
    drag(session, "9-1-tk-bn", "W0105")
    choose_on_card(session, "event", "tanks", "Make it happen now")
    assert judged() == {("early-entry", "9-1-tk-bn"), ("early-entry", "700-7-tk-bn")}


def test_a_condition_that_is_met_lets_its_unit_in(session, judged):
    advance_to(session, 0)
    drag(session, "i-10-1-inf-bn", "E0303")
    advance_to(session, 5)
    assert session.pieces(ids=[unit("700-7-tk-bn")])[0].location == "E1105"
    assert judged() == set()


def test_an_overdue_arrival_and_withdrawal(session, judged):
    advance_to(session, 6)
    drag(session, "i-11-1-inf-bn", "W0102")
    assert judged() == set()
    advance_to(session, 7)
    assert judged() == {("overdue-arrival", "ii-11-1-inf-bn")}
    drag(session, "ii-11-1-inf-bn", "W0102")
    advance_to(session, 14)
    assert judged() == {("overdue-withdrawal", "77-7-art-bn")}
    session.click(names.TO_DO, "event/master-withdraw-77-7-art", "Withdraw")
    assert judged() == set()


def test_leaving_the_play_area_and_overstacking(session, judged):
    advance_to(session, 0)
    drag(session, "i-corps-hq", "W0310")
    drag(session, "i-10-1-inf-bn", "W0806")
    assert judged() == {("outside-play-area", "i-corps-hq")}
    drag(session, "ii-10-1-inf-bn", "W0806")
    assert judged() == {("outside-play-area", "i-corps-hq"), ("overstacked", "W0806")}


def test_a_doubled_and_a_missing_counter(session, judged, tmp_path):
    """No menu offers either, so a log that adds one and removes another is replayed."""
    advance_to(session, 0)
    session.save(tmp_path / "before.vsav")
    before = read_save(tmp_path / "before.vsav")
    added = next(each for each in before.state() if each.startswith(f"+/{unit('7th-div-hq')}/"))
    steps = ("LOG\t" + added.replace(unit("7th-div-hq"), "17"), f"LOG\t-/{unit('i-corps-hq')}")
    log = type(before)((*before.commands, *steps), before.entries)
    (tmp_path / "slip.vlog").write_bytes(log.encode())
    session.replay(tmp_path / "slip.vlog")
    assert judged() == {("doubled-counter", "7th-div-hq"), ("missing-counter", "i-corps-hq")}


def test_an_honest_log_is_clean_and_ends_where_the_engine_does(session, vmod, pack, tmp_path):
    first, second, saved = (tmp_path / name for name in ("1.vlog", "2.vlog", "game.vsav"))
    session.start_log()
    advance_to(session, 0)
    drag(session, "i-10-1-inf-bn", "W0904")
    drag(session, "i-10-1-inf-bn", "W1004")
    drag(session, "1st-div-hq", "W0804")
    session.undo()
    session.press("d10")
    session.click(names.TRACKS, "table/weather", "Weather")
    session.key(unit("1-70-7-inf-bn"), names.LOSE_STEP)
    session.key(unit("ii-10-1-inf-bn"), names.LOSE_STEP)
    session.key(unit("ii-10-1-inf-bn"), names.ELIMINATE)
    add_company(session, "W0804")
    advance_to(session, 2)
    session.end_log(first)
    session.save(saved)
    session.start_log()
    advance_to(session, 3)
    session.end_log(second)

    report = audited(vmod, first, pack)
    assert report["findings"] == []
    assert {m["name"]: (m["from"], *m["via"], m["to"]) for m in report["log"]["moves"]} == {
        "I/10/1 Inf Bn": ("W0804", "W0904", "W1004"),
        "II/10/1 Inf Bn": ("W0804", "Eliminated"),
        "Inf BU Co": (None, "W0804"),
        "9/1 Tk Bn": ("Schedule", "W0105"),
    }
    assert [
        (each["name"], each["steps"], each["eliminated"]) for each in report["log"]["losses"]
    ] == [
        ("1/70/7 Inf Bn", 1, False),
        ("II/10/1 Inf Bn", 1, True),
    ]
    die, weather = report["log"]["rolls"]
    assert die["text"].startswith("Ann rolls d10") and weather["text"].startswith("Weather")
    assert audited(vmod, saved, pack, "--after", first)["follows"] is True
    assert audited(vmod, second, pack, "--after", first)["follows"] is True


def test_a_log_shows_what_its_last_position_hides(session, vmod, pack, tmp_path):
    first, second = tmp_path / "1.vlog", tmp_path / "2.vlog"
    session.start_log()
    drag(session, "77-7-art-bn", "E0705")
    advance_to(session, 0)
    drag(session, "9-1-tk-bn", "W0105")
    session.press("d10")
    session.undo()
    session.press("d10")
    advance_to(session, 2)
    session.end_log(first)
    drag(session, "7th-div-hq", "E0605")
    session.start_log()
    session.press("d10")
    session.end_log(second)

    report = audited(vmod, first, pack)
    assert breaches(report) == {("illegal-set-up", "77-7-art-bn"), ("early-entry", "9-1-tk-bn")}
    assert [roll["undone"] for roll in report["log"]["rolls"]] == [True, False]
    assert breaches(audited(vmod, second, pack, "--after", first)) == {
        ("broken-sequence", "7th Div HQ")
    }
