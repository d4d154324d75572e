"""What follows at once when a unit enters a hex, fights, or is a mission's target."""

from builder.model.missions import Occasion
from builder.rules import changes, measures
from builder.rules.playing import News, Playing
from builder.rules.position import Place


def follow(playing: Playing, id_: str, occasion: Occasion) -> None:
    """One that changes nothing is not reported."""
    rules, position = playing.rules, playing.position
    here = position.pieces[id_].place.hex
    if here is None or rules.clock.player(position.step) is None:
        return
    for number, each in enumerate(rules.reactions):
        if each.occasion == occasion and measures.applies(
            rules, position, each.selector, each.guard, id_
        ):
            playing.report(News.REACTS, id_, number)
            said = len(playing.reports)
            changes.apply(playing.at(here), each.changes)
            if len(playing.reports) == said:
                playing.reports.pop()


def pass_through(playing: Playing, id_: str, way: Place) -> None:
    """The unit stands there for a moment, and goes on unless a reaction has taken it away."""
    end = playing.position.pieces[id_].place
    if end.hex is not None and way.hex is not None:
        playing.change_piece(id_, place=way)
        follow(playing, id_, "entering")
        if playing.position.pieces[id_].place == way:
            playing.change_piece(id_, place=end)
