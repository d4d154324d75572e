"""The runtime's core gives the answers that Python does."""

import subprocess

import pytest

from benchmarks import recorded_games
from builder.module.field_tables import examples_table, field_tables
from builder.project import open_project
from builder.resolve.field.examples import bind_example
from builder.rules.field.examples import mismatches
from tests.support.bundled import bundled_project
from tests.support.field import FIELD_PACK, RECORDED_GAMES, changed_pack, needs_recorded_games
from tests.support.field_questions import QuestionedMatch
from tests.support.random_players import Match, play_out

# What the field pack itself leaves at its default.
OTHER_WAYS = (
    ("rules.yaml", "  minimum: 1", "  minimum: 2\n  several: sum"),
    ("rules.yaml", "[supply, retreat]", "[movement]\n  same_unit: true"),
    ("rules.yaml", "  below: AE", "  round: up\n  shift_from: odds\n  fractions_of: hex"),
    ("rules.yaml", "  advance:", "  retreat: {into_zones: true, blocked: step}\n  advance:"),
    ("rules.yaml", "is: [Mud], move: +1}", "is: [Mud], move: x1.5, blocks: [retreat]}"),
)


@pytest.fixture
def ask_java(java_classes, tmp_path):
    def ask(index, questions):
        examples = examples_table(bind_example(index, each) for each in index.pack.examples)
        for name, data in (*field_tables(index), ("examples.xml", examples)):
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data)
        lines = (f"load\t{tmp_path}\t{index.game.boards[0].id}", *questions, "")
        (tmp_path / "questions").write_text("\n".join(lines), encoding="utf-8")
        command = ["java", "-XX:TieredStopAtLevel=1", "-cp", java_classes, "vmod.tests.FieldServer"]
        done = subprocess.run(
            [*command, tmp_path / "questions"], stdout=subprocess.PIPE, check=True
        )
        return done.stdout.decode().splitlines()[1:]

    return ask


def assert_examples_hold(ask_java, pack):
    index = (bundled_project if isinstance(pack, str) else open_project)(pack).index
    (answers,) = ask_java(index, ["examples"])
    for example, said in zip(index.pack.examples, answers.split("|"), strict=True):
        found = dict(each.split("=") for each in said.split(";") if each)
        assert mismatches(bind_example(index, example), found) == [], example.id


@pytest.mark.parametrize("pack", [FIELD_PACK, "starter", "wacht-am-rhein"])
def test_the_worked_examples_hold(ask_java, pack):
    assert_examples_hold(ask_java, pack)


@needs_recorded_games
def test_the_answers_of_another_engine_hold(ask_java, tmp_path):
    recorded_games.main([str(RECORDED_GAMES), "-o", str(tmp_path / "packs")])
    for game in ("chickamauga", "arnhem"):
        assert_examples_hold(ask_java, tmp_path / "packs" / game)


def assert_games_agree(ask_java, pack, count):
    project = open_project(pack).require_clean()
    starts = project.starts
    games = [
        play_out(QuestionedMatch(project.index, starts[seed % len(starts)], seed))
        for seed in range(count)
    ]
    assert sum(game.fought for game in games) > 5 * count
    asked = [pair for game in games for pair in game.asked]
    answers = ask_java(project.index, [question for question, _ in asked])
    for (question, expected), answer in zip(asked, answers, strict=True):
        assert answer == expected, question


def test_random_players_finish_200_games_of_the_starter_and_java_agrees(ask_java):
    assert_games_agree(ask_java, "starter", 200)


@pytest.mark.parametrize("edits", [(), OTHER_WAYS], ids=["as it is", "other ways"])
def test_so_they_do_with_every_kind_of_rule(ask_java, edits, tmp_path):
    assert_games_agree(ask_java, changed_pack(tmp_path / "pack", *edits, examples=False), 8)


def test_a_game_of_the_starter_needs_no_java_to_be_finished():
    project = open_project("starter")
    game = play_out(Match(project.index, project.starts[0], 1))
    assert (game.position.step, game.fought > 0) == (game.rules.clock.steps, True)
