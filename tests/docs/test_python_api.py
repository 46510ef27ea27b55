"""The manual has the whole of the Python API, and nothing else."""

import dataclasses
import inspect
import re

import pytest

import tts_export
from tests.build.games import flat_game
from tests.docs.pages import examples, page, quoted

TEXT = page("reference/python-api.md")
PUBLIC = {name: getattr(tts_export, name) for name in tts_export.__all__}
FUNCTIONS = [name for name, value in PUBLIC.items() if inspect.isfunction(value)]


def section(heading):
    return TEXT.split(f"\n## `{heading}", 1)[1].split("\n## ")[0]


def attributes(kind):
    properties = {name for name, value in vars(kind).items() if isinstance(value, property)}
    return {field.name for field in dataclasses.fields(kind)} | properties


def test_every_name_is_there():
    assert sorted(re.findall(r"^## `(\w+)\(", TEXT, re.MULTILINE)) == sorted(FUNCTIONS)
    assert set(PUBLIC) - quoted(TEXT) == set()


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_heading_is_its_functions_signature(name):
    signature = inspect.signature(PUBLIC[name])
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    expected = f"{inspect.Signature(bare)} -> {signature.return_annotation.__name__}`"
    assert "(" + section(f"{name}(").splitlines()[0] == expected.replace("'", '"')


@pytest.mark.parametrize("name", [*FUNCTIONS, "Problem"])
def test_every_attribute_of_a_result_is_there(name):
    kind = PUBLIC[name] if name == "Problem" else inspect.signature(PUBLIC[name]).return_annotation
    text = section(name)
    if listed := quoted("".join(re.findall(r"^\| (`.*?) \|", text, re.MULTILINE))):
        assert listed == attributes(kind)
    elif kind.__name__ in PUBLIC:
        linked = page("reference/balance-method.md") if name == "simulate_game" else ""
        assert attributes(kind) - quoted(text + linked) == set()


def test_the_example_runs(write_game, tmp_path, monkeypatch, capsys):
    write_game(flat_game(2)).rename(tmp_path / "my-game")
    monkeypatch.chdir(tmp_path)
    exec(examples("reference/python-api.md", "python")[0], {})
    assert capsys.readouterr().out == "2 cards in tiny.json\n"
