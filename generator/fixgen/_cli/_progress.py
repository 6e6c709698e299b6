"""A line on stderr that tells how a long read is going."""

from __future__ import annotations

import sys
import time

import click


class Progress:
    """Silent for the first second. It rewrites its line on a terminal, and is sparing in a log."""

    def __init__(self, *, enabled: bool = True) -> None:
        self._terminal = sys.stderr.isatty()
        self._pause = 0.25 if self._terminal else 5.0
        self._due = time.monotonic() + max(self._pause, 1.0) if enabled else float("inf")
        self._shown = False

    def is_due(self) -> bool:
        return time.monotonic() >= self._due

    def show(self, messages: int, done: int, total: int, step: str = "") -> None:
        share = f" ({100 * done // total}%)" if 0 < done <= total else ""
        text = f"{messages:,} messages{step and ' '}{step}, {done / 1e6:,.0f} MB{share}"
        click.echo(f"\r{text}\x1b[K" if self._terminal else text, err=True, nl=not self._terminal)
        self._due = time.monotonic() + self._pause
        self._shown = self._terminal

    def clear(self) -> None:
        if self._shown:
            click.echo("\r\x1b[K", err=True, nl=False)
        self._shown = False

    def report(self, diagnostic: str) -> None:
        self.clear()
        click.echo(diagnostic, err=True)
