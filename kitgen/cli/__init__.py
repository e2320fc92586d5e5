"""The command line. Commands import what they need when they run, so that each starts quickly."""

import errno
import gc
import io
import signal
import sys
from importlib import import_module
from typing import Any

import click

from kitgen import __version__
from kitgen.call_stack import in_one_chunk
from kitgen.errors import KitgenError, unknown

COMMANDS = {
    "hexcrawl": "hexcrawl",
    "preview": "preview",
    "build": "hexcrawl",
    "show": "show",
    "expand": "editing",
    "reroll": "editing",
    "edit": "edit",
    "reveal": "editing",
    "record": "record",
    "undo": "editing",
    "export": "export",
    "solitaire": "solitaire",
    "ohe": "ohe",
    "chaos": "chaos",
    "spend": "spend",
    "sheet": "sheet",
    "names": "names",
    "roll": "roll",
    "table": "table",
    "impose": "impose",
}
"""Each command, and the module here that holds it."""
CURES = {
    errno.EACCES: "Close any program that has it open, or make it writable, and run the command again.",
    errno.ENOSPC: "Make room, and run the command again.",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.UsageError(str(unknown("command", cmd_name, COMMANDS)), ctx)
        command: click.Command = getattr(import_module(f"kitgen.cli.{COMMANDS[cmd_name]}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, [*args[1:], "--help"] if args[:1] == ["help"] else args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KitgenError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            fault = f"{error.filename or 'A file'}: {error.strerror or error}."
            raise click.ClickException(f"{fault} {CURES.get(error.errno or 0, '')}".strip()) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__)
def main() -> None:
    """Printable tabletop play kits from a seed.

    \b
    Example:
      kitgen hexcrawl --seed grey-heron
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def run() -> None:
    # Nearly all that a command makes lives until it ends, so frequent collections would only cost time.
    gc.set_threshold(1_000_000)
    sys.modules["__main__"].__file__ = None  # Or each worker would import the script, and so all this.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        in_one_chunk(lambda: main(prog_name="kitgen"))
    finally:  # A second Ctrl-C would cut short the tidying up of workers and temporary files.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        gc.freeze()  # Spares the last collection at exit.
