"""`fixgen convert`."""

from __future__ import annotations

from pathlib import Path

import click

from fixgen._cli import _output
from fixgen._cli._dictionary import (
    DICT_HELP,
    loading_options,
    refuse_to_replace,
    reporting,
    strict_option,
)
from fixgen._compiler.formats import orchestra_writer, quickfix_writer
from fixgen._compiler.loader import locate, read, resolve_file
from fixgen._compiler.publish.source import source_to_write


@click.command("convert", epilog=DICT_HELP)
@click.argument("dictionary", metavar="DICT")
@_output.file_option()
@click.option(
    "--to",
    "target",
    type=click.Choice(["quickfix", "orchestra"], case_sensitive=False),
    help="The format to write.  [default: the other one]",
)
@loading_options
@strict_option
def command(
    dictionary: str,
    output: Path | None,
    target: str | None,
    transport: str | None,
    overlay: Path | None,
    messages: tuple[str, ...],
    strict: bool,
) -> None:
    """Write a dictionary as QuickFIX XML or as FIX Orchestra.

    The QuickFIX format has no place for documentation or rules, which are left out.
    """
    with reporting(strict=strict) as diagnostics:
        file = read(dictionary, diagnostics)
        model = resolve_file(
            file,
            transport=transport,
            overlay=overlay,
            messages=messages,
            describe_rules=True,
            diagnostics=diagnostics,
        )
        refuse_to_replace(output, locate(dictionary), transport and locate(transport), overlay)
        source = source_to_write(file, transport, overlay, model)
        if target == "quickfix" or (target is None and file.is_orchestra):
            quickfix_writer.warn_of_rules(source, diagnostics)
            text = quickfix_writer.write(source)
        else:
            text = orchestra_writer.write(source, file.origin.stem)
        diagnostics.raise_errors()
        _output.publish(output, text)
