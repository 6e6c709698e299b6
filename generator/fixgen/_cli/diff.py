"""`fixgen diff`."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from fixgen._cli._dictionary import DICT_HELP, loading_options, reporting
from fixgen._compiler.diagnostics import printable
from fixgen._compiler.loader import load
from fixgen._compiler.publish.diff import Change, compare

_PLACES_SHOWN = 3
_MARKS = {
    (True, True): "breaks code and wire",
    (True, False): "breaks code",
    (False, True): "breaks wire",
    (False, False): "compatible",
}


@click.command(
    "diff",
    short_help="Say what changed between two dictionaries, and what it breaks.",
    epilog=DICT_HELP,
)
@click.argument("old")
@click.argument("new")
@loading_options
@click.option(
    "--old-overlay",
    metavar="TOML",
    type=click.Path(path_type=Path),
    help="The overlay for OLD, in place of --overlay.",
)
@click.option(
    "--new-overlay",
    metavar="TOML",
    type=click.Path(path_type=Path),
    help="The overlay for NEW, in place of --overlay.",
)
@click.option("--all", "unfolded", is_flag=True, help="Name every place of a repeated change.")
def command(
    old: str,
    new: str,
    transport: str | None,
    overlay: Path | None,
    messages: tuple[str, ...],
    old_overlay: Path | None,
    new_overlay: Path | None,
    unfolded: bool,
) -> None:
    """Say what changed between two dictionaries; exit with 1 if it breaks code or the wire.

    A change breaks code if a program written for OLD may not compile with NEW. It breaks the wire
    if a message that is valid for OLD may be invalid for NEW, or mean something else.
    """
    with reporting(warnings=False) as diagnostics:
        described = partial(load, messages=messages, diagnostics=diagnostics, describe_rules=True)
        before = described(old, transport, old_overlay or overlay)
        # A selected message that NEW lacks is a change to report, and not a wrong selection.
        after = described(new, transport, new_overlay or overlay, lenient_selection=True)

    changes = compare(before, after)
    places: dict[Change, list[str]] = {}
    for change in changes:
        repeatable = not unfolded and "(" in change.what and not change.where.startswith("field ")
        places.setdefault(replace(change, where="") if repeatable else change, []).append(
            change.where
        )
    for change in sorted(places, key=lambda c: not (c.breaks_code or c.breaks_wire)):
        where = ", ".join(places[change][:_PLACES_SHOWN])
        more = len(places[change]) - _PLACES_SHOWN
        where += f" and {more} more" if more > 0 else ""
        mark = _MARKS[change.breaks_code, change.breaks_wire]
        click.echo(f"{mark}: {printable(where)}: {printable(change.what)}")
    breaking = sum(change.breaks_code or change.breaks_wire for change in changes)
    click.echo(f"changes: {len(changes)}, breaking: {breaking}" if changes else "no changes")
    raise SystemExit(1 if breaking else 0)
