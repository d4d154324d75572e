"""Games of the tiny pack: made without VASSAL and edited in place, or played in it."""

import json
from dataclasses import replace
from pathlib import Path

from builder.art.artwork import Artwork
from builder.build import set_up_of
from builder.module.opening import opening
from builder.module.parts import GameParts
from builder.referee.audit.audit import audit
from builder.referee.game import game_of
from builder.referee.upgrade.upgrade import upgrade
from builder.rules.position import ConditionState
from builder.savegame import names
from builder.savegame.names import Spot
from builder.savegame.set_up import metadata_of
from builder.savegame.spelling import escape, read_facts
from builder.vassal.piece import Piece, Trait, decode_added
from builder.vassal.save import Save
from tests.support.packs import FILES

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures" / "referee"
RELEASE_GAMES = FIXTURES.parent / "release-0.1" / "games"
RELEASED = FIXTURES.parent / "release-0.1"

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

    def __init__(self, project, scenario="1", parts=None):
        self.project = project
        self.start = project.start(scenario)
        self.parts = parts or GameParts(project.index, Artwork(project.index))
        self._fresh = opening(self.parts, self.start, project.fingerprint).set_up
        self.pieces = {piece.id: piece for piece in self._fresh.pieces}
        self.position = self._fresh.position
        self.others = []
        self._swapped = {}

    def spot(self, place):
        """A hex, the id of a box for Blue's pieces, or the to-do window."""
        if place == names.TO_DO:
            return Spot(place, 50, 100)
        if box := self.project.index.boxes.get(place):
            return self.parts.boxes.spot(box, "Blue", None)
        layout = self.parts.art.layout(self.start.grid.board.id)
        return Spot(names.MAP, *layout.centre(self.start.grid.cell(place)))

    def put(self, id_, place=None, **state):
        piece = self.pieces[id_]
        spot = self.spot(place) if place else piece.spot
        self.pieces[id_] = piece._replace(spot=spot, state=piece.state._replace(**state))
        return self

    def hide(self, id_, password):
        """Gives a counter VASSAL's Invisible trait, as an extension might, and uses it."""
        command = self.pieces[id_].command()
        piece = decode_added(command)
        invisible = Trait("hide;73,130;Hide;0,0,0;player:;0.3;;false", password)
        self._swapped[command] = Piece(piece.id, (invisible, *piece.traits)).encode()
        return self

    def at(self, step):
        self.position.step = step
        return self

    def event(self, id_, stage, **more):
        self.position.events[id_] = self.position.events[id_]._replace(stage=stage, **more)
        return self

    def meet(self, id_, step):
        self.position.conditions[id_] = ConditionState(step)
        return self

    def save(self):
        edited = replace(self._fresh, pieces=list(self.pieces.values()), position=self.position)
        commands = (self._swapped.get(each, each) for each in edited.commands())
        return Save.of([*commands, *self.others], metadata_of(self.project.index))

    def write(self, path):
        path.write_bytes(self.save().encode())
        return path

    def findings(self):
        return audit(game_of(self.save(), self.project)).findings


def upgraded(game):
    return upgrade(game, *set_up_of(game.project, game.start))


class Upgraded:
    def __init__(self, save, project):
        self.result = upgraded(game_of(save, project))
        self.game = game_of(self.result.save, project)
        self.pieces = {piece.key: piece for piece in self.game.state.counters()}
        self.position = self.game.progress.position
        self.applied = [each.message for each in self.result.changes if not each.past]
        self.past = [each.message for each in self.result.changes if each.past]

    def place(self, id_):
        return audit(self.game).moment.place(self.pieces[id_])


def audited(vmod, file, pack, *options):
    """The JSON report. Its breaches must agree with the exit code."""
    result = vmod("audit", file, "--pack", pack, "--format", "json", *options)
    assert result.stdout, result.stderr
    report = json.loads(result.stdout)
    assert result.exit_code == any(finding["breach"] for finding in report["findings"])
    return report


def said(verdict):
    return [(each.code, each.breach, each.message) for each in verdict.findings]


def breaches(report):
    return {(each["code"], each["subject"]) for each in report["findings"] if each["breach"]}


def piece_id(kind, id_):
    """What VASSAL calls a piece of a set-up, until its counters are refreshed."""
    return f"{kind}.{names.token(id_)}"


def unit(id_):
    return piece_id(names.Kind.UNIT, id_)


def add_company(session, hex_):
    """From the palette."""
    gpid = names.gpid(names.Kind.UNIT, "i-corps-inf-bu-co")
    session.draw(gpid, names.MAP, session.locate(names.MAP, hex_))


def advance_to(session, step):
    while int(session.properties(names.STEP)[names.STEP]) < step:
        session.hotkey(names.NEXT_TURN)


def position_in(session):
    """Without pieces."""
    return read_facts(session.facts())


def stage(session, event):
    return position_in(session).events[event].stage


def choose_on_card(session, card, id_, entry):
    """`card` is "event", "condition" or "option". The schedule has every card."""
    session.choose(names.SCHEDULE, f"{card}/{escape(id_)}", entry)
