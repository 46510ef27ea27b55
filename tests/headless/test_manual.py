"""The manual has the whole of the headless API, and nothing else."""

import inspect
import re

import pytest

from tests.docs.pages import page
from tests.headless.saves import save
from tts_export import headless
from tts_export.headless import Table

TEXT = page("reference/headless.md")
WITH_MEMBERS = ("Table", "Thing", "Player", "Ui", "Element")
RECORDS = ("Message", "Entry", "Dialog")


def listed(heading, table=-1):
    """The code in the first column of one of a section's tables."""
    section = TEXT.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = re.findall(r"(?:^\|.*\n)+", section, re.MULTILINE)[table].splitlines()
    return sorted(code for row in rows for code in re.findall(r"`(.+?)`", row.split("|")[1]))


def call(name, function):
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return f"{name}{inspect.Signature(bare)}".replace("'", '"')


def test_every_name_is_there():
    assert sorted(headless.__all__) == sorted([*WITH_MEMBERS, *RECORDS, *listed("Errors")])


@pytest.mark.parametrize("name", WITH_MEMBERS)
def test_every_member_is_there_with_its_arguments(name):
    kind = getattr(headless, name)
    members = dict.fromkeys(vars(Table(save())) if kind is Table else ()) | dict(vars(kind))
    public = {key: value for key, value in members.items() if not key.startswith("_")}
    assert listed(name) == sorted(
        call(key, value) if inspect.isfunction(value) else key for key, value in public.items()
    )


@pytest.mark.parametrize("name", ["Table", *RECORDS])
def test_a_table_and_the_records_are_shown_as_they_are_made(name):
    assert f"`{call(name, getattr(headless, name))}`" in TEXT


def test_every_argument_of_a_table_is_explained():
    assert listed("Table", 0) == sorted(inspect.signature(Table).parameters)
