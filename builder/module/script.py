"""A piece's behaviour, written as steps and compiled to traits."""

from collections.abc import Callable, Iterable, Mapping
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


@dataclass(frozen=True, eq=False)
class Design:
    """The traits that many pieces share, outermost first."""

    name: str
    traits: tuple[Trait, ...]
    # Which trait holds each variable.
    variables: Mapping[str, int]


class Script:
    """Each step is a key that makes one trait act. `on` and `step` string steps together.

    Steps that answer the same key run in the order written, and each sees what the last did.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._steps: dict[object, Key] = {}
        self._values: dict[str, str] = {}
        self._changes: dict[str, list[Change]] = {}
        self._global_changes: dict[str, list[Change]] = {}
        self._reports: dict[str, list[Key]] = {}
        # A name stands for that variable's trait.
        self._menu: list[Trait | str] = []
        self._triggers: list[Trait] = []
        self._others: list[Trait] = []

    def _key(self, what: object, define: Callable[[Key], None]) -> Key:
        if what not in self._steps:
            self._steps[what] = key = named(f"_{len(self._steps)}")
            define(key)
        return self._steps[what]

    def _trait(self, what: object, make: Callable[[Key], Trait]) -> Key:
        return self._key(what, lambda key: self._others.append(make(key)))

    def variable(self, name: str, value: object, *changes: Change) -> None:
        """Declares a property of each piece. Its commands take this place in the menu."""
        self._values[name] = str(value)
        self._changes[name] = list(changes)
        self._menu.append(name)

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
        """Reports once the piece has acted on any of these keys."""
        self._reports.setdefault(format_, []).extend(keys)

    def tell(self, target: Target, sends: Key) -> Key:
        return self._trait((target, sends), lambda key: traits.broadcast(key, sends, target))

    def fire(self, hotkey: Key) -> Key:
        return self._trait(hotkey, lambda key: traits.hotkey(key, hotkey))

    def send(self, map_: str, x: str, y: str) -> Key:
        return self._trait((map_, x, y), lambda key: traits.send(key, map_, x, y))

    def step(self, *actions: Key, when: str = "", repeat_while: str = "") -> Key:
        def define(key: Key) -> None:
            self._triggers.append(traits.trigger(key, actions, when, "", repeat_while))

        return self._key((actions, when, repeat_while), define)

    def on(self, key: Key, *actions: Key, when: str = "") -> None:
        self._triggers.append(traits.trigger(key, actions, when))

    def command(self, menu: str, key: Key, *actions: Key, when: str = "") -> None:
        self._menu.append(traits.trigger(key, actions, when, menu))

    def add(self, *added: Trait) -> None:
        """Traits that take this place in the menu. Those added first are drawn on top."""
        self._menu.extend(added)

    def design(self) -> Design:
        listed: list[Trait] = [traits.report(keys, text) for text, keys in self._reports.items()]
        variables = {}
        for entry in self._menu:
            if isinstance(entry, str):
                variables[entry] = len(listed)
                listed.append(traits.variable(entry, self._changes[entry], self._values[entry]))
            else:
                listed.append(entry)
        listed += reversed(self._triggers)
        listed += (traits.global_setter(*pair) for pair in self._global_changes.items())
        return Design(self._name, (*listed, *self._others), variables)
