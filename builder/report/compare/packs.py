"""Every difference between two versions of a pack, each once, with the starts that it affects."""

import collections
from collections.abc import Iterable, Iterator
from dataclasses import replace

from builder.model.index import Counter, Index
from builder.model.module import Module
from builder.model.windows import Deck
from builder.report.compare.change import Change, Topic
from builder.report.compare.pieces import piece_changes, terms, turn_shift, wording
from builder.report.compare.records import Comparer, Difference
from builder.report.compare.terrain import rule_differences, start_rule_differences, terrain_changes
from builder.resolve.scenario import resolve
from builder.resolve.start import Happening, Placed, Start

# Compared as resolved, since two wordings of these may mean the same.
_RESOLVED = (
    "setup",
    "sections",
    "reinforcements",
    "events",
    "triggers",
    "play_area",
    "victory",
    "except_",
    "except_events",
)
_SHEET_ONLY = ("status", "reason", "rule")


def compare(old: Index, new: Index) -> list[Change]:
    before, after = _starts(old), _starts(new)
    comparer = Comparer(old, new)
    affected: dict[Change, list[str]] = collections.defaultdict(list)
    users = _users([*after.values(), *before.values()])
    for change in _counter_changes(comparer):
        affected[change] += (start for unit in change.units for start in users[unit])
    for name in {**after, **before}:
        for change in _start_changes(comparer, before.get(name), after.get(name)):
            affected[change].append(name)
    for change in _game_changes(comparer):
        affected[change] += after
    for change in _errata_changes(comparer, are_news=not affected):
        affected[change] += ()
    if old.game.id != new.game.id:
        affected[_new_id(old.game.id, new.game.id)] = []
    return [
        replace(change, scenarios=tuple(dict.fromkeys(starts)))
        for change, starts in affected.items()
    ]


def _starts(index: Index) -> dict[str, Start]:
    return {each.id: resolve(index, each, keep_repeats=True) for each in index.scenarios}


def _users(starts: Iterable[Start]) -> dict[str, list[str]]:
    users = collections.defaultdict(list)
    for start in starts:
        for piece in (*start.placements, *(one for each in start.events for one in each.pieces)):
            users[piece.original].append(start.id)
    return users


def _described(topic: Topic, difference: Difference, units: tuple[str, ...] = ()) -> Change:
    old, new = difference.old, difference.new
    return Change(
        topic=topic,
        kind="changed" if old and new else "added" if new else "removed",
        text=str(difference),
        rule=difference.rule,
        units=units,
        old=old,
        new=new,
    )


def _counter_changes(comparer: Comparer) -> Iterator[Change]:
    before = {counter.id: counter for counter in comparer.old.counters}
    after = {counter.id: counter for counter in comparer.new.counters}

    def change(counter: Counter, kind: str, text: str, old: str | None, new: str | None) -> Change:
        units, rule = (counter.id,), counter.unit.rule
        return Change(
            topic="counter", kind=kind, text=text, rule=rule, units=units, old=old, new=new
        )

    for gone in (each for each in before.values() if each.id not in after):
        yield change(gone, "removed", f"{gone.name} leaves the game", gone.name, None)
    for now in after.values():
        home = now.lineage[0]
        if not (was := before.get(now.id)):
            yield change(
                now, "added", f"{now.name} is a new counter of {home.name}", None, now.name
            )
            continue
        if was.name != now.name:
            yield change(now, "renamed", f"{was.name} is now called {now.name}", was.name, now.name)
        if (left := was.lineage[0]).id != home.id:
            new, old = (home.id, left.id) if home.name == left.name else (home.name, left.name)
            text = f"{now.name} belongs to {new}, not {old}"
            yield change(now, "formation", text, left.id, home.id)
        told = ("name", "id") if was.name == now.name else ("name", "id", "unnamed")
        for each in comparer.fields(was.unit, now.unit, (now.name,), told):
            yield _described("counter", each, (now.id,))
    for formation in comparer.new.formations:
        if earlier := comparer.old.formations.get(formation.id):
            members = tuple(each.id for each in comparer.new.members(formation, leaders=True))
            for each in comparer.fields(
                earlier, formation, (formation.name,), ("units", "unnamed")
            ):
                yield _described("counter", each, members)


