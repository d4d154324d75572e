"""Hidden units: nothing that the module or the audit shows the enemy tells what they are."""

import random
import re
import shutil

import pytest
from PIL import Image, ImageChops

from builder.build import build_module
from builder.files import bundled
from builder.project import open_project
from builder.referee.audit.audit import audit
from builder.referee.game import game_of
from builder.savegame import names
from builder.vassal.save import read_save
from tests.support.engine import playing
from tests.support.games import advance_to, audited, choose_on_card, unit

pytestmark = pytest.mark.engine

OPTIONS = "options: [{id: top, title: Top}, {id: mask, title: Mask}, {id: nothing, title: Fog}]\n"
HIDDEN = """\
hidden:
  - {option: top, units: [Invader], enemy_sees: top}
  - {option: mask, units: [Invader], enemy_sees: mask}
  - {option: nothing, units: [Cav], enemy_sees: nothing, seen_within: 1}
  - {option: nothing, units: [Invader], enemy_sees: nothing}
"""
INVADERS = {
    "1/Van Inf Bn": "1-van-inf-bn",
    "2/Van Inf Bn": "2-van-inf-bn",
    "Lancers Cav Bn": "lancers-cav-bn",
    "Van Art Bn": "van-art-bn",
}
FIRST, SECOND, LANCERS, GUNS = map(unit, INVADERS.values())
RIFLES = unit("2-riv-inf-bn")
SHOWN = ("Title", "About", "Note", "Freedom", "Attached", "Losses", "Statuses", "Kind", "PieceName")


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = shutil.copytree(bundled.PACKS / "starter", tmp_path_factory.mktemp("fog") / "pack")
    for name, more in (("game.yaml", OPTIONS), ("rules.yaml", HIDDEN)):
        (folder / name).write_text((folder / name).read_text("utf-8") + more, "utf-8")
    return folder


@pytest.fixture(scope="module")
def engine(pack, tmp_path_factory):
    module = tmp_path_factory.mktemp("module") / "fog.vmod"
    with playing(build_module(open_project(pack).require_clean(), module), shown=True) as session:
        yield session


def begin(session, option):
    session.load_setup("setups/crossing.vsav")
    choose_on_card(session, "option", option, "Switch on or off")
    sit(session, "Defender")
    sit(session, "Invader")
    session.start_log()


def sit(session, side):
    session.take_side(side, {"Invader": "Ivy", "Defender": "Dan"}[side], f"{side}'s secret")


def seen(session, id_):
    (piece,) = session.pieces("Invisible", ids=[id_])
    return None if piece.properties["Invisible"] == "true" else piece.name


def play_at_random(session, seed):
    """A secret set-up and a turn, far from the enemy, with illegal moves and Undo among them."""
    chance, hexes = random.Random(seed), [f"{c:02}{r:02}" for c in (9, 10, 11) for r in range(2, 9)]
    for number in range(14):
        id_, deed = chance.choice([FIRST, SECOND, LANCERS, GUNS]), chance.randrange(6)
        if number == 3:
            advance_to(session, 0)
        elif deed == 0:
            session.answer("go")
            session.command(id_, "Label…")
        elif deed == 1 and id_ != GUNS:
            session.key(id_, names.LOSE_STEP)
            session.undo() if chance.random() < 0.5 else session.command(id_, "Regain a step")
        else:
            session.drag(id_, names.MAP, chance.choice(hexes))
    session.drag(GUNS, names.MAP, "0909")
    session.drag(GUNS, names.MAP, "1201")


def told(vmod, log, pack, folder, *options):
    """All that an audit prints and writes."""
    files = ("--html", folder / "turn.html", "--png", folder / "turn.png")
    text = vmod("audit", log, "--pack", pack, *files, *options).output
    return text + str(audited(vmod, log, pack, *options)) + files[1].read_text("utf-8")


@pytest.mark.parametrize(("option", "seed"), [("mask", 1), ("nothing", 2)])
def test_no_hidden_name_is_in_anything_shown_to_the_other_side(
    engine, vmod, pack, tmp_path, option, seed
):
    begin(engine, option)
    play_at_random(engine, seed)
    assert "Van Art Bn" in "".join(engine.chat())
    engine.end_log(log := tmp_path / "turn.vlog")

    sit(engine, "Defender")
    engine.replay(log)
    ids = list(map(unit, INVADERS.values()))
    engine.select(*ids)
    views = engine.pieces(*SHOWN, ids=ids)
    shown = [
        *engine.chat(),
        *(f"{each.name} {each.properties}" for each in views),
        *(entry for id_ in ids for entry in engine.menu(id_)),
        str(engine.battle_buttons()),
        *engine.order_of_battle("Van"),
        *engine.order_of_battle("Cav"),
        told(vmod, log, pack, tmp_path, "--as", "Defender"),
        told(vmod, log, pack, tmp_path),
    ]
    secrets = [*INVADERS, *INVADERS.values(), " MP"]
    secrets += ["0909", "1201"] * (option == "nothing")
    text = re.sub('base64,[^"]*', "", "\n".join(shown))
    assert [secret for secret in secrets if secret in text] == []
    assert "Hussars Cav Bn" in text and {each.properties["Attached"] for each in views} == {""}
    assert {seen(engine, id_) for id_ in ids} == {"a hidden unit" if option == "mask" else None}
    assert "too-far: this concerns a hidden Invader unit" in text
    own = told(vmod, log, pack, tmp_path, "--as", "Invader")
    assert all(name in own for name in INVADERS) and "0909 → 1201" in own


