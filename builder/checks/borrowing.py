"""What a scenario takes from manifests and schedules."""

from collections.abc import Iterator, Sequence

from builder.checks.check import Fault, error
from builder.checks.spelling import Speller
from builder.checks.survey import Survey
from builder.model.fields import source_of
from builder.model.names import did_you_mean, name_key
from builder.resolve.defaults import chain_of_command


@error("""
    @@ headings
      {formation: 71Rgt, tags: [north], place: [{at: W1005, units: [1/71 Inf Bn]}]}
    @@ second scenario
    - setup: [{use: opening, tags: [nort]}]
    + setup: [{use: opening, tags: [north]}]
""")
def unknown_tag(survey: Survey) -> Iterator[Fault]:
    """A scenario selects by a label that nothing in the manifest or schedule has."""
    index = survey.index
    for scenario in survey.pack.scenarios:
        for use in scenario.setup:
            if setup := index.setups.get(use.use):
                known = [tag for section in setup.sections for tag in section.tags]
                yield from _unknown_tags(use.tags, known, setup.id)
        for taken in scenario.reinforcements:
            if schedule := index.schedules.get(taken.use):
                tags = [
                    *taken.tags,
                    *taken.except_tags,
                    *(t for c in taken.changes for t in c.tags),
                ]
                known = [tag for event in schedule.events for tag in event.tags]
                yield from _unknown_tags(tags, known, schedule.id)


def _unknown_tags(tags: Sequence[str], known: list[str], holder: str) -> Iterator[Fault]:
    for tag in tags:
        if name_key(tag) not in map(name_key, known):
            hint = did_you_mean(Speller(known).likeliest(tag))
            yield Fault(source_of(tag), tag, f'nothing in "{holder}" has the tag "{tag}"', hint)


@error("""
    @@ second scenario
    - setup: [{use: opening, formations: [71Rgt]}]
    + setup: [{use: opening, formations: [7Div]}]
""")
def unknown_heading(survey: Survey) -> Iterator[Fault]:
    """A scenario selects a formation that heads no part of the manifest."""
    index = survey.index
    headings: dict[int, set[str]] = {}
    for setup in survey.pack.setups:
        named = filter(None, (index.formations.get(each.formation) for each in setup.sections))
        chains = (chain_of_command(each.id, survey.manifest(setup).superiors) for each in named)
        headings[id(setup)] = {formation for chain in chains for formation in chain}
    for use in (use for scenario in survey.pack.scenarios for use in scenario.setup):
        known = headings.get(id(index.setups.get(use.use)))
        for name in use.formations if known is not None else ():
            if (formation := index.formations.get(name)) and formation.id not in (known or ()):
                message = f'"{use.use}" has no heading for {formation.name}'
                yield Fault(source_of(name), formation.id, message)


@error("""
    @@ second scenario
      options: [{id: militia, title: Militia}]
    @@ lines
    - {at: W0506, units: [3/12 Inf Bn], option: militia}
    + {at: W0506, units: [3/12 Inf Bn], option: reserves}
""")
def option_not_offered(survey: Survey) -> Iterator[Fault]:
    """A scenario has pieces, events or victory hexes of an option that it does not offer, so that
    the players could never switch them on.
    """
    everywhere = {name_key(each.id) for start in survey.starts for each in start.options}
    for start in survey.starts:
        offered = {each.id for each in start.options}
        for option in (
            *(each.option for each in start.set_up),
            *(each.option for each in start.events),
            *(each.option for each in start.victory_hexes),
        ):
            if option and option not in offered and name_key(option) in everywhere:
                message = f'"{start.title}" has no option "{option}"'
                yield Fault(source_of(option), option, message, "add it, or leave the line out")


@error("""
    @@ boards
      {id: hill, columns: {last: 9}, rows: {last: 9}}
    @@ second scenario
      setup: [opening]
    - board: hill
    + board: valley
""")
def wrong_board(survey: Survey) -> Iterator[Fault]:
    """A scenario uses the hexes of a manifest, schedule or scenario that is for another board."""
    index = survey.index
    on_map = (each for each in survey.lines if not index.window_of(each.grid.board))
    with_hexes = {id(each.holder) for each in on_map if each.line.at or each.line.hexside}
    for scenario in survey.pack.scenarios:
        board = index.grid(scenario.board).board
        used = [(use.use, index.setups.get(use.use)) for use in scenario.setup]
        taken = [(use.use, index.schedules.get(use.use)) for use in scenario.reinforcements]
        base = index.scenarios.get(scenario.based_on)
        for name, holder in (*used, *taken, (scenario.based_on or "", base)):
            if holder and id(holder) in with_hexes:
                theirs = index.grid(holder.board).board
                if theirs is not board:
                    message = f'"{name}" is for the board "{theirs.id}", not "{board.id}"'
                    yield Fault(source_of(name), name, message)


@error("""
    @@ second scenario
    + based_on: battle
      except: [1 Scouts]
""")
def nothing_to_leave_out(survey: Survey) -> Iterator[Fault]:
    """A scenario has `except` or `except_events`, but is based on no other."""
    for scenario in survey.pack.scenarios:
        if not scenario.based_on and (scenario.except_ or scenario.except_events):
            message = "`except` and `except_events` mean nothing here without `based_on`"
            hint = "to leave out part of a manifest or schedule, give them beside its `use`"
            yield Fault(source_of(scenario.id), scenario.id, message, hint)
