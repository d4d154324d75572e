"""Global properties: what the players have set stays, and what describes the pack is renewed."""

from collections.abc import Iterable

from builder.module import names, signals
from builder.module.moulds import Cast
from builder.module.names import Kind
from builder.module.opening import Opening
from builder.module.victory import score_line, worth_property
from builder.referee.game import SavedGame
from builder.referee.pieces import whole_number
from builder.referee.upgrade.schedule import Schedule

_PLAYED = (names.STEP, names.TURN, signals.NOW, signals.SETTING_UP)
_PLAYED_FAMILIES = (names.track(""), names.option(""))


def carried_properties(
    game: SavedGame, fresh: Opening, schedule: Schedule, fixtures: Iterable[Cast]
) -> dict[str, str]:
    old = game.position.properties
    values = {name: value for name, value in old.items() if not name.startswith(signals.area(""))}
    values |= {
        name: value
        for name, value in fresh.properties.items()
        if name not in old or not (name in _PLAYED or name.startswith(_PLAYED_FAMILIES))
    }
    for name, value in old.items():
        if value and (name == names.STEP or name.startswith(names.met(""))):
            values[name] = str(game.step_now(whole_number(value)))
    if game.position.step == names.SET_UP:
        values |= {name: fresh.properties[name] for name in (names.TURN, signals.NOW)}
    values[names.PHASE] = str(_phase(game))
    values[signals.TASKS] = str(schedule.tasks)
    scores = _scores(game, values, fixtures)
    values |= {names.score(side): str(score) for side, score in scores.items()}
    values[signals.SCORES] = score_line(scores) if game.start.victory_hexes else ""
    return values


def _phase(game: SavedGame) -> int:
    number = whole_number(game.position.properties.get(names.PHASE, ""))
    name, phases = "".join(game.listed(signals.PHASES)[number : number + 1]), game.start.phases
    return phases.index(name) if name in phases else max(0, min(number, len(phases) - 1))


def _scores(game: SavedGame, values: dict[str, str], fixtures: Iterable[Cast]) -> dict[str, int]:
    rings = [
        cast.properties
        for cast in fixtures
        if cast.mould.kind is Kind.VICTORY_HEX
        and values.get(cast.properties.get(signals.OPTION, "")) != "0"
    ]
    return {
        side.id: sum(
            int(ring[worth_property(side.id)]) for ring in rings if ring[names.CONTROL] == str(at)
        )
        for at, side in enumerate(game.index.game.sides, 1)
    }
