"""Find a command only when it is asked for, and turn expected failures into messages."""

import atexit
import gc
import importlib
import io
import sys
from typing import Any

import click

from tts_export.cli import report
from tts_export.support.problems import InputError
from tts_export.support.scratch import clear_abandoned

_JOBS = {
    "Start a game": ("new", "fetch", "extract"),
    "Make the cards and the mod": ("check", "build", "preview", "translate"),
    "Play and test it": ("play", "test", "push", "selftest"),
    "Balance and change it": ("stats", "simulate", "snapshot", "diff", "update"),
    "Share it": ("publish", "print", "site"),
    "Stream it, with viewers' cards": ("inbox", "import", "overlay"),
}
_INTERRUPTED = 130
# Every command takes it, as every command takes --help.
_ALL_WARNINGS = click.Option(
    [report.ALL_WARNINGS],
    is_flag=True,
    expose_value=False,
    callback=lambda context, _, given: context.meta.update({report.ALL_WARNINGS: given}),
    help="Give each warning a line, however many are alike.",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in _JOBS.values() for name in names]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.list_commands(ctx)))
        for job, names in _JOBS.items():
            found = {name: command for name in names if (command := self.get_command(ctx, name))}
            with formatter.section(job):
                formatter.write_dl(
                    [(name.ljust(width), each.get_short_help_str(200)) for name, each in found.items()]
                )

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"tts_export.cli.{cmd_name}").command
        if _ALL_WARNINGS not in command.params:
            command.params.append(_ALL_WARNINGS)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        clear_abandoned()
        try:
            return super().invoke(ctx)
        except InputError as error:
            report.print_problems(error.problems)
            report.say(report.tally(error.problems) + ".")
            ctx.exit(report.exit_code(error))
        except KeyboardInterrupt:
            report.say("Interrupted.")
            ctx.exit(_INTERRUPTED)


@click.group("tts-export", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tts-export")
def commands() -> None:
    """Compile a folder of YAML and spreadsheets into a Tabletop Simulator mod."""


def run() -> None:
    # Cards are named in every script, and a Windows pipe or console may know only one.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A large game is millions of objects that live to the end, and looking for cycles in them is slow.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
    commands(prog_name="tts-export")
