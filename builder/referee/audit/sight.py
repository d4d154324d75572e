"""What one side, or the public, may be told."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from builder.referee.audit.findings import Finding
from builder.referee.audit.table import Table, Token
from builder.referee.game import SavedGame
from builder.rules.compile.sight import sight_rules
from builder.rules.position import Zone
from builder.rules.sight import Seen, enemy_sees
from builder.savegame.field_facts import is_revealed, unit_id
from builder.savegame.names import MAP

HIDDEN = "a hidden unit"


class Sight:
    def __init__(self, game: SavedGame, viewer: str | None, put_away: Iterable[str]) -> None:
        """`put_away` has VASSAL's ids of the pieces that its own means have ever hidden."""
        self.viewer, self._put_away = viewer, frozenset(put_away)
        self._lines = sight_rules(game.index, game.start)

    def of(self, table: Table, token: Token) -> Seen:
        if self.is_put_away(token):
            return Seen.NOTHING
        return Seen.ALL if token.side == self.viewer else self._by_enemy(table, token)

    def of_change(self, then: Table, now: Table, before: Token | None, after: Token | None) -> Seen:
        """The more secret of the two. A unit that comes to lie in a box is seen there."""
        sights = [self.of(table, each) for table, each in ((then, before), (now, after)) if each]
        is_boxed = after and after.place.zone is Zone.BOX
        return sights[-1] if is_boxed else max(sights)

    def revealed(self, then: Table, now: Table) -> Iterator[Token]:
        """Those that the enemy comes to see, other than by lying on top."""
        if not any(now.progress.is_on(line.option) for line in self._lines):
            return
        ids = now.differing(then)
        for token in filter(None, map(now.tokens.get, now.tokens if ids is None else ids)):
            was = then.tokens.get(token.id)
            is_open = token.hex is not None and self._by_line(now, token) is Seen.ALL
            if was and was.hex is not None and is_open and self._by_line(then, was) is not Seen.ALL:
                yield token

    def hidden_again(self, then: Table, now: Table) -> Iterator[Token]:
        """As they last were seen."""
        return self.revealed(now, then)

    def masked(self, text: str, table: Table) -> str:
        names = "|".join(re.escape(each.name) for each in self.secrets(table))
        return re.sub(_whole(names), HIDDEN, text) if names else text

    def is_put_away(self, token: Token) -> bool:
        """In a secret window or a deck, face down, or invisible by an extension's trait."""
        return token.counter.piece.id in self._put_away

    def is_unseen(self, table: Table, id_: str) -> bool:
        """By its enemy, whoever is looking."""
        token = table.tokens.get(id_)
        return token is not None and (
            token.counter.piece.hidden or self._by_enemy(table, token) is Seen.NOTHING
        )

    def _by_enemy(self, table: Table, token: Token) -> Seen:
        if (seen := self._by_line(table, token)) is not Seen.TOP:
            return seen
        covers = (
            (each.side, each.spot) == (token.side, token.spot)
            and table.level(each) > table.level(token)
            and self._by_line(table, each) is not Seen.NOTHING
            for each in table.units_at(token.hex)
        )
        return Seen.MASK if any(covers) else Seen.ALL

    def _by_line(self, table: Table, token: Token) -> Seen:
        if not self._lines or token.spot.map != MAP:
            return Seen.ALL
        seen = enemy_sees(self._lines, table.progress, token.state)
        return (
            Seen.ALL
            if seen is Seen.ALL or is_revealed(table.facts, unit_id(token.counter))
            else seen
        )

    def secrets(self, table: Table) -> list[Token]:
        if not (self._lines or self._put_away):
            return []
        return [each for each in table.tokens.values() if self.of(table, each) is not Seen.ALL]

    def censored(self, findings: Iterable[Finding], tables: Iterable[Table]) -> Iterator[Finding]:
        """A finding about a unit that one of the tables hides keeps little but its code."""
        secrets = [token for table in tables for token in self.secrets(table)]
        by_id = {each.id: each for each in secrets}
        by_name = {each.name: each for each in secrets if not self.is_put_away(each)}
        names = "|".join(map(re.escape, by_name))
        for finding in findings:
            named = re.search(_whole(names), finding.message) if names else None
            token = by_id.get(finding.subject) or (named and by_name[named[1]])
            if not token:
                yield finding
            elif not self.is_put_away(token):
                message = (
                    f"this concerns a hidden {token.side} unit; `--as {token.side}` tells more"
                )
                yield replace(
                    finding, message=message, rule=None, subject="", together=message, deed=0
                )


def _whole(names: str) -> str:
    return rf"(?<![\w/])({names})(?![\w/])"
