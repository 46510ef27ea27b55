"""The manual and the command line agree."""

import re
import shlex

import click
import pytest
from click.testing import CliRunner

from tests.docs.pages import PAGES, ROOT, blocks, page, quoted
from tts_export.cli.commands import commands

TOP = click.Context(commands)
COMMANDS = {name: commands.get_command(TOP, name) for name in commands.list_commands(TOP)}
EVERYWHERE = {"--help", "--all-warnings"}
ENTRIES = re.findall(
    r"^### \[(\w+)\]\(([^)#]+).*?```usage\n(.*?)```", page("reference/commands.md"), re.S | re.M
)


def options(command):
    names = (name for each in command.params for name in (*each.opts, *each.secondary_opts))
    return {name for name in names if name.startswith("-")} - EVERYWHERE


def test_help_groups_the_commands_by_job_as_the_manual_does():
    text = page("reference/commands.md").partition("\n## Environment")[0]
    printed = CliRunner().invoke(commands, ["--help"]).output.partition("Options:")[2]
    listed = re.findall(r"^(\w.*):$|^  (\w+)  ", printed, re.MULTILINE)
    assert listed == re.findall(r"^## (.*)|^### \[(\w+)", text, re.MULTILINE)
    assert "..." not in printed


def test_every_command_has_an_entry():
    assert sorted(name for name, _, _ in ENTRIES) == sorted(COMMANDS)


@pytest.mark.parametrize(("name", "details", "usage"), ENTRIES, ids=[name for name, _, _ in ENTRIES])
def test_an_entry_has_just_the_commands_options_and_its_page_explains_each(name, details, usage):
    command = COMMANDS[name]
    arguments = command.collect_usage_pieces(click.Context(command))[1:]
    assert usage.split()[: 2 + len(arguments)] == ["tts-export", name, *arguments]
    assert set(re.findall(r"[\[| ](-[-\w]+)", usage)) == options(command)
    explained = quoted(page(f"reference/{details}")) | EVERYWHERE
    flags = [{*each.opts, *each.secondary_opts} for each in command.params if isinstance(each, click.Option)]
    assert [names for names in flags if not names & explained] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_a_page_has_only_options_that_exist_and_command_lines_that_parse(path):
    text = path.read_text(encoding="utf-8")
    named = {word for word in quoted(text) if re.fullmatch(r"--[a-z][-a-z]+", word)}
    scripts = [
        *(ROOT / "benchmarks").glob("*.py"),
        *(ROOT / "tests").glob("s*.py"),
        ROOT / "tests/recipes/deals.py",
    ]
    tools = "".join(each.read_text(encoding="utf-8") for each in scripts)
    known = {*EVERYWHERE, *re.findall(r'"(--[-a-z]+)"', tools)}.union(*map(options, COMMANDS.values()))
    assert named - known == set()
    lines = (line for kind, block in blocks(text) if not kind for line in block.splitlines())
    for words in (shlex.split(line.partition("tts-export ")[2]) for line in lines if "tts-export " in line):
        COMMANDS[words[0]].make_context(words[0], words[1:])


def test_every_environment_variable_is_listed():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "tts_export").rglob("*.py"))
    assert {*re.findall(r"TTS_EXPORT_\w+", page("reference/commands.md"))} == {
        *re.findall(r"TTS_EXPORT_\w+", source)
    }
