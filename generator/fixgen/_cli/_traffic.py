"""What the commands that read traffic share."""

from __future__ import annotations

from pathlib import Path

import click

from fixgen import _system


def _expanded(_: click.Context, __: click.Parameter, paths: tuple[Path, ...]) -> tuple[Path, ...]:
    return tuple(match for path in paths for match in _system.matching_paths(path))


paths_argument = click.argument(
    "paths",
    metavar="PATH...",
    nargs=-1,
    required=True,
    type=click.Path(allow_dash=True, path_type=Path),
    callback=_expanded,
)
session_option = click.option(
    "--session",
    "sessions",
    metavar="ID",
    multiple=True,
    help="Only this session; * matches any text.",
)
secret_tag_option = click.option(
    "--secret-tag",
    "secret_tags",
    metavar="TAG",
    type=click.IntRange(1),
    multiple=True,
    help="Keep this tag's values secret too.",
)
