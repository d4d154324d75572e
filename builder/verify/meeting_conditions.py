"""Meeting conditions as players would, by moving and eliminating units; or just failing to."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice

from builder.rules import conditions
from builder.rules.actions import Action, Verb
from builder.rules.position import in_box
from builder.rules.tables import ConditionRule, Destroyed, Presence
from builder.rules.units import fights_for
from builder.verify.counted_conditions import CountPlayer
from builder.verify.engine_game import EngineGame
from builder.verify.rear import reach
from builder.verify.spares import Spares
from builder.verify.wishes import Wishes


class ConditionPlayer:
    def __init__(self, game: EngineGame, rear: Mapping[str, int], wishes: Wishes) -> None:
        self._game, self.rear, self.wishes = game, rear, wishes.met
        self.spares = Spares(game)
        minded = wishes.met | wishes.missed
        self._leaves = [each for each in game.rules.conditions.values() if each.id in minded]
        self._counts = CountPlayer(game, rear, wishes.met, wishes.missed)
        # The counted conditions that no move would meet.
        self.declared: set[str] = set()
        # The units sent out in this step, and where they came from.
        self._away: dict[str, int] = {}

    def answer_questions(self) -> None:
        game = self._game
        for leaf in (each for each in self._leaves if each.id in self.wishes):
            is_wanted = conditions.is_wanted(game.position, leaf, game.position.step)
            if game.position.conditions[leaf.id].asked:
                game.click(Verb.DECLARE, "condition", leaf.id, "Yes")
            elif is_wanted and self._counts.is_lost(leaf):
                game.perform([Action(Verb.DECLARE, leaf.id)])
                self.declared.add(leaf.id)

    def clear_set_up(self) -> None:
        """The set-up itself may meet a condition that is not wished for. Those units leave."""
        for test in self._unwished_presences():
            hexes, pieces = reach(self._game, test), self._game.position.pieces
            if there := [id_ for id_ in self._on_map(test.side) if pieces[id_].place.hex in hexes]:
                self._game.drag(there, self.rear[test.side])

    def prepare_next_step(self) -> None:
        """Bring back the units sent out in the last step, and send others."""
        game = self._game
        for id_, home in self._away.items():
            if game.position.pieces[id_].place.hex is not None:
                game.drag([id_], home)
        self._away = {}
        step = game.rules.clock.after(game.position.step)
        # Presences first, while there are units left to show them.
        for leaf in sorted(self._leaves, key=lambda each: not isinstance(each.test, Presence)):
            if conditions.is_wanted(game.position, leaf, step):
                self._try(leaf)
        self._counts.act()

    def _try(self, leaf: ConditionRule) -> None:
        if isinstance(leaf.test, Presence):
            self._approach(leaf.test, inside=leaf.id in self.wishes)
        elif isinstance(leaf.test, Destroyed):
            self._eliminate(leaf.test, short_by=0 if leaf.id in self.wishes else 1)

    def _unwished_presences(self) -> list[Presence]:
        unwished = (each.test for each in self._leaves if each.id not in self.wishes)
        return [test for test in unwished if isinstance(test, Presence)]

    def _approach(self, test: Presence, *, inside: bool) -> None:
        """To the last hex that counts, or the first that does not."""
        game, board = self._game, self._game.rules.board
        counting = reach(game, test)
        around = {
            hex_: {board.numbers.get(cell) for cell in board.grid.neighbours(board.cells[hex_])}
            for hex_ in counting
        }
        if inside:
            hexes = {hex_ for hex_, near in around.items() if not near <= counting} or set(counting)
        else:
            hexes = {hex_ for near in around.values() for hex_ in near if hex_ is not None}
            hexes = hexes.difference(
                counting, *(reach(game, t) for t in self._unwished_presences())
            )
        units = chain(self._idle(test.side), self._from_palette(test.side))
        if hexes and (id_ := next(units, None)):
            home = game.position.pieces[id_].place.hex
            self._away[id_] = self.rear[test.side] if home is None else home
            game.drag([id_], min(hexes))

    def _eliminate(self, test: Destroyed, short_by: int) -> None:
        game = self._game
        needed = test.count - short_by - conditions.destroyed(game.rules, game.position, test.side)
        units = self._idle(test.side)[::-1]
        # The few that a thin set-up has are left for its other events.
        victims = chain(self._from_palette(test.side), units) if len(units) < needed else units
        for id_ in islice(victims, max(0, needed)):
            game.perform([Action(Verb.MOVE, id_, to=in_box(game.rules.game.eliminated))])

    def _from_palette(self, side: str) -> Iterator[str]:
        return self.spares.draw(side, self.rear[side])

    def _idle(self, side: str) -> list[str]:
        return [id_ for id_ in self._on_map(side) if id_ not in self._away]

    def _on_map(self, side: str) -> list[str]:
        game = self._game
        return [
            id_
            for id_, piece in game.position.pieces.items()
            if piece.place.hex is not None and fights_for(game.rules.game, piece) == side
        ]
