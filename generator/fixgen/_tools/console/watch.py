"""A live table of sessions."""

from __future__ import annotations

import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import click

from fixgen._tools.console import replies
from fixgen.admin import AdminError, Client

# The alternate screen, with no cursor and no wrapping of long lines.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"
_LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l"


def watch(client: Client, interval: float, *, as_json: bool) -> None:
    """Runs until interrupted. Raises AdminError unless the engine answers the first time."""
    view = _View(client)
    lines = view.refresh()
    with suppress(KeyboardInterrupt), _screen(sys.stdout.isatty() and not as_json) as live:
        while True:
            if as_json:
                replies.run(client, ["get_all_session_states"], as_json=True)
            else:
                _draw(
                    [f"{time.strftime('%H:%M:%SZ', time.gmtime())}  Ctrl-C stops", *lines],
                    live=live,
                )
            time.sleep(interval)
            if not as_json:
                try:
                    lines = view.refresh()
                except AdminError as error:
                    lines = [f"error: {error}"]


class _View:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._earlier: dict[str, tuple[float, dict[str, Any]]] = {}

    def refresh(self) -> list[str]:
        states = self._client.run("get_all_session_states")
        now = time.monotonic()
        rates = {}
        for state in (state for state in states if not state["stale"]):
            then, before = self._earlier.get(state["session"], (now, state))
            received = state["messages_received"] - before["messages_received"]
            sent = state["messages_sent"] - before["messages_sent"]
            # Counts start again with the engine.
            if now > then and min(received, sent) >= 0:
                rates[state["session"]] = round(received / (now - then)), round(sent / (now - then))
            self._earlier[state["session"]] = now, state
        # Trouble first, as a screen may not hold every session.
        states.sort(key=lambda state: state["state"] == "logged_on" and not state["recovering"])
        titles, *rows = replies.session_table(states, rates)
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
        cut, lines = titles.index("DROPPED"), [*self._role(), titles]
        for state, row in zip(states, rows, strict=True):
            # Why a session is down matters too much to be cut off.
            wraps = len(row) > width and state["state"] != "logged_on"
            lines += [row[:cut].rstrip(), f"  dropped {row[cut:]}"] if wraps else [row]
        return lines

    def _role(self) -> list[str]:
        try:
            role = self._client.run("get_role")
        except AdminError as error:
            if error.code == "unknown_command":  # an engine of the first release
                return []
            raise
        if role["role"] == "alone":
            return []
        line = f"{role['role']}  epoch {role['epoch']}  lag {role['lag_ms']} ms"
        if role["standbys"] is not None:
            line += f"  standbys {role['standbys']}"
        return [line, *([f"problem: {role['problem']}"] if role["problem"] else [])]


@contextmanager
def _screen(live: bool) -> Iterator[bool]:
    click.echo(_ENTER if live else "", nl=False)
    try:
        yield live
    finally:
        click.echo(_LEAVE if live else "", nl=False)


def _draw(lines: list[str], *, live: bool) -> None:
    if not live:
        click.echo("\n".join([*lines, ""]))
        return
    width, height = shutil.get_terminal_size()
    if len(lines) > height:
        lines = [*lines[: height - 1], f"... and {len(lines) - height + 1} more"]
    lines = [line if len(line) <= width else f"{line[: width - 3]}..." for line in lines]
    click.echo("\x1b[H" + "\n".join(f"\x1b[K{line}" for line in lines), nl=False)
    click.echo("\n\x1b[J" if len(lines) < height else "", nl=False)
