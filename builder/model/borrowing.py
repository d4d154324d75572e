"""What a scenario takes its lines from."""

from builder.model.index import Index
from builder.model.pack import Holder
from builder.model.scenarios import Scenario


def ancestors_of(index: Index, scenario: Scenario) -> list[Scenario]:
    """The scenarios that it is based on, the furthest first."""
    chain = [scenario]
    while (base := index.scenarios.get(chain[0].based_on)) and base not in chain:
        chain.insert(0, base)
    return chain[:-1]


def borrowed_by(index: Index, scenario: Scenario) -> list[Holder]:
    """The manifests and schedules that it uses and the scenarios that it is based on, each once."""
    used = (
        *(index.setups.get(each.use) for each in scenario.setup),
        *(index.schedules.get(each.use) for each in scenario.reinforcements),
        *ancestors_of(index, scenario),
    )
    return list({id(each): each for each in used if each}.values())
