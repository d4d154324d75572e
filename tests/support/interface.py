"""What programs can rely on: the calls that vmod takes, and the keys that it prints."""

import json
import re
from pathlib import Path

import click
from click.testing import CliRunner

import builder
from builder.checks.catalogue import CHECKS
from builder.cli.main import main
from builder.files import bundled

FIXTURES = Path(__file__).parents[1] / "fixtures"
PACKS = {"starter": FIXTURES / "release-0.1" / "starter", "ford": FIXTURES / "referee" / "pack"}


def printed(*call):
    result = CliRunner().invoke(main, [*map(str, call), "--format", "json"], catch_exceptions=False)
    return json.loads(result.stdout)


def calls(command=main, name="vmod"):
    if isinstance(command, click.Group):
        context = click.Context(command)
        for each in command.list_commands(context):
            yield from calls(command.get_command(context, each), f"{name} {each}")
    for parameter in command.params:
        for flag in parameter.opts if isinstance(parameter, click.Option) else ():
            choices = getattr(parameter.type, "choices", [""])
            yield from (f"{name} {flag} {choice}".strip() for choice in choices)
    yield name


def json_keys():
    ford = PACKS["ford"]
    answers = {
        "check": printed("check", "compass-bulge"),
        "show": printed("show", "--pack", ford),
        "show 1": printed("show", "1", "--pack", ford),
        "diff": printed("diff", *PACKS.values()),
        "audit": printed("audit", FIXTURES / "referee" / "turn.vlog", "--pack", ford),
    }
    return {path for name, answer in answers.items() for path in _paths(answer, name)}


def _paths(value, path):
    yield path
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _paths(item, f"{path}.{key}")
    for item in value if isinstance(value, list) else ():
        yield from _paths(item, path)


def schema_keys():
    for path in bundled.SCHEMAS.glob("*.json"):
        schema = json.loads(path.read_bytes())
        yield from _properties(schema, schema, path.name.partition(".")[0])


def _properties(schema, root, path):
    schema = schema.get("items", schema)
    if "$ref" in schema:
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    yield from (f"{path}={choice}" for choice in schema.get("enum", ()))
    for key, inner in schema.get("properties", {}).items():
        yield f"{path}.{key}"
        yield from _properties(inner, root, f"{path}.{key}")


def possible_codes():
    """The checks, and every string in the source that could be a code."""
    files = Path(builder.__file__).parent.rglob("*.py")
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    return {*re.findall(r'"([a-z]+(?:-[a-z]+)*)"', source), *(check.code for check in CHECKS)}
