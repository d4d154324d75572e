"""A whole game, as read from its folder."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from builder.diagnostics import Diagnostic
from builder.model.errata import Acceptance, Erratum, Question
from builder.model.events import Schedule
from builder.model.examples import Example
from builder.model.fields import Record
from builder.model.game import Game
from builder.model.into import Into
from builder.model.module import Module
from builder.model.rules import Rules
from builder.model.scenarios import Scenario
from builder.model.setups import Setup
from builder.model.tables import Table
from builder.model.terrain import Terrain
from builder.model.units import Formation, Unit

# What has set-up lines or events.
Holder = Setup | Schedule | Scenario


@dataclass(frozen=True, kw_only=True)
class Pack:
    """Every unit and event has its id, and unnamed counters stand among their formation's units."""

    game: Game
    formations: tuple[Formation, ...] = ()
    setups: tuple[Setup, ...] = ()
    schedules: tuple[Schedule, ...] = ()
    scenarios: tuple[Scenario, ...] = ()
    tables: tuple[Table, ...] = ()
    # One for each pack that has the file, the lowest base first.
    modules: tuple[Module, ...] = ()
    terrain: tuple[Terrain, ...] = ()
    rules: tuple[Rules, ...] = ()
    examples: tuple[Example, ...] = ()
    into: Into | None = None
    errata: tuple[Erratum, ...] = ()
    questions: tuple[Question, ...] = ()
    accepted: tuple[Acceptance, ...] = ()
    # By id, the counters whose factors or steps an erratum changes, as they were before it.
    misprinted: Mapping[str, Unit] = field(default_factory=dict, compare=False)
    # The files of the packs that this one extends.
    inherited: frozenset[str] = field(default=frozenset(), compare=False)
    # The tables of factors that change nothing.
    idle_tables: frozenset[Path] = field(default=frozenset(), compare=False)
    # The kinds of file of which one or more could not be read at all.
    unread: frozenset[str] = frozenset()
    # False while the data stands as printed.
    corrected: bool = False

    def is_own(self, thing: Record | Diagnostic) -> bool:
        """False for what stands in a pack that this one extends."""
        return thing.source.file not in self.inherited

    @property
    def holders(self) -> tuple[Holder, ...]:
        return (*self.setups, *self.schedules, *self.scenarios)
