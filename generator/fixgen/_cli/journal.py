"""`fixgen journal`."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from fixgen._cli._dictionary import reporting
from fixgen._cli._progress import Progress
from fixgen._cli._traffic import paths_argument
from fixgen._tools.fix import times, wire
from fixgen._tools.journal import quickfix, writer
from fixgen._tools.journal.format import MAX_NUMBER, SENT, JournalError, Kind, Record, folder_name
from fixgen._tools.journal.reader import Reader, find_journals

_NUMBER = click.IntRange(1, MAX_NUMBER)
_session = click.option("--session", metavar="ID", help="As in FIX.4.4:SENDER->TARGET.")


@contextmanager
def _exit_on_error() -> Iterator[None]:
    with reporting():
        try:
            yield
        except JournalError as error:
            click.echo(error, err=True)
            raise SystemExit(1) from None


def _find(path: Path, session: str | None) -> list[Path]:
    path.stat()
    folders = find_journals(path)
    if not folders:
        raise JournalError(path, "no journal here")
    if session is None:
        return folders
    if chosen := [f for f in folders if f.resolve().name == folder_name(os.fsencode(session))]:
        return chosen
    raise JournalError(path, f"no journal of {session}; there is {_sessions(folders)}")


def _sessions(folders: Sequence[Path]) -> str:
    return ", ".join(wire.shown(Reader(folder).header.session_id) for folder in folders)


def _for_each(paths: Sequence[Path], session: str | None, act: Callable[[Reader], str]) -> None:
    """One damaged journal does not hide the state of the others."""
    failed = False
    with _exit_on_error():
        for folder in [folder for path in paths for folder in _find(path, session)]:
            try:
                reader = Reader(folder)
                click.echo(act(reader))
                _warn(reader.warnings)
            except JournalError as error:
                click.echo(error, err=True)
                failed = True
    if failed:
        raise SystemExit(1)


def _warn(warnings: Sequence[str]) -> None:
    for warning in warnings:
        click.echo(warning, err=True)


def _numbers(reader: Reader) -> str:
    return (
        f"{wire.shown(reader.header.session_id)}: next inbound {reader.state.next_inbound}, "
        f"next outbound {reader.state.next_outbound}"
    )


def _summary(reader: Reader) -> str:
    start = reader.read_state().period_start
    return _numbers(reader) + (f", period from {times.to_text(start)}" if start else "")


def _as_json(reader: Reader) -> str:
    state = reader.read_state()
    return json.dumps(
        {
            "session": reader.header.session_id.decode(errors="backslashreplace"),
            "folder": str(reader.folder),
            "next_inbound": state.next_inbound,
            "next_outbound": state.next_outbound,
            "period_start": times.to_text(state.period_start) if state.period_start else None,
        }
    )


def _verify(reader: Reader) -> str:
    progress, total = Progress(), reader.size()
    sent = received = 0
    try:
        for record in filter(None, reader.records()):
            sent += record.kind in SENT
            received += record.kind is Kind.RECEIVED
            if progress.is_due():
                progress.show(sent + received, reader.bytes_read, total)
    finally:
        progress.clear()
    return f"{_numbers(reader)}; ok, {sent} sent and {received} received"


@click.group("journal", short_help="Verify, show, set or import a store's journals.")
def command() -> None:
    """Verify a store, show or set its sequence numbers, or import one from QuickFIX."""


@command.command()
@paths_argument
@_session
def verify(paths: tuple[Path, ...], session: str | None) -> None:
    """Check every record of every journal under PATH. Exits with 1 on damage."""
    _for_each(paths, session, _verify)


@command.command()
@paths_argument
@_session
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
def show(paths: tuple[Path, ...], session: str | None, as_json: bool) -> None:
    """Show the next sequence numbers of every journal under PATH."""
    _for_each(paths, session, _as_json if as_json else _summary)


def _checked_session(session: str) -> bytes:
    begin_string, _, route = session.partition(":")
    if not begin_string or not all(route.partition("->")):
        raise click.BadParameter(
            f"{session!r} is not like 'FIX.4.4:SENDER->TARGET'; a shell needs the quotes",
            param_hint="--session",
        )
    return os.fsencode(session)


@command.command("set", short_help="Set a stopped session's next sequence numbers.")
@click.argument("path", type=Path)
@_session
@click.option("--next-inbound", metavar="N", type=_NUMBER, help="The next number to receive.")
@click.option("--next-outbound", metavar="N", type=_NUMBER, help="The next number to send.")
@click.option("--create", is_flag=True, help="Start a journal for a session that has none.")
def set_numbers(
    path: Path,
    session: str | None,
    next_inbound: int | None,
    next_outbound: int | None,
    create: bool,
) -> None:
    """Set a session's next sequence numbers, while its engine is stopped.

    Stored messages numbered --next-outbound or above are never resent.
    """
    now = time.time_ns()
    wanted = {Kind.NEXT_INBOUND: next_inbound, Kind.NEXT_OUTBOUND: next_outbound}
    records = [Record(kind, number, now) for kind, number in wanted.items() if number]
    if not records:
        raise click.UsageError("give --next-inbound, --next-outbound or both")
    if create and session is None:
        raise click.UsageError("--create needs --session")
    changes = " and ".join(f"{r.kind.name.lower().replace('_', ' ')} {r.number}" for r in records)
    records.append(Record(Kind.NOTE, 0, now, f"fixgen journal set: {changes}".encode()))

    with _exit_on_error():
        if create and session:
            reset = Record(Kind.RESET, now, now)
            folder = writer.create(path, _checked_session(session), [reset, *records])
        else:
            folder, *others = _find(path, session)
            if others:
                sessions = _sessions([folder, *others])
                raise JournalError(path, f"choose one with --session or its folder: {sessions}")
            _warn(writer.append(folder, records))
        click.echo(_summary(Reader(folder)))


@command.command("import", short_help="Copy a QuickFIX FileStore into new journals.")
@click.argument("source", type=Path)
@click.argument("store", type=Path)
@click.option("--session", metavar="ID", help="The session's id here, if SOURCE is one session.")
def import_(source: Path, store: Path, session: str | None) -> None:
    """Copy a stopped QuickFIX's FileStore into new journals in the folder STORE.

    SOURCE is the FileStorePath of QuickFIX C++, /J, /n or /Go, or one session's .seqnums or
    .senderseqnums file. It is not changed.
    """
    with _exit_on_error():
        source.stat()
        found = quickfix.find_stores(source)
        if session and len(found) > 1:
            raise click.UsageError("with --session, SOURCE must be one session's file")
        ids = [_checked_session(session) if session else old.session_id() for old in found]
        for old, session_id in zip(found, ids, strict=True):
            folder = writer.create(store, session_id, old.records())
            click.echo(f"{_summary(Reader(folder))}; {old.message_count} messages imported")
