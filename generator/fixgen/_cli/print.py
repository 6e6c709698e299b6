"""`fixgen print`."""

from __future__ import annotations

import gc
import io
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

import click

from fixgen._cli import _output
from fixgen._cli._dictionary import DICT_HELP, loading_options, reporting
from fixgen._cli._progress import Progress
from fixgen._cli._traffic import paths_argument, secret_tag_option, session_option
from fixgen._compiler import loader
from fixgen._compiler.diagnostics import DictionaryError
from fixgen._tools.fix import times, wire
from fixgen._tools.reports.order import OrderSearch
from fixgen._tools.reports.story import Story
from fixgen._tools.reports.summary import Summary
from fixgen._tools.traffic import render
from fixgen._tools.traffic.catalog import Catalog
from fixgen._tools.traffic.message import Message, Reading
from fixgen._tools.traffic.selection import Selection
from fixgen._tools.traffic.sources import Item, Sources

_MAX_DISAGREEMENTS = 1000


def _time(_: click.Context, __: click.Parameter, text: str | None) -> int | None:
    try:
        return None if text is None else times.from_argument(text)
    except ValueError:
        raise click.BadParameter(
            f"{text!r} is not a time like 20260105-08:00:00, 2026-01-05T08:00:00+01:00 or 08:00"
        ) from None


def _tags(
    _: click.Context, __: click.Parameter, tests: tuple[str, ...]
) -> dict[str, set[bytes | None]]:
    tags: dict[str, set[bytes | None]] = {}
    for test in tests:
        tag, equals, value = test.partition("=")
        if not re.fullmatch(r"\d{1,9}|[A-Za-z]\w*", tag):
            raise click.BadParameter(f"{test!r} is not like 55=NOKIA, Symbol=NOKIA or 55")
        tags.setdefault(tag.lower(), set()).add(os.fsencode(value) if equals else None)
    return tags


@contextmanager
def _opened(output: Path | None, inputs: Sequence[Path]) -> Iterator[TextIO]:
    if output is None or str(output) == "-":
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace", write_through=False)
        yield sys.stdout
        sys.stdout.flush()
        return
    target = output.resolve()
    was_read = any(target.is_relative_to(path.resolve()) for path in inputs)
    if output.suffix == ".journal" or (was_read and (output.exists() or output.suffix == ".log")):
        raise click.BadParameter(f"{output} is, or would be, among the input", param_hint="-o")
    with output.open("w", encoding="utf-8", newline="\n") as file:
        yield file


def _catalogs(
    dictionaries: Sequence[str],
    transport: str | None,
    overlay: Path | None,
    messages: Sequence[str],
) -> list[Catalog]:
    """Of several dictionaries, each takes the transport and the messages that concern it."""
    several = len(dictionaries) > 1
    catalogs = []
    with reporting(warnings=False) as diagnostics:
        for dictionary in dictionaries:
            file = loader.read(dictionary, diagnostics)
            loaded = loader.resolve_file(
                file,
                transport=None
                if several and file.source.version.startswith("FIX.4")
                else transport,
                overlay=overlay,
                messages=messages,
                lenient_selection=several,
                diagnostics=diagnostics,
            )
            catalogs.append(Catalog(loaded))
    return catalogs


class _Disagreements:
    """Each is told once, at its first place."""

    def __init__(self) -> None:
        self._places: dict[str, str] = {}
        self._counts: dict[str, int] = {}

    def add(self, message: Message) -> None:
        for finding in message.findings:
            key = re.sub(r" is \d+.*", "", finding.text) if finding.reason is None else finding.text
            text = finding.text
            if key not in self._counts and len(self._counts) >= _MAX_DISAGREEMENTS:
                key = text = "too many kinds of disagreement; is this the right dictionary?"
            self._places.setdefault(key, f"{message.item.place}: warning: {text}")
            self._counts[key] = self._counts.get(key, 0) + 1

    def lines(self, *, strict: bool) -> list[str]:
        return [
            (line.replace(": warning: ", ": error: ", 1) if strict else line)
            + (f" [and {self._counts[key] - 1} more like it]" if self._counts[key] > 1 else "")
            for key, line in self._places.items()
        ]


@dataclass(slots=True)
class _Stream:
    """The messages and the events that the filters admit. None means: nothing new yet."""

    sources: Sources
    selection: Selection
    reading: Reading
    progress: Progress
    disagreements: _Disagreements
    read: int = 0
    admitted: int = 0

    def __iter__(self) -> Iterator[Message | Item | None]:
        selection, sources, progress = self.selection, self.sources, self.progress
        admits_all = not selection
        for item in sources:
            if item is None:
                yield None
            elif item.event:
                if selection.admits_time(item) and selection.admits_event(item):
                    yield item
            else:
                self.read += 1
                if admits_all or (
                    selection.admits_time(item) and selection.may_admit(item.message)
                ):
                    message = self.reading.message(item)
                    if admits_all or selection.admits(message):
                        self.admitted += 1
                        if message.findings:
                            self.disagreements.add(message)
                        yield message
                if progress.is_due():
                    progress.show(self.read, sources.bytes_read, sources.total_bytes)


def _show(stream: _Stream, renderer: render.Raw, out: TextIO, *, events: bool, flush: bool) -> None:
    for found in stream:
        if isinstance(found, Message):
            out.write(renderer.message(found))
        elif found and events:
            out.write(renderer.event(found))
        if flush or found is None:
            out.flush()


