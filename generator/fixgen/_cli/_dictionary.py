"""What the commands that read dictionaries share."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click

from fixgen import _system
from fixgen._compiler.diagnostics import Diagnostics, DictionaryError

DICT_HELP = (
    "A dictionary is a QuickFIX or Orchestra XML file, or a bundled name: FIX40 to FIX44, FIX50, "
    "FIX50SP1, FIX50SP2, FIXT11 or FIXLatest."
)

_Command = TypeVar("_Command", bound=Callable[..., None])


def _split(_: click.Context, __: click.Parameter, lists: tuple[str, ...]) -> tuple[str, ...]:
    names = tuple(name.strip() for text in lists for name in text.split(",") if name.strip())
    if lists and not names:
        raise click.BadParameter("name at least one message")
    return names


def loading_options(command: _Command) -> _Command:
    """Adds the arguments of `load`: transport, overlay and messages."""
    command = click.option(
        "--messages",
        metavar="A,B",
        multiple=True,
        callback=_split,
        help="Keep only these messages, given by name or MsgType.",
    )(command)
    command = click.option(
        "--overlay",
        metavar="TOML",
        type=click.Path(path_type=Path),
        help="Changes to apply to the dictionary.",
    )(command)
    return transport_option(command)


transport_option = click.option(
    "--transport", metavar="DICT", help="The FIXT dictionary.  [default for FIX 5: FIXT11]"
)
strict_option = click.option("--strict", is_flag=True, help="Treat warnings as errors.")


@contextmanager
def reporting(*, strict: bool = False, warnings: bool = True) -> Iterator[Diagnostics]:
    """Prints the diagnostics on stderr, and exits with 1 on an error."""
    diagnostics = Diagnostics(strict=strict)
    try:
        yield diagnostics
        diagnostics.raise_errors()
    except DictionaryError as error:
        click.echo(error, err=True)
        raise SystemExit(1) from None
    except OSError as error:
        if _system.is_broken_pipe(error):
            raise
        file = error.filename2 or error.filename or "fixgen"
        click.echo(f"{file}: error: {error.strerror}", err=True)
        raise SystemExit(1) from None
    for line in diagnostics.lines() if warnings else ():
        click.echo(line, err=True)


def refuse_to_replace(output: Path | None, *inputs: str | Path | None) -> None:
    existing = [path for path in map(Path, filter(None, inputs)) if path.exists()]
    if output and output.is_file() and any(map(output.samefile, existing)):
        raise click.BadParameter("this is an input file", param_hint="--output")


def choose_namespace(namespace: str | None, stem: str) -> str:
    # Imported here so that the commands that emit nothing do not load Jinja2.
    from fixgen._compiler.emit import check_namespace, default_namespace

    if namespace is None:
        return default_namespace(stem)
    if reason := check_namespace(namespace):
        raise click.BadParameter(reason, param_hint="--namespace")
    return namespace
