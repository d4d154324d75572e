"""Names in the rules file that nothing defines."""

from collections.abc import Iterator

from builder.checks.check import Fault, error
from builder.checks.spelling import Speller
from builder.checks.survey import Survey
from builder.checks.wording import listing
from builder.model import rule_names
from builder.model.fields import Kind, source_of
from builder.model.names import did_you_mean, name_key


def _unknown(survey: Survey, kind: Kind, known: list[str], advice: str) -> Iterator[Fault]:
    keys = set(map(name_key, known))
    for each in survey.references(kind):
        is_unit = kind == "group" and survey.index.counters_named(each.name)
        if name_key(each.name) not in keys and not is_unit:
            hint = did_you_mean(Speller(known).likeliest(each.name))
            hint = hint or f"the pack has {listing(list(dict.fromkeys(known))) or 'none'}; {advice}"
            noun = "class, unit type, side, formation or unit" if kind == "group" else kind
            source = source_of(each.name, each.owner.source)
            yield Fault(source, each.name, f'no {noun} is called "{each.name}"', hint, each.rule)


@error("""
    @@ rules.yaml
    - stacking: [{units: [Guns], limit: 2}]
    + stacking: [{units: [Art], limit: 2}]
""")
def unknown_group(survey: Survey) -> Iterator[Fault]:
    """A rule names units by something that is no class, type, side, nation, size or formation."""
    if survey.references("group"):
        known = list(rule_names.group_names(survey.index))
        yield from _unknown(survey, "group", known, "define others under `classes`")


@error("""
    @@ rules.yaml
    - terrain: [{in: [Trenches], defence: x2}]
    + terrain: [{in: [Trench], defence: x2}]
""")
def unknown_terrain(survey: Survey) -> Iterator[Fault]:
    """No ground, road, river, feature or marker has this name. A hex without any is `clear`."""
    known = rule_names.terrain_names(survey.index)
    yield from _unknown(survey, "terrain", known, "list others in the terrain file")


@error("""
    @@ rules.yaml
      factors: [{names: [strength, move]}]
    - movement: {factor: speed}
    + movement: {factor: move}
""")
def unknown_factor(survey: Survey) -> Iterator[Fault]:
    """Neither the rules' `factors` nor any unit's `ratings` have this name."""
    if survey.references("factor"):
        known = list(rule_names.factor_names(survey.index))
        yield from _unknown(survey, "factor", known, "name others under `factors`")


@error("""
    @@ scenario
      phases: [March, Fight]
    @@ rules.yaml
    - stacking: [{limit: 2, phases: [Combat]}]
    + stacking: [{limit: 2, phases: [Fight]}]
""")
def unknown_phase(survey: Survey) -> Iterator[Fault]:
    """Neither the game nor a scenario has a phase of this name."""
    known = list(rule_names.phase_names(survey.index))
    yield from _unknown(survey, "phase", known, "list others in the game's `phases`")
