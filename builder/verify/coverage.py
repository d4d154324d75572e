"""What the games of one start have shown, and why they showed no more."""

from collections.abc import Iterator

from builder.resolve.start import Happening
from builder.rules.clock import NEVER
from builder.rules.compile.victory import score_lines
from builder.rules.tables import Counted, EventRule, Rules
from builder.verify.endings import Seen
from builder.verify.engine_game import EngineGame
from builder.verify.outcome import Play, Share
from builder.verify.playthrough import Playthrough
from builder.verify.wishes import leaves


def play_of(
    game: EngineGame, willing: Playthrough, unwilling: Playthrough, seen: Seen, load_seconds: float
) -> Play:
    rules = game.rules
    yes, no = willing.happened, unwilling.happened
    events = (each for each in rules.events.values() if isinstance(each.origin, Happening))
    conditional = [each for each in events if each.conditional]
    one_way = [each for each in conditional if yes.get(each.id, NEVER) >= no.get(each.id, NEVER)]
    counts = [id_ for id_, each in rules.conditions.items() if isinstance(each.test, Counted)]
    unmoved = [id_ for id_ in counts if id_ not in willing.counts_met | seen.met]
    declared = willing.player.declared | seen.declared
    players = willing.player, unwilling.player
    return Play(
        steps=willing.last_step - rules.clock.first,
        mailed=willing.mailed is not None,
        events=len(yes.keys() | no.keys()),
        both_ways=Share(len(conditional) - len(one_way), len(conditional)),
        counts=Share(len(counts) - len(unmoved), len(counts)),
        replacements=seen.replacements,
        scores=Share(len(seen.scores), len(rules.scores)),
        verdicts=Share(len(seen.verdicts), len(rules.verdicts)),
        drawn=max(each.conditions.spares.drawn for each in players),
        shortfalls=(
            *dict.fromkeys(each.cut_short for each in (willing, unwilling) if each.cut_short),
            *(line for each in players for line in each.given_up.values()),
            *(
                f'"{each.id}" is seen one way only: {_why(rules, each, willing, unwilling)}'
                for each in one_way
            ),
            *(
                f'no move met the count "{id_}"' + ", so it was declared" * (id_ in declared)
                for id_ in unmoved
            ),
            *_unreached(game, seen),
        ),
        load_seconds=load_seconds,
        slowest_advance_seconds=willing.player.slowest_advance,
    )


def _why(rules: Rules, event: EventRule, willing: Playthrough, unwilling: Playthrough) -> str:
    parts, came = list(leaves(rules, [event.condition])), willing.happened.get(event.id)
    if came is None:
        if event.condition and event.condition not in willing.met:
            return f"the willing player could not meet {_quoted(set(parts) - willing.met.keys())}"
        return "its turn, or the wait after its condition, lies beyond the end of the game"
    if came >= event.forced:
        return f"it came only when it had to, on {rules.clock.reading(came)}"
    return f"the unwilling player could not avoid {_quoted(unwilling.met.keys() & parts)}"


def _quoted(ids: set[str]) -> str:
    return ", ".join(f'"{id_}"' for id_ in sorted(ids))


def _unreached(game: EngineGame, seen: Seen) -> Iterator[str]:
    for number, line in enumerate(score_lines(game.index, game.start)):
        if number not in seen.scores:
            yield f'found no way to earn the score "{line.text}"'
    for number, verdict in enumerate(game.rules.verdicts):
        if number not in seen.verdicts:
            yield f'found no way to the verdict "{verdict.result}"'
