"""Runs a command and prints its reply, for people or as JSON."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

import click

from fixgen._tools.table import table
from fixgen.admin import AdminError, Client

_UNITS = ((86400, "d"), (3600, "h"), (60, "m"), (1, "s"))
_EFFECTS = {"now": "now", "next_logon": "at the next logon", "restart": "after a restart"}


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
    # What is wrong with a settings file reads "FILE:LINE: error: ..." already.
    click.echo(error if ": error: " in str(error) else f"error: {error}", err=True)
    if error.code == "unknown_session" and re.match(r"unknown session '[^'>]*-'", str(error)):
        click.echo("Put the session in quotes: a shell takes its > for a redirection.", err=True)


def session_table(
    states: Sequence[Mapping[str, Any]], rates: Mapping[str, tuple[int, int]] | None = None
) -> list[str]:
    titles = ("IN/S", "OUT/S") if rates is not None else ()
    rows: list[Sequence[object]] = [
        ("SESSION", "STATE", "NEXT IN", "NEXT OUT", *titles, "DROPPED", "LAST DISCONNECT")
    ]
    for state in states:
        rows.append(
            (
                state["session"],
                _condition(state),
                state["incoming_sequence_number"],
                state["outgoing_sequence_number"],
                *(rates.get(state["session"], ("-", "-")) if rates is not None else ()),
                _when(state.get("last_disconnect_time")),
                _reasons(state),
            )
        )
    return table(rows)


def _when(time: str | None) -> str:
    """In UTC, like the log and the journal."""
    if time is None:
        return "-"
    moment, now = datetime.fromisoformat(time), datetime.now(UTC)
    seconds = max(0, int((now - moment).total_seconds()))
    size, unit = next(pair for pair in _UNITS if seconds >= 2 * pair[0] or pair[0] == 1)
    day = "" if moment.date() == now.date() else f"{moment.date()} "
    return f"{day}{moment:%H:%M:%S}Z ({seconds // size}{unit} ago)"


def _reasons(state: Mapping[str, Any]) -> str:
    last = ": ".join(filter(None, (state["last_disconnect"], state["last_disconnect_text"])))
    reason = state.get("suspension_reason")
    is_untold = reason and reason != state["last_disconnect_text"]
    return f"{last} (suspended: {reason})".lstrip() if is_untold else last


def _reload(result: Mapping[str, Any]) -> list[str]:
    rows = [
        (c["session"] or "(engine)", c["change"], _EFFECTS[c["effect"]], ", ".join(c["keys"]))
        for c in result["changes"]
    ]
    lines = (
        table([("SESSION", "CHANGE", "TAKES EFFECT", "KEYS"), *rows]) if rows else ["No changes."]
    )
    lines += result["warnings"]
    return lines + (["This was a dry run: nothing was changed."] if result["dry_run"] else [])


def _condition(state: Mapping[str, Any]) -> str:
    notes = {
        "suspended" if state.get("suspended") else "disabled": not state["enabled"],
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
    if command == "reload":
        return _reload(result)
    if isinstance(result, dict):
        return table([(key, _text(value)) for key, value in result.items()])
    return [_text(value) for value in (result if isinstance(result, list) else [result])]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else str(value)
