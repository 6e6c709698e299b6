"""The `fixgen` command. Each subcommand is imported only when it is used."""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Callable
from typing import Any

import click

from fixgen import _paths, _system

_COMMANDS = (
    "init",
    "compile",
    "check",
    "diff",
    "convert",
    "doc",
    "learn",
    "print",
    "journal",
    "admin",
)


class _LazyGroup(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        _system.prepare_streams()
        # Or click would take the * of --session for files, and the % of a journal for a variable.
        return super().main(*args, **kwargs, windows_expand_args=False)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OSError as error:
            if isinstance(error, BrokenPipeError) or not _system.is_broken_pipe(error):
                raise
            # click ends quietly only on POSIX's error, and Python's last flush would fail again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command


def _query(flag: str, answer: Callable[[], object], description: str) -> Callable[[Any], Any]:
    def show(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
        if wanted:
            click.echo(answer())
            ctx.exit()

    return click.option(
        flag, is_flag=True, is_eager=True, expose_value=False, callback=show, help=description
    )


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@_query("--version", lambda: f"fixgen {_paths.version()}", "Print the version.")
@_query("--include-dir", _paths.INCLUDE_DIR.as_posix, "Print the folder of the C++ headers.")
@_query("--cmake-dir", _paths.CMAKE_DIR.as_posix, "Print the folder to give as fixgen_DIR.")
def main() -> None:
    """Compile FIX dictionaries to C++, and work with the engine's traffic and sessions."""