def _stories(
    stream: _Stream, wanted: bytes, form: render.Raw, *, timestamps: bool
) -> Iterator[str]:
    search = OrderSearch(wanted, stream.reading)
    for found in filter(None, stream):
        search.add(found)
    orders = search.orders()
    stream.progress.clear()
    if not orders:
        raise DictionaryError(
            f"fixgen: error: none of the {stream.admitted:,} messages has the ClOrdID or OrderID "
            f"{wire.shown(wanted)}"
        )
    for index, order in enumerate(orders):
        if isinstance(form, render.Json):
            yield Story(order, wanted).json()
        elif isinstance(form, render.Names):
            yield "\n" * bool(index) + Story(order, wanted).text(timestamps=timestamps)
        else:
            yield from (form.message(e) for _, e in order.events if isinstance(e, Message))


def _summary(stream: _Stream, *, as_json: bool) -> str:
    summary = Summary()
    for found in stream:
        if isinstance(found, Message):
            summary.message(found)
        elif found:
            summary.event(found)
    stream.progress.clear()
    return summary.json() if as_json else summary.text()


@click.command(
    "print", short_help="Show messages, trace an order, or summarise a day.", epilog=DICT_HELP
)
@paths_argument
@click.option("--raw", is_flag=True, help="One line of raw tags a message.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
@click.option("--order", metavar="ID", help="Trace this ClOrdID or OrderID, across sessions.")
@click.option(
    "--summary", is_flag=True, help="Sum up each session's counts, rejects, gaps and delays."
)
@session_option
@click.option(
    "--type", "types", metavar="D,8", multiple=True, help="Only these MsgTypes or message names."
)
@click.option(
    "--tag",
    "tags",
    metavar="TAG[=VALUE]",
    multiple=True,
    callback=_tags,
    help="Only messages with this tag, by number or name.",
)
@click.option("--since", metavar="TIME", callback=_time, help="From this time; UTC by default.")
@click.option("--until", metavar="TIME", callback=_time, help="Before this time.")
@click.option("-f", "--follow", is_flag=True, help="Go on showing messages as they are written.")
@click.option("--no-timestamps", is_flag=True, help="Leave out the time before each message.")
@click.option(
    "--events/--no-events",
    default=None,
    help="Show resets and admin commands.  [default: unless --raw or --json]",
)
@_output.file_option()
@secret_tag_option
@click.option(
    "--dictionary",
    "dictionaries",
    metavar="DICT",
    multiple=True,
    help="Report where the traffic disagrees with it. Repeat it for mixed traffic.",
)
@loading_options
@click.option("--strict", is_flag=True, help="Exit with 1 on a disagreement or a skipped message.")
def command(
    paths: tuple[Path, ...],
    raw: bool,
    as_json: bool,
    order: str | None,
    summary: bool,
    sessions: tuple[str, ...],
    types: tuple[str, ...],
    tags: dict[str, set[bytes | None]],
    since: int | None,
    until: int | None,
    follow: bool,
    no_timestamps: bool,
    events: bool | None,
    output: Path | None,
    secret_tags: tuple[int, ...],
    dictionaries: tuple[str, ...],
    transport: str | None,
    overlay: Path | None,
    messages: tuple[str, ...],
    strict: bool,
) -> None:
    """Show the FIX messages in store folders, logs or any text, merged by time.

    A PATH of - is standard input. Passwords and other secrets are masked.
    """
    if not dictionaries and (transport or overlay or messages):
        raise click.UsageError("--transport, --overlay and --messages need --dictionary")
    if overlay and len(dictionaries) > 1:
        raise click.UsageError("--overlay changes one dictionary; give --dictionary once")
    if raw and as_json:
        raise click.UsageError("give --raw or --json, not both")
    if summary and (raw or order is not None):
        raise click.UsageError("--summary cannot be used with --order or --raw")
    is_report = order is not None or summary
    if is_report and (follow or types or tags):
        raise click.UsageError(
            "--order and --summary cannot be used with --follow, --type or --tag"
        )
    form = render.Raw if raw else render.Json if as_json else render.Names
    names = frozenset(name.strip() for text in types for name in text.split(","))
    selection = Selection(sessions, names, tags, since, until)
    renderer = form(timestamps=not no_timestamps)
    events = form is render.Names if events is None else events

    gc.set_threshold(200_000)  # the dictionary and the plans are many objects, and none is garbage
    reading = Reading(_catalogs(dictionaries, transport, overlay, messages), secret_tags)

    progress = Progress(
        enabled=not follow and (is_report or output is not None or not sys.stdout.isatty())
    )
    sources = Sources(paths, follow=follow, since=since, report=progress.report)
    disagreements = _Disagreements()
    stream = _Stream(sources, selection, reading, progress, disagreements)
    interruption = suppress(KeyboardInterrupt) if follow else nullcontext()
    with reporting(), _opened(output, paths) as out, interruption:
        if order is not None:
            out.writelines(
                _stories(stream, os.fsencode(order), renderer, timestamps=not no_timestamps)
            )
        elif summary:
            out.write(_summary(stream, as_json=as_json))
        else:
            _show(stream, renderer, out, events=events, flush=Path("-") in paths)

    progress.clear()
    if selection and stream.read and not stream.admitted:
        progress.report(
            f"fixgen: warning: the filters match none of the {stream.read:,} messages read"
        )
    lines = disagreements.lines(strict=strict)
    for line in lines:
        progress.report(line)
    if sources.failed or (strict and (lines or sources.skipped)):
        raise SystemExit(1)
