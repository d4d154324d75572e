"""Games of the tiny pack: made without VASSAL and edited in place, or played in it."""

import json
from pathlib import Path

from builder.art.artwork import Artwork
from builder.module import names, setups
from builder.module.assemble import metadata_of
from builder.module.fittings import Fittings
from builder.module.moulds import Spot
from builder.module.opening import Opening, opening
from builder.referee.audit.audit import audit
from builder.referee.game import game_of
from builder.vassal.piece import Piece, Trait, decode_added
from builder.vassal.save import Save
from tests.support.packs import FILES

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures" / "referee"

# The tiny pack with a stacking limit, and a play area that leaves out the two southern rows.
RULED = {
    "game.yaml": FILES["game.yaml"] + 'stacking: {units: 3, rule: "1.5"}\n',
    "scenarios/1.yaml": FILES["scenarios/1.yaml"]
    + 'play_area: {boundary: [W0101, E1101, E1108, W0108], rule: "4.1"}\n',
}


def errata(*lines):
    """An override for `write_pack`. Each line is the inside of one erratum's braces."""
    listed = (
        f"  - {{id: e{number}, {line}, status: official, reason: Misprint}}\n"
        for number, line in enumerate(lines)
    )
    return {"errata.yaml": "format: 1\nerrata:\n" + "".join(listed)}


class Draft:
    """A scenario's set-up, to be changed without regard for the rules and then saved."""

    def __init__(self, project, scenario="1", fittings=None):
        self.project = project
        self.start = project.start(scenario)
        self.fittings = fittings or Fittings(project.index, Artwork(project.index))
        fresh = opening(self.fittings, self.start)
        self.casts = {}
        for cast in fresh.casts:
            # A track and a table may share an id.
            self.casts[cast.piece_id if cast.id in self.casts else cast.id] = cast
        self.properties = dict(fresh.properties)
        self.decks = fresh.decks
        self.others = []
        self._swapped = {}

    def spot(self, place):
        """A hex, the id of a box for Blue's pieces, or the to-do window."""
        if place == names.TO_DO:
            return Spot(place, 50, 100)
        if box := self.project.index.boxes.get(place):
            return self.fittings.boxes.spot(box, "Blue", None)
        layout = self.fittings.art.layout(self.start.grid.board.id)
        return Spot(names.MAP, *layout.centre(self.start.grid.cell(place)))

    def put(self, id_, place=None, **properties):
        cast = self.casts[id_]
        values = {**cast.properties, **{name: str(value) for name, value in properties.items()}}
        spot = self.spot(place) if place else cast.spot
        self.casts[id_] = cast._replace(spot=spot, properties=values)
        return self

    def hide(self, id_, password):
        """Gives a counter VASSAL's Invisible trait, as an extension might, and uses it."""
        piece = decode_added(self.casts[id_].command())
        invisible = Trait("hide;73,130;Hide;0,0,0;player:;0.3;;false", password)
        self._swapped[self.casts[id_].command()] = Piece(
            piece.id, (invisible, *piece.traits)
        ).encode()
        return self

    def set(self, **properties):
        self.properties |= {name: str(value) for name, value in properties.items()}
        return self

    def save(self):
        edited = Opening(self.start, tuple(self.casts.values()), self.properties, 0, self.decks)
        commands = (self._swapped.get(each, each) for each in setups.commands(edited))
        return Save.of([*commands, *self.others], metadata_of(self.project.index))

    def write(self, path):
        path.write_bytes(self.save().encode())
        return path

    def findings(self):
        return audit(game_of(self.save(), self.project)).findings


def audited(vmod, file, pack, *options):
    """The JSON report. Its breaches must agree with the exit code."""
    result = vmod("audit", file, "--pack", pack, "--format", "json", *options)
    assert result.stdout, result.stderr
    report = json.loads(result.stdout)
    assert result.exit_code == any(finding["breach"] for finding in report["findings"])
    return report


def breaches(report):
    return {(each["code"], each["subject"]) for each in report["findings"] if each["breach"]}


def piece_id(kind, id_):
    """What VASSAL calls a piece of a set-up, until its counters are refreshed."""
    return f"{kind}.{names.token(id_)}"


def unit(id_):
    return piece_id(names.Kind.UNIT, id_)


def advance_to(session, step):
    while int(session.properties(names.STEP)[names.STEP]) < step:
        session.hotkey(names.NEXT_TURN)
