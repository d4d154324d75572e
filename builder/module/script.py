"""A piece's behaviour, written as steps and compiled to traits."""

import functools
import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from builder.vassal import traits
from builder.vassal.keys import Key, named
from builder.vassal.piece import Trait
from builder.vassal.traits import Change, Target

# What starts a report says how VASSAL colours it, and lets it hold HTML.
PLAIN = "|"
NEWS = "!"
QUESTION = "?"
WARNING = "~"

Action = Key | tuple["Action", ...]


@dataclass(frozen=True, eq=False)
class Design:
    """The traits that many pieces share, outermost first."""

    name: str
    traits: tuple[Trait, ...]
    # Which trait holds each variable.
    variables: Mapping[str, int]

    @functools.cached_property
    def digest(self) -> str:
        return hashlib.sha256(ascii(self).encode()).hexdigest()


class Script:
    """Each action is a key that makes one trait act, or several such keys in a row.

    Rules for the same key run in the order written, and each sees what the last did.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self._keys: dict[object, Key] = {}
        self._frequent: list[Key] = []
        self._values: dict[str, str] = {}
        self._changes: dict[str, list[Change]] = {}
        self._global_changes: dict[str, list[Change]] = {}
        self._reports: dict[str, list[Key]] = {}
        self._menu: list[Trait] = []
        self._rules: list[Trait] = []
        self._others: list[Trait] = []
        self._layers: list[Trait] = []

    def _key(self, what: object, define: Callable[[Key], None]) -> Key:
        if what not in self._keys:
            self._keys[what] = key = named(f"_{len(self._keys)}")
            define(key)
        return self._keys[what]

    def _trait(self, what: object, make: Callable[[Key], Trait]) -> Key:
        return self._key(what, lambda key: self._others.append(make(key)))

    def variable(self, name: str, value: object, *changes: Change) -> None:
        """Declares a property of each piece."""
        self._values[name] = str(value)
        self._changes[name] = list(changes)

    def set(self, name: str, value: object) -> Key:
        changes = self._changes[name]
        return self._key((name, value), lambda key: changes.append(Change(key, str(value))))

    def set_global(self, name: str, value: object, choices: Iterable[str] = ()) -> Key:
        """With `choices`, `value` is a question, and Cancel leaves the property alone."""
        changes = self._global_changes.setdefault(name, [])
        offered = tuple(choices)
        return self._key(
            ("global", name, value),
            lambda key: changes.append(Change(key, str(value), choices=offered)),
        )

    def say(self, format_: str) -> Key:
        return self._key(("say", format_), lambda key: self.report(format_, key))

    def report(self, format_: str, *keys: Key) -> None:
        """Reports what a trait other than a rule has done on any of these keys."""
        self._reports.setdefault(format_, []).extend(keys)

    def tell(self, target: Target, sends: Key) -> Key:
        return self._trait((target, sends), lambda key: traits.broadcast(key, sends, target))

    def fire(self, hotkey: Key) -> Key:
        return self._trait(hotkey, lambda key: traits.hotkey(key, hotkey))

    def send(self, map_: str, x: str, y: str) -> Key:
        return self._trait((map_, x, y), lambda key: traits.send(key, map_, x, y))

    def step(self, *actions: Action, when: str = "", repeat_while: str = "") -> Key:
        def define(key: Key) -> None:
            self._rules.append(traits.trigger(key, _flat(actions), when, "", repeat_while))

        return self._key((actions, when, repeat_while), define)

    def on(self, key: Key, *actions: Action, when: str = "") -> None:
        self.expect(key)
        self._rules.append(traits.trigger(key, _flat(actions), when))

    def command(self, menu: str, key: Key, *actions: Action, when: str = "") -> None:
        self._menu.append(traits.trigger(key, _flat(actions), when, menu))

    def add(self, *added: Trait) -> None:
        """Traits that take this place in the menu."""
        self._menu.extend(added)

    def draw(self, *layers: Trait) -> None:
        """The first is drawn on top."""
        self._layers.extend(layers)

    def expect(self, *keys: Key) -> None:
        """Names keys that come often, so that they pass no more traits than they must."""
        self._frequent.extend(keys)

    def design(self) -> Design:
        """Each report, variable and layer spells out its whole piece for every key that reaches
        it. So they lie innermost, behind gates that stop the keys which they have no use for.
        """
        frequent = dict.fromkeys((*self._keys.values(), *self._frequent))
        reported = {key for keys in self._reports.values() for key in keys}
        changing = {change.key for changes in self._changes.values() for change in changes}
        listed = [
            *self._menu,
            *reversed(self._rules),
            *(traits.global_setter(*pair) for pair in self._global_changes.items()),
            *self._others,
        ]
        if self._layers:
            listed += _gate(key for key in frequent if key not in reported | changing)
        listed += (traits.report(keys, text) for text, keys in self._reports.items())
        variables = {name: len(listed) + at for at, name in enumerate(self._values)}
        for name, value in self._values.items():
            listed.append(traits.variable(name, self._changes[name], value))
        if self._layers:
            listed += _gate(key for key in frequent if key in reported | changing)
        return Design(self.name, (*listed, *self._layers), variables)


def _gate(keys: Iterable[Key]) -> list[Trait]:
    stopped = list(keys)
    return [traits.hide_commands(stopped, "")] if stopped else []


def _flat(actions: Iterable[Action]) -> Iterator[Key]:
    for action in actions:
        yield from _flat(action) if isinstance(action, tuple) else (action,)
