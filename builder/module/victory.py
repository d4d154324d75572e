"""Victory hexes: a ring on each, in the colour of the side that controls it."""

from collections.abc import Iterator, Mapping

from builder.art.artwork import Artwork
from builder.model.grid import Cell
from builder.model.index import Index
from builder.module import names, signals
from builder.module.events import IS_ON
from builder.module.moulds import Cast, Mould, Spot
from builder.module.names import CONTROL, Kind
from builder.module.script import NEWS, Design, Script
from builder.module.text import caption, html
from builder.resolve.start import Start, VictoryHex
from builder.vassal import traits
from builder.vassal.keys import named
from builder.vassal.traits import braced

_COUNTS = "Counts"


def points_property(side: str) -> str:
    return f"Points_{names.token(side)}"


def worth_property(side: str) -> str:
    return f"Worth_{names.token(side)}"


def score_line(scores: Mapping[str, object]) -> str:
    return "Victory hexes: " + ", ".join(f"{html(side)} {score}" for side, score in scores.items())


def first_scores(index: Index, start: Start) -> dict[str, int]:
    off = {option.id for option in start.options if not option.default}
    scores = {side.id: 0 for side in index.game.sides}
    for hex_ in start.victory_hexes:
        if hex_.held_by and hex_.side in (None, hex_.held_by) and hex_.option not in off:
            scores[hex_.held_by] += hex_.points
    return scores


class VictoryHexes:
    def __init__(self, index: Index, art: Artwork) -> None:
        self._index, self._art = index, art
        self._sides = [side.id for side in index.game.sides]
        self._design = self._designed()
        self._moulds: dict[str, Mould] = {}

    def casts(self, start: Start) -> Iterator[Cast]:
        """One ring for each hex and option, though several lines may give it points."""
        board = start.grid.board.id
        rings: dict[tuple[Cell, str | None], list[VictoryHex]] = {}
        for hex_ in start.victory_hexes:
            rings.setdefault((hex_.cell, hex_.option), []).append(hex_)
        for (cell, option), lines in rings.items():
            worth = {
                side: sum(line.points for line in lines if line.side in (None, side))
                for side in self._sides
            }
            holder = next((line.held_by for line in lines if line.held_by), None)
            properties = {worth_property(side): str(points) for side, points in worth.items()}
            properties[CONTROL] = str(signals.side_number(self._index, holder))
            if option:
                properties[signals.OPTION] = names.option(option)
            name = start.grid.name(cell) + (f"/{option}" if option else "")
            spot = Spot(names.MAP, *self._art.layout(board).centre(cell))
            yield Cast(self._mould(board, max(worth.values(), key=abs)), name, spot, properties)

    def _mould(self, board: str, points: int) -> Mould:
        id_ = f"{board}/{points}"
        if id_ not in self._moulds:
            rings = [
                self._art.victory_hex(board, points, each).name for each in (None, *self._sides)
            ]
            self._moulds[id_] = Mould(
                kind=Kind.VICTORY_HEX,
                id=id_,
                name="Victory hex",
                design=self._design,
                layer="victory",
                stacks=False,
                faces=(traits.layer(rings, CONTROL, only_if=_COUNTS),),
            )
        return self._moulds[id_]

    def _designed(self) -> Design:
        script = Script("Victory hex")
        script.variable(CONTROL, 0)
        recount = script.tell(signals.CLOCK, signals.RECOUNT)
        for number, side in [*enumerate(self._sides, 1), (0, "nobody")]:
            key, other = named(f"Control{number}"), f"{CONTROL}!={number}"
            news = script.say(f"{NEWS}$location$ is held by {html(side)}. ${signals.SCORES}$.")
            actions = script.set(CONTROL, number), recount, news
            script.command(f"Held by {caption(side)}", key, *actions, when=other)
            if number:
                forces = (f"{signals.FORCE}=={number}", f"{signals.FORCE}>0")
                own, every = (f'CountLocation("{braced(each)}")' for each in forces)
                script.on(signals.CLAIM_HEXES, key, when=f"{IS_ON}&&{own}>0&&{own}=={every}")
                scoring = f"{CONTROL}=={number}&&{IS_ON}?{worth_property(side)}:0"
                script.add(traits.calculated(points_property(side), scoring))
        script.add(
            traits.calculated(_COUNTS, IS_ON), traits.immobile(selectable=True, stacks=False)
        )
        return script.design()
