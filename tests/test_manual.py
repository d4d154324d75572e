"""The manual's links lead somewhere, its commands exist, and it lists every code."""

import re

import click
import pytest

from builder.cli.main import main
from tests.support.packs import ROOT

PAGES = {path: path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("docs/*.md"))}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)

# As a call's first argument, or after its position.
_CODE = re.compile(
    r"(?:(?:Diagnostic|Finding|_finding)\(|(?:InputError\.at|_report)\(\s*[\w.]+,)\s*"
    r'"([a-z]+(?:-[a-z]+)*)"'
)


@each_page
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!http)([^)#\s]+)", re.sub(r"`![^`]*`", "", PAGES[page]))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors(page):
    """As GitHub makes them from the headings."""
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [ROOT / "README.md", *PAGES], ids=lambda path: path.name)
def test_links_lead_to_headings(page):
    links = set(re.findall(r"\]\((?!http)([^)#\s]*)#([^)]+)", page.read_text(encoding="utf-8")))
    known = {file: anchors(page.parent / (file or page.name)) for file in dict(links)}
    assert [link for link in links if link[1] not in known[link[0]]] == []


@each_page
def test_commands_and_their_options_exist(page):
    blocks = "".join(re.findall(r"```\w*\n(.*?)```", PAGES[page], re.DOTALL))
    calls = re.findall(r"`vmod ([^`]+)", PAGES[page])
    calls += re.findall(r"(?:^|^\$ |run: )vmod ([^#|\n]+)", blocks, re.MULTILINE)
    for call in calls:
        command, words = main, call.split()
        while isinstance(command, click.Group) and words and not words[0].startswith("-"):
            command = command.get_command(click.Context(main), words.pop(0))
        assert command, call
        known = {"--help", *(name for each in command.params for name in each.opts)}
        assert set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", " ".join(words))) <= known, call


def test_every_code_is_listed_on_some_page():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("builder/**/*.py"))
    codes, manual = set(_CODE.findall(source)), "".join(PAGES.values())
    assert {"over-limit", "bad-image", "overstacked"} <= codes
    assert [code for code in sorted(codes) if not re.search(f"`{code}`|# {code}\n", manual)] == []
