"""`fixgen check`."""

from __future__ import annotations

from pathlib import Path

import click

from fixgen._cli._dictionary import DICT_HELP, loading_options, reporting, strict_option
from fixgen._compiler.loader import load


@click.command("check", epilog=DICT_HELP)
@click.argument("dictionary", metavar="DICT")
@loading_options
@strict_option
def command(
    dictionary: str,
    transport: str | None,
    overlay: Path | None,
    messages: tuple[str, ...],
    strict: bool,
) -> None:
    """Report what is wrong or doubtful in a dictionary."""
    with reporting(strict=strict) as diagnostics:
        model = load(dictionary, transport, overlay, messages, diagnostics)
    click.echo(
        f"{dictionary}: {model.begin_string or 'no version'}, messages: {len(model.messages)}, "
        f"fields: {len(model.fields)}, warnings: {len(diagnostics.lines())}"
    )
