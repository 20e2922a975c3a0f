"""The manual's commands run, its positions load, and its links lead somewhere."""

import json
import re
import shlex
from importlib.util import find_spec
from pathlib import Path

import pytest

import drapeau
import oriflamme
from tests.tui.screen.visitor import saved
from tests.tui.tables import advance, dealt

ROOT = Path(__file__).parents[3]
PAGES = {path.name: path for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))}
each_page = pytest.mark.parametrize("page", sorted(PAGES))


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", text_of(page), re.DOTALL)


def commands(page):
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("etendard ")]


@pytest.mark.parametrize("page", [page for page in sorted(PAGES) if commands(page)])
def test_each_command_runs(run, app, page):
    """A simulation is cut down to one game among easy bots."""
    saved(advance(dealt("oriflamme", ["Léa", "Tom"]), lambda match: False))
    saved(advance(dealt("oriflamme", ["Lea", "Tom"]), lambda match: False))
    saved(dealt("oriflamme"))
    for words in commands(page):
        *words, _, file = words if ">" in words else [*words, None, None]
        if words[0] == "simulate":
            words = [re.sub("hard|normal", "easy", each) for each in words] + ["--games", "1", "--jobs", "1"]
        status, out, err = run(*words)
        assert status == 0, (words, err)
        if file:
            Path(file).write_text(out, encoding="utf-8")


@each_page
def test_each_module_to_run_exists(page):
    assert [name for name in re.findall(r"python -m ([\w.]+)", text_of(page)) if not find_spec(name)] == []


def test_the_positions_load():
    first, second = (json.loads(block) for block in blocks("records.md", "json")[-2:])
    assert (oriflamme.position(oriflamme.load(first)), drapeau.to_act(drapeau.load(second))) == (first, 0)


@each_page
def test_each_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', text_of(page)):
        file, _, anchor = link.partition("#")
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings], link