def test_the_enemys_pictures_do_not_show_where_unseen_units_go(engine, vmod, pack, tmp_path):
    pictures = []
    for seed in (3, 4):
        begin(engine, "nothing")
        play_at_random(engine, seed)
        engine.drag(FIRST, names.MAP, f"100{seed}")
        engine.end_log(log := tmp_path / "turn.vlog")
        sit(engine, "Defender")
        engine.replay(log)
        engine.screenshot(window := tmp_path / f"window{seed}.png", names.MAP)
        vmod("audit", log, "--pack", pack, "--png", drawn := tmp_path / f"audit{seed}.png")
        with Image.open(window) as screen:
            pictures.append((screen.convert("RGB"), drawn.read_bytes()))
    assert pictures[0][1] == pictures[1][1]
    # Above the map, the chat shows whatever came before.
    difference = ImageChops.difference(pictures[0][0], pictures[1][0])
    assert difference.crop((0, difference.height // 2, *difference.size)).getbbox() is None


def test_only_the_top_of_a_stack_is_seen_in_the_module_and_in_the_audit(
    engine, vmod, pack, tmp_path
):
    begin(engine, "top")
    advance_to(engine, 0)
    for id_ in (GUNS, SECOND, FIRST, LANCERS):
        engine.drag(id_, names.MAP, "1005")
    engine.drag(LANCERS, names.MAP, "0905")
    engine.end_log(log := tmp_path / "turn.vlog")
    sit(engine, "Defender")
    assert [seen(engine, id_) for id_ in (GUNS, SECOND, FIRST, LANCERS)] == [
        "a hidden unit",
        "a hidden unit",
        "1/Van Inf Bn",
        "Lancers Cav Bn",
    ]
    moved = {each["name"] for each in audited(vmod, log, pack)["log"]["moves"]}
    assert moved == {"1/Van Inf Bn", "Lancers Cav Bn"}


def test_the_module_and_the_audit_agree_on_the_top_of_every_stack(engine, pack, tmp_path):
    chance, project = random.Random(5), open_project(pack)
    begin(engine, "top")
    for _ in range(8):
        for _ in range(4):
            id_ = chance.choice([FIRST, SECOND, LANCERS, GUNS])
            engine.drag(id_, names.MAP, chance.choice(["1105", "1004"]))
        engine.drag(id_, names.MAP, "1006")
        engine.undo()
        engine.end_log(log := tmp_path / "turn.vlog")
        verdict = audit(game_of(read_save(log), project))
        sit(engine, "Defender")
        masked = {id_ for id_ in INVADERS.values() if seen(engine, unit(id_)) == "a hidden unit"}
        assert masked == {each.id for each in verdict.sight.secrets(verdict.history.last)} != set()
        sit(engine, "Invader")
        engine.start_log()


def test_the_odds_wait_for_the_roll_which_reveals_those_who_fight(engine, vmod, pack, tmp_path):
    begin(engine, "mask")
    engine.drag(FIRST, names.MAP, "0702")
    advance_to(engine, 1)
    engine.hotkey(names.NEXT_PHASE)
    sit(engine, "Defender")
    engine.select(RIFLES)
    assert [text for text, _ in engine.battle_buttons()] == ["Attack"]
    engine.press_battle_button(0)
    buttons = [text for text, _ in engine.battle_buttons()]
    assert "#1" in buttons and seen(engine, FIRST) == "a hidden unit"
    engine.press_battle_button(buttons.index("Roll"))
    assert (seen(engine, FIRST), seen(engine, SECOND)) == ("1/Van Inf Bn", "a hidden unit")
    assert "* Revealed at 0702: 1/Van Inf Bn." in engine.chat()
    engine.end_log(log := tmp_path / "turn.vlog")
    text = vmod("audit", log, "--pack", pack).stdout
    assert "Battle 1 at 0702: 2/Riv Inf Bn against 1/Van Inf Bn" in text
    assert "1/Van Inf Bn is revealed at 0702" in text and "2/Van" not in text


def test_an_unseen_unit_is_found_by_an_enemy_who_is_not_blamed(engine, vmod, pack, tmp_path):
    begin(engine, "nothing")
    engine.drag(FIRST, names.MAP, "0502")
    engine.drag(LANCERS, names.MAP, "0705")
    engine.command(GUNS, "Reveal to the enemy")
    advance_to(engine, 1)
    engine.end_log(tmp_path / "earlier.vlog")
    sit(engine, "Defender")
    engine.start_log()
    assert [seen(engine, each) for each in (FIRST, LANCERS, GUNS)] == [
        None,
        "Lancers Cav Bn",
        "Van Art Bn",
    ]
    engine.drag(RIFLES, names.MAP, "0502")
    assert (seen(engine, FIRST), seen(engine, SECOND)) == ("1/Van Inf Bn", None)
    engine.end_log(log := tmp_path / "turn.vlog")
    assert audited(vmod, log, pack)["findings"] == []
    engine.start_log()
    engine.drag(RIFLES, names.MAP, "1105")
    engine.undo()
    engine.end_log(log)
    report = audited(vmod, log, pack)
    assert [each["code"] for each in report["findings"]] == ["reveal-undone"]
    assert "2/Van" not in str(report)


def test_a_move_that_the_players_let_stand_is_still_named(engine, vmod, pack, tmp_path):
    begin(engine, "top")
    advance_to(engine, 0)
    engine.drag(LANCERS, names.MAP, "0109")
    engine.command(LANCERS, "Let the move stand")
    engine.end_log(log := tmp_path / "turn.vlog")
    found = audited(vmod, log, pack)["findings"]
    assert [(each["code"], each["by"], each["phase"]) for each in found] == [
        ("prohibited-terrain", "Ivy (Invader)", "Movement"),
        ("rule-overruled", "Ivy (Invader)", "Movement"),
    ]
