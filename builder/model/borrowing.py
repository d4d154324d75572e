"""What a scenario takes its lines from."""

from builder.model.events import Schedule
from builder.model.index import Index
from builder.model.scenarios import Scenario
from builder.model.setups import Setup


def borrowed_by(index: Index, scenario: Scenario) -> list[Setup | Schedule]:
    """The manifests and schedules that it uses, each once."""
    used = (
        *(index.setups.get(each.use) for each in scenario.setup),
        *(index.schedules.get(each.use) for each in scenario.reinforcements),
    )
    return list({id(each): each for each in used if each}.values())
