"""Every option and argument of every command is refused by name, in words of Hexmarch's own."""

import shlex

import click
import pytest

from scripts import command_reference
from tests.commands import refusal, said
from tests.hostile.test_commands import COMMANDS
from tests.refusals.plain import NONSENSE, assert_names, assert_plain


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def takes_any_text(param):
    return isinstance(param.type, click.types.StringParamType | click.Path)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_misused_option_is_named(name):
    command = COMMANDS[name]
    example = shlex.split(command_reference.examples(command)[-1])[1:]
    for option in (x for x in command.params if isinstance(x, click.Option)):
        flag = max(option.opts, key=len)
        misuses = [[f"{flag}=yes"]] if option.is_flag else [[flag]]
        for typed in misuses:
            assert_plain(sentence := refusal(*example, *typed).replace("`", "").strip())
            assert flag in sentence
        if not option.is_flag and not takes_any_text(option):
            assert_names(refusal(*example, flag, *[NONSENSE] * option.nargs), flag)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_bad_or_missing_argument_is_named(name):
    arguments = [x for x in COMMANDS[name].params if isinstance(x, click.Argument)]
    if arguments and arguments[0].required:
        assert_plain(sentence := refusal(*name.split(), "--"))
        assert f"{arguments[0].human_readable_name} is needed" in sentence
    if typed := [x for x in arguments if not takes_any_text(x)]:
        sentence = refusal(*name.split(), *[NONSENSE] * len(arguments))
        assert_names(sentence, typed[0].human_readable_name)


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ("travle", "There is no command 'travle'. Did you mean travel,"),
        ("camp m.hexmarch --huors 2", "There is no option '--huors'. Did you mean --hours?"),
        ("status m.hexmarch the party", "'the party' is left over. Put a name or text that has"),
        ("party edit m.hexmarch Mira --filled 2.5", "--filled must be a whole number, not '2.5'."),
        (
            "party edit m.hexmarch Mira --filled -1",
            "“Slots filled by gear” (--filled) must be a whole number from 0 to 10,000, not -1.",
        ),
    ],
)
def test_what_a_refusal_says(typed, sentence):
    said("new", "m.hexmarch")
    assert refusal(*typed.split()).startswith(sentence)
