"""The `fixgen` command. Each subcommand is imported only when it is used."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from typing import Any

import click

from fixgen import _paths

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
@_query("--include-dir", lambda: _paths.INCLUDE_DIR, "Print the folder of the C++ headers.")
@_query("--cmake-dir", lambda: _paths.CMAKE_DIR, "Print the folder to give as fixgen_DIR.")
def main() -> None:
    """Compile FIX dictionaries to C++, and work with the engine's traffic and sessions."""