def _start_changes(comparer: Comparer, old: Start | None, new: Start | None) -> Iterator[Change]:
    if old and new:
        yield from piece_changes(comparer.new, old, new)
        yield from _reminder_changes(old, new)
        yield from _map_changes(old, new)
        yield from _deck_changes(old, new)
        yield from _command_changes(comparer.new, old, new)
        yield from (_described("game", e) for e in start_rule_differences(comparer, old, new))
        victories = old.scenario.victory, new.scenario.victory
        for difference in (
            *comparer.fields(old.scenario, new.scenario, (new.title,), _RESOLVED),
            *comparer.fields(*victories, (new.title, "victory"), ("hexes",)),
            *comparer.lists(old.triggers.values(), new.triggers.values(), ("triggers",)),
        ):
            yield _described("scenario", difference)
    elif start := new or old:
        yield Change(
            topic="scenario",
            kind="added" if new else "removed",
            text=f"the start {start.title} is {'new' if new else 'gone'}",
            rule=start.scenario.rule,
            running_games=not new,
        )


def _deck_changes(old: Start, new: Start) -> Iterator[Change]:
    """The order of the pieces that a deck has in both. With random draws there is none."""

    def held(start: Start, deck: Deck) -> list[Placed]:
        decks = ((p, p.where.aside and p.where.aside.deck) for p in start.set_up)
        return [piece for piece, own in decks if own and own.id == deck.id]

    for deck in (each.deck for each in new.decks if each.deck and each.deck.shuffle != "always"):
        before, after = held(old, deck), held(new, deck)
        both = {piece.id for piece in before} & {piece.id for piece in after}
        was, now = (", ".join(p.name for p in each if p.id in both) for each in (before, after))
        if was != now:
            text = f"{deck.name} starts in another order"
            yield Change(
                topic="setup", kind="changed", text=text, old=was, new=now, running_games=False
            )


def _reminder_changes(old: Start, new: Start) -> Iterator[Change]:
    """Events that name no piece."""

    def by_text(start: Start) -> dict[tuple[str, int], Happening]:
        seen: collections.Counter[str] = collections.Counter()
        found = {}
        for each in start.events:
            if not each.pieces and (text := each.event.text or each.event.table or each.event.note):
                seen[text] += 1
                found[text, seen[text]] = each
        return found

    def dates(happening: Happening | None) -> str | None:
        parts = (happening.turn.name, terms(happening)) if happening else ()
        return ", ".join(filter(None, parts)) or None

    before, after = by_text(old), by_text(new)
    for key, happening in (before | after).items():
        was, now = before.get(key), after.get(key)
        if was and now:
            yield from _reworded(key[0], was, now)
        if was and now and dates(was) != dates(now):
            shift = now.turn.order - was.turn.order
            kind = "rescheduled"
            text = (
                f"comes {turn_shift(shift) + ': ' if shift else ''}{dates(now)}, not {dates(was)}"
            )
        elif was and now:
            continue
        else:
            kind, text = "added" if now else "removed", f"is {'new' if now else 'gone'}"
            text += f" ({dates(happening)})"
        yield Change(
            topic="event",
            kind=kind,
            text=f'the reminder "{key[0]}" {text}',
            rule=happening.rule,
            old=dates(was),
            new=dates(now),
        )


