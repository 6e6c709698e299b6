"""`fixgen doc`."""

from __future__ import annotations

import re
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
from fixgen._compiler.loader import bundled_name, load, locate
from fixgen._compiler.publish import page


@click.command("doc", epilog=DICT_HELP)
@click.argument("dictionary", metavar="DICT")
@_output.file_option()
@click.option("--title", metavar="TEXT", help="The page's title.  [default: from the file's name]")
@loading_options
@strict_option
def command(
    dictionary: str,
    output: Path | None,
    title: str | None,
    transport: str | None,
    overlay: Path | None,
    messages: tuple[str, ...],
    strict: bool,
) -> None:
    """Write a specification for counterparties, as one HTML file."""
    with reporting(strict=strict) as diagnostics:
        model = load(dictionary, transport, overlay, messages, diagnostics, describe_rules=True)
        refuse_to_replace(output, locate(dictionary), transport and locate(transport), overlay)
        name = re.sub(r"[-_]+", " ", model.origin.stem)
        name = page.version_of(model) if bundled_name(dictionary) else name[:1].upper() + name[1:]
        _output.publish(output, page.render(model, title or name))
