"""The runtime's core, compiled from its source and played one action at a time."""

import contextlib
import shutil
import subprocess

import pytest

from builder.module.rule_tables import scenario_table, shared_tables
from builder.rules.actions import Played, Verb
from builder.rules.playing import News, Report
from builder.rules.position import Place, Zone
from builder.savegame import spelling
from builder.savegame.spelling import escape, unescape
from runtime.build import compile_java, sources


def compiled_core(folder):
    """With the servers that the tests talk to. Without a JDK the test is skipped."""
    if not shutil.which("javac"):
        pytest.skip("cannot find javac: the runtime's tests need a JDK")
    compile_java(sources("core", "tests"), folder)
    return folder


@contextlib.contextmanager
def java_rules(classes, scratch):
    command = ["java", "-XX:TieredStopAtLevel=1", "-cp", classes, "vmod.tests.RulesServer"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as process:
        yield JavaRules(process, scratch)


class JavaRules:
    def __init__(self, process, scratch):
        self._process, self._scratch, self._index = process, scratch, None

    def load(self, index, scenario, rules, position):
        shared = () if index is self._index else shared_tables(index)
        for name, data in (*shared, scenario_table(scenario, rules)):
            (self._scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (self._scratch / name).write_bytes(data)
        self._index, self._pieces = index, dict(position.pieces)
        self._facts = spelling.spell_facts(position)
        self._send("load", self._scratch, escape(scenario))
        for pair in self._facts.items():
            self._send("fact", *pair)
        for id_, piece in position.pieces.items():
            place, state = spelling.spell_place(piece.place), spelling.spell_piece(piece)
            counter, marker = escape(piece.counter or ""), escape(piece.marker)
            self._send("piece", escape(id_), counter, place, state, marker)

    def play(self, action, rolls):
        """Each roll counts from the die's lowest face, and wraps round. `scores` is set too."""
        value = (
            spelling.spell_place(action.to)
            if action.verb in (Verb.MOVE, Verb.PASS)
            else escape(action.value)
        )
        self._send("act", action.verb, escape(action.subject), value, *rolls)
        self._process.stdin.flush()
        reports, self.scores = [], {}
        while (line := self._process.stdout.readline()) != "end\n":
            assert line, "Java has stopped"
            kind, name, *values = line.rstrip("\n").split("\t")
            if kind == "report":
                reports.append(Report(News(name), unescape(values[0]), int(values[1])))
            elif kind == "fact":
                self._facts[name] = values[0]
            elif kind == "score":
                self.scores[unescape(name)] = int(values[0])
            else:
                was = self._pieces[unescape(name)]
                now = spelling.read_piece(was.counter, _place(values[0]), values[1])
                self._pieces[unescape(name)] = now._replace(marker=was.marker)
        position = spelling.read_facts(self._facts)
        position.pieces = dict(self._pieces)
        return Played(position, reports)

    def _send(self, *fields):
        self._process.stdin.write("\t".join(map(str, fields)) + "\n")


def _place(text):
    zone, _, name = text.partition(":")
    return (
        Place(Zone.HEX, int(name)) if zone == Zone.HEX else Place(Zone(zone), name=unescape(name))
    )
