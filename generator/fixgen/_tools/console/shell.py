"""The interactive shell."""

from __future__ import annotations

import io
import os
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from fixgen._tools.console import replies
from fixgen._tools.console.watch import watch
from fixgen.admin import AdminError, Client

_OWN_COMMANDS = "Also: watch, and exit."
_KEYS = " Tab completes; the arrows and Ctrl-R search the history."


def shell(client: Client, interval: float, *, as_json: bool) -> bool:
    """Returns whether it ended well: commands from a pipe stop at the first that fails."""
    usages = {entry["command"]: entry["arguments"].split() for entry in client.run("help")}
    if not sys.stdin.isatty():
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape")
        return all(_run(client, line, interval, as_json) for line in _until_exit(iter(sys.stdin)))
    click.echo(f"Connected to fixgen {client.run('get_engine_version')}. Type help, or exit.")
    with _line_editing(_Completer(client, usages)) as has_keys:
        for line in _until_exit(_typed_lines()):
            try:
                _run(client, line, interval, as_json)
            except KeyboardInterrupt:
                click.echo("\ninterrupted: the command may or may not have run", err=True)
            if line.strip() == "help":
                click.echo(_OWN_COMMANDS + (_KEYS if has_keys else ""))
    return True


def _typed_lines() -> Iterator[str]:
    while True:
        try:
            yield input("fixgen> ")
        except KeyboardInterrupt:
            click.echo()
        except EOFError:
            click.echo()
            return


def _until_exit(lines: Iterator[str]) -> Iterator[str]:
    for line in lines:
        if line.strip() in ("exit", "quit"):
            return
        if line.strip() and not line.lstrip().startswith("#"):
            yield line


def _run(client: Client, line: str, interval: float, as_json: bool) -> bool:
    try:
        words = _split(line)
        if words != ["watch"]:
            return replies.run(client, words, as_json=as_json)
        watch(client, interval, as_json=as_json)
    except AdminError as error:
        replies.report(error, as_json=as_json)
        return False
    return True


def _split(line: str) -> list[str]:
    try:
        return shlex.split(line)
    except ValueError:
        raise AdminError("bad_request", "a quote or an escape is not closed") from None


class _Completer:
    def __init__(self, client: Client, usages: dict[str, list[str]]) -> None:
        self._client = client
        self._usages = usages

    def matches(self, before: str, prefix: str) -> list[str]:
        try:
            choices = self._choices(_split(before))
        except AdminError:
            return []
        words = (shlex.quote(c) if any(odd in c for odd in " \"'\\") else c for c in choices)
        return [f"{word} " for word in words if word.lstrip("'").lower().startswith(prefix.lower())]

    def _choices(self, words: Sequence[str]) -> list[str]:
        if not words:
            return [*self._usages, "watch", "exit"]
        wanted = self._usages.get(words[0], [])[len(words) - 1 :]
        match wanted[0].strip("[]") if wanted else None:
            case "SESSION":
                return list(self._client.run("get_sessions"))
            case "INSTANCE":
                return [*self._client.run("get_clients"), *self._client.run("get_servers")]
            case "LEVEL":
                return ["DEBUG", "INFO", "WARNING", "ERROR"]
            case "COMMAND":
                return list(self._usages)
        return []


@contextmanager
def _line_editing(completer: _Completer) -> Iterator[bool]:
    """Gives whether there is completion and a lasting history."""
    if sys.platform == "win32":  # the console edits lines itself
        yield False
        return
    try:
        import readline
    except ImportError:
        yield False
        return
    found: list[str] = []

    def complete(prefix: str, index: int) -> str | None:
        if index == 0:
            before = readline.get_line_buffer()[: readline.get_begidx()]
            found[:] = completer.matches(before, prefix)
        return found[index] if index < len(found) else None

    readline.set_completer(complete)
    readline.set_completer_delims(" \t")
    libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")
    readline.set_history_length(1000)
    state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state")
    history = state / "fixgen/admin_history"
    with suppress(OSError):
        history.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        readline.read_history_file(history)
    try:
        yield True
    finally:
        with suppress(OSError):
            readline.write_history_file(history)
