"""`fixgen convert`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import click

from fixgen import _output
from fixgen._cli._dictionary import reporting, strict_option
from fixgen._diagnostics import Diagnostics
from fixgen._formats import orchestra_writer, quickfix_writer
from fixgen._load import read, resolve_file
from fixgen._resolve.messages import distinct_messages


@click.command("convert")
@click.argument("dictionary", metavar="DICT")
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Write to this file.  [default: standard output]",
)
@click.option(
    "--to",
    "target",
    type=click.Choice(["quickfix", "orchestra"], case_sensitive=False),
    help="The format to write.  [default: the other one]",
)
@strict_option
def command(dictionary: str, output: Path | None, target: str | None, strict: bool) -> None:
    """Write a dictionary as QuickFIX XML or as FIX Orchestra.

    The QuickFIX format has no place for documentation, which is left out.
    """
    with reporting(strict=strict) as diagnostics:
        file = read(dictionary, diagnostics)
        resolve_file(file, diagnostics=diagnostics)
        if output and output.exists() and output.samefile(file.source.place.file):
            raise click.BadParameter("this is the input file", param_hint="--output")
        source = replace(file.source, messages=distinct_messages(file.source, Diagnostics()))
        if target == "quickfix" or (target is None and file.is_orchestra):
            text = quickfix_writer.write(source)
        else:
            text = orchestra_writer.write(source, file.origin.stem)
        if output is None or str(output) == "-":
            click.echo(text.encode(), nl=False)
        elif output.exists() and not output.is_file():
            output.write_bytes(text.encode())  # a pipe or a device must not be replaced
        else:
            _output.write_files({output: text})