def _reworded(name: str, was: Happening, now: Happening) -> Iterator[Change]:
    def said(happening: Happening) -> dict[str, str | None]:
        where, event = happening.where, happening.event
        place = where.freedom or where.hex or where.location.box
        keys = {"kind": event.kind, "note": event.note, "option": event.option, "place": place}
        return {**keys, "rule": happening.rule, **wording(happening)}

    for (key, old), new in zip(said(was).items(), said(now).values(), strict=True):
        if old != new:
            path = (f'the reminder "{name}"', key)
            yield _described("event", Difference(path, old or None, new or None, now.rule))


def _command_changes(index: Index, old: Start, new: Start) -> Iterator[Change]:
    for name in {**new.superiors, **old.superiors}:
        was, now = old.superiors.get(name), new.superiors.get(name)
        if was != now and (formation := index.formations.get(name)):
            difference = Difference((formation.name, "superior"), was, now, None)
            yield replace(_described("setup", difference), running_games=False)


def _errata_changes(comparer: Comparer, *, are_news: bool) -> Iterator[Change]:
    """The module's help has the sheet. An erratum that comes or goes mostly shows by its effect."""
    before, after = (
        {each.id: each for each in index.pack.errata} for index in (comparer.old, comparer.new)
    )
    for name, erratum in (before | after).items():
        if name in before and name in after:
            parts = (before[name], erratum.but(old=before[name].old))
            found = list(comparer.fields(*parts, ("errata sheet", name)))
            found = [each for each in found if are_news or each.path[2] in _SHEET_ONLY]
        else:
            was, now = (None, name) if name in after else (name, None)
            found = [Difference(("errata sheet",), was, now, erratum.rule)] if are_news else []
        yield from (replace(_described("game", each), running_games=False) for each in found)


def _map_changes(old: Start, new: Start) -> Iterator[Change]:
    def hexes(start: Start) -> dict[str, str | None]:
        return {
            f"{each.hex} ({each.points} for {each.side or 'any side'}"
            + (f", with option {each.option}" if each.option else "")
            + (f", held by {each.held_by})" if each.held_by else ")"): each.rule
            for each in start.victory_hexes
        }

    before, after = hexes(old), hexes(new)
    for name, rule in (before | after).items():
        if name not in before or name not in after:
            was, now = (None, name) if name in after else (name, None)
            yield _described("scenario", Difference(("victory hexes",), was, now, rule))
        elif before[name] != rule:
            path = ("victory hexes", name, "rule")
            yield _described("scenario", Difference(path, before[name], rule, rule))
    if old.play_area != new.play_area:
        gained, lost = len(new.play_area - old.play_area), len(old.play_area - new.play_area)
        text = f"the play area of {new.title} gains {gained} and loses {lost} hexes"
        yield Change(topic="scenario", kind="play-area", text=text, rule=new.scenario.rule)


def _joined(modules: Iterable[Module]) -> Module:
    whole = Module(format=1)
    for module in modules:
        given = {name: value for name, value in vars(module).items() if value and name != "source"}
        lists = {n: vars(whole)[n] + value for n, value in given.items() if type(value) is tuple}
        whole = whole.but(**given | lists)
    return whole


def _new_id(old: str, new: str) -> Change:
    """It names only files; saved games know the module by its title."""
    text = f"the module's file is called {new}.vmod, not {old}.vmod"
    return Change(topic="game", kind="changed", text=text, old=old, new=new, running_games=False)


def _game_changes(comparer: Comparer) -> Iterator[Change]:
    old, new = comparer.old.pack, comparer.new.pack
    quiet = {each.id for pack in (old, new) for each in pack.questions if not pack.is_own(each)}
    questions = [[each for each in pack.questions if each.id not in quiet] for pack in (old, new)]
    for difference in (
        *comparer.fields(old.game, new.game, ("game",), ("sections", "extends", "id")),
        *comparer.lists(old.tables, new.tables, ("tables",)),
        *comparer.lists(questions[0], questions[1], ("open questions",)),
        *rule_differences(comparer),
        *comparer.fields(_joined(old.modules), _joined(new.modules), ("module",)),
    ):
        yield _described("game", difference)
    yield from terrain_changes(comparer)
