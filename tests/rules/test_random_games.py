"""Seeded players do whatever the rules allow, and some things that they do not."""

import random

import pytest

from builder.load.folder import bundled_packs
from builder.project import open_project
from builder.rules import measures, schedule, victory
from builder.rules.actions import Action, Verb, is_allowed, play
from builder.rules.compile.opening import first_position
from builder.rules.compile.scenario import rules_of
from builder.rules.playing import News
from builder.rules.position import WAITING, in_box, in_hex
from builder.rules.tables import Presence
from tests.support.bundled import bundled_project
from tests.support.packs import write_pack
from tests.support.verifying import EVERY_KIND, scenario_file

ON_EVENTS = (Verb.ACCEPT, Verb.DECLINE, Verb.DELAY, Verb.CARRY_OUT, Verb.FORCE)
# These need lines that the pack of every kind of event lacks. The readable cases have each.
OF_THE_RULES_FILE = {
    *(News.OUTSTAYED, News.ENGAGED, News.MARKED, News.PUT_OFF, News.RESUMED),
    *(News.LIMITED, News.REPLACED, News.VERDICT, News.SENT, News.TABLE, News.REACTS),
}
PLAIN = (Verb.NEXT_PHASE, Verb.STEP_BACK, Verb.CLAIM_HEXES, Verb.OFFER_OUTCOMES)


def random_action(chance, rules, position, verbs):
    game, verb = rules.game, chance.choice(verbs)

    def one(things):
        return chance.choice([*things] or [""])

    if verb in ON_EVENTS:
        shown = [id_ for id_, each in position.events.items() if each.stage.is_shown]
        return Action(verb, one(shown if chance.random() < 0.7 else position.events))
    if verb in (Verb.MOVE, Verb.PASS):
        tests = [each.test for each in rules.conditions.values() if isinstance(each.test, Presence)]
        watched = [hex_ for test in tests for hex_ in sorted(test.hexes)[:9]]
        watched += (each.hex for each in rules.victory_hexes.values())
        watched += rules.exits
        watched += (p.place.hex for p in position.pieces.values() if p.marker and p.place.hex)
        hexes = watched if watched and chance.random() < 0.5 else range(len(rules.board.cells))
        places = (in_hex(chance.choice(hexes)),) * 3 + (
            in_box(game.eliminated),
            WAITING,
            in_box("exited"),
        )
        return Action(verb, one(position.pieces), to=chance.choice(places))
    if verb is Verb.MISSION and rules.missions:
        mission = rules.missions[one(rules.missions)]
        target = one(measures.selected(rules, position, mission.target))
        return Action(verb, target, f"{chance.choice((1, 1, 3, 5))}:{mission.id}")
    subjects, values = {
        Verb.SWITCH: (rules.options, ()),
        Verb.DECLARE: (rules.conditions, ()),
        Verb.DENY: (rules.conditions, ()),
        Verb.SET_STATUS: (position.pieces, game.statuses),
        Verb.CLEAR_STATUS: (position.pieces, [each.group for each in game.statuses.values()]),
        Verb.ATTACH: (position.pieces, ["a corps", "100%;,"]),
        Verb.CLEAR_ALL: (game.statuses, game.sides),
        Verb.APPLY: (rules.results, ()),
        Verb.REPLACE: (
            [id_ for id_, each in position.pieces.items() if each.losses],
            [f"{each.cost or 1}:{each.track}" for each in rules.replacements],
        ),
        Verb.HOLD: (rules.victory_hexes, ("", *game.sides)),
        Verb.SET_TRACK: (
            game.tracks,
            ["3", "-4", *(v for t in game.tracks.values() for v in t.values)],
        ),
    }.get(verb, (position.pieces, ()))
    return Action(verb) if verb in PLAIN else Action(verb, one(subjects), one(values))


def random_game(index, start, seed, verbs=tuple(Verb), actions_a_turn=3):
    """Yields the rules and the first position, then each action with its rolls and its result."""
    chance, rules = random.Random(f"{start.id}/{seed}"), rules_of(index, start)
    position = first_position(index, start, rules)
    yield rules, position
    while position.step < rules.clock.steps:
        is_turn = chance.randrange(actions_a_turn + 1) == 0
        action = (
            Action(Verb.NEXT_TURN) if is_turn else random_action(chance, rules, position, verbs)
        )
        rolls = []

        def dice(_, lowest, highest, rolls=rolls):
            rolls.append(chance.randrange(1000))
            return lowest + rolls[-1] % (highest - lowest + 1)

        before = position.copy()
        played = play(rules, position, action, dice)
        assert position == before, "the rules have changed the position that they were given"
        yield action, rolls, played
        position = played.position


def news_of_both(java, index, start, seed):
    game = random_game(index, start, seed)
    rules, position = next(game)
    java.load(index, start.id, rules, position)
    news = set()
    for action, rolls, played in game:
        assert java.play(action, rolls) == played, action
        assert java.scores == victory.scores(rules, played.position)
        news.update(report.news for report in played.reports)
    return news


@pytest.mark.parametrize("pack", bundled_packs())
def test_both_languages_play_every_scenario_alike(java, pack):
    project = bundled_project(pack)
    seeds = range(1 if len(project.starts) > 20 else 3)
    news = [
        news_of_both(java, project.index, start, seed) for start in project.starts for seed in seeds
    ]
    assert {News.TURN, News.HAPPENS} <= set().union(*news)


def test_both_languages_play_every_kind_of_event_alike(java, tmp_path):
    files = scenario_file("2", EVERY_KIND, last="Jun 3 AM")
    project = open_project(write_pack(tmp_path, files)).require_clean()
    games = [(start, seed) for start in project.starts for seed in range(40)]
    news = set().union(*(news_of_both(java, project.index, *game) for game in games))
    rare = {News.UNPLACED, News.OUTSIDE, News.PLACED, News.ELIMINATED}
    assert set(News) - news <= rare | OF_THE_RULES_FILE


@pytest.mark.parametrize(
    ("pack", "scenario"), [("wacht-am-rhein", "52-dec16"), ("compass-bulge", "campaign")]
)
def test_the_referees_earliest_and_latest_steps_are_when_events_do_happen(pack, scenario):
    """The audit asks for both. No player forces or delays here, though a rule may delay."""
    project, triggered = bundled_project(pack), 0
    for seed in range(3):
        game = random_game(
            project.index, project.start(scenario), seed, (Verb.DECLARE, Verb.ACCEPT), 1
        )
        rules, before = next(game)
        for action, _, (position, reports) in game:
            happening = [rules.events[r.subject] for r in reports if r.news is News.HAPPENS]
            for event in (each for each in happening if each.lines):
                assert schedule.earliest_step(rules, position, event) <= position.step
                if not position.events[event.id].delayed:
                    assert position.step <= schedule.latest_step(rules, position, event)
                if event.condition and not event.optional and action.verb is Verb.NEXT_TURN:
                    assert schedule.earliest_step(rules, before, event) >= position.step
                    triggered += 1
            before = position
    assert triggered > 5


def test_an_action_that_is_not_allowed_changes_nothing():
    project = bundled_project("starter")
    rules, position = next(random_game(project.index, project.starts[0], 0))
    action = Action(Verb.ACCEPT, "no such event")
    assert not is_allowed(rules, position, action)
    assert play(rules, position, action, None) == (position, [])
