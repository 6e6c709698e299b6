"""Runs a command and prints its reply, for people or as JSON."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

import click

from fixgen.admin import AdminError, Client


def run(client: Client, words: Sequence[str], *, as_json: bool) -> bool:
    """Returns whether the command succeeded."""
    try:
        result = client.run(*words)
    except AdminError as error:
        report(error, as_json=as_json)
        return False
    if as_json:
        click.echo(json.dumps({"ok": True, "result": result}))
    elif lines := _lines(words[0].lower(), result):
        click.echo("\n".join(lines))
    return True


def report(error: AdminError, *, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps({"ok": False, "code": error.code, "error": str(error)}))
    click.echo(f"error: {error}", err=True)
    if error.code == "unknown_session" and re.match(r"unknown session '[^'>]*-'", str(error)):
        click.echo("Put the session in quotes: a shell takes its > for a redirection.", err=True)


def table(rows: Sequence[Sequence[object]]) -> list[str]:
    """Columns that hold numbers are aligned to the right."""
    columns = list(zip(*rows, strict=True))
    widths = [max(len(str(cell)) for cell in column) for column in columns]
    sides = [">" if any(isinstance(cell, int) for cell in column) else "<" for column in columns]
    return [
        "  ".join(
            f"{cell!s:{side}{width}}" for cell, side, width in zip(row, sides, widths, strict=True)
        ).rstrip()
        for row in rows
    ]


def session_table(
    states: Sequence[Mapping[str, Any]], rates: Mapping[str, tuple[int, int]] | None = None
) -> list[str]:
    titles = ("IN/S", "OUT/S") if rates is not None else ()
    rows: list[Sequence[object]] = [
        ("SESSION", "STATE", "NEXT IN", "NEXT OUT", *titles, "LAST DISCONNECT")
    ]
    for state in states:
        rows.append(
            (
                state["session"],
                _condition(state),
                state["incoming_sequence_number"],
                state["outgoing_sequence_number"],
                *(rates.get(state["session"], ("-", "-")) if rates is not None else ()),
                ": ".join(filter(None, (state["last_disconnect"], state["last_disconnect_text"]))),
            )
        )
    return table(rows)


def _condition(state: Mapping[str, Any]) -> str:
    notes = {
        "disabled": not state["enabled"],
        "out_of_hours": not state["in_schedule"],
        "recovering": state["recovering"],
        "stale": state["stale"],
    }
    return ",".join([state["state"], *(note for note, applies in notes.items() if applies)])


def _lines(command: str, result: Any) -> list[str]:
    if command == "help":
        return table([(f"{c['command']} {c['arguments']}", c["summary"]) for c in result])
    if command == "get_all_session_states":
        return session_table(result)
    if isinstance(result, dict):
        return table([(key, _text(value)) for key, value in result.items()])
    return [_text(value) for value in (result if isinstance(result, list) else [result])]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else str(value)
