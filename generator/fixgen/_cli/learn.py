"""`fixgen learn`."""

from __future__ import annotations

import tempfile
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from fixgen._cli import _output
from fixgen._cli._dictionary import DICT_HELP, refuse_to_replace, reporting, transport_option
from fixgen._cli._progress import Progress
from fixgen._cli._traffic import paths_argument, secret_tag_option, session_option
from fixgen._compiler import input_files, loader
from fixgen._compiler.diagnostics import Diagnostics, DictionaryError, printable
from fixgen._compiler.model import Dictionary
from fixgen._compiler.overlay.tables import MAX_OVERLAY_MIB
from fixgen._tools.fix import wire
from fixgen._tools.learn import extension
from fixgen._tools.learn.edit import Edit, with_edits
from fixgen._tools.learn.learner import Learner
from fixgen._tools.learn.sightings import Seen, Sightings
from fixgen._tools.learn.traffic import Traffic
from fixgen._tools.traffic.catalog import Catalog
from fixgen._tools.traffic.message import Reading
from fixgen._tools.traffic.selection import Selection
from fixgen._tools.traffic.sources import Item, Sources
from fixgen._tools.traffic.structure import Reason

_MAX_COMPLAINTS = 200
_SETTINGS = {
    Reason.TAG_SPECIFIED_WITHOUT_A_VALUE: "ValidateFieldsHaveValues=N",
    Reason.TAG_SPECIFIED_OUT_OF_REQUIRED_ORDER: "ValidateFieldsOutOfOrder=N",
}


class _Extended(NamedTuple):
    text: str
    edits: list[Edit]
    refused: list[Edit]  # by the overlay's own lines


class _Run:
    def __init__(
        self, file: loader.File, transport: str | None, secret_tags: Sequence[int]
    ) -> None:
        self._file = file
        self._transport = transport
        self._secret_tags = secret_tags
        self.progress = Progress()

    def load(self, overlay: Path | None, messages: Sequence[str] = ()) -> Dictionary:
        return loader.resolve_file(
            self._file,
            transport=self._transport,
            overlay=overlay,
            messages=messages,
            lenient_selection=bool(messages),
            diagnostics=Diagnostics(),
        )

    def _load_text(self, text: str, messages: Sequence[str] = ()) -> Dictionary:
        with tempfile.TemporaryDirectory() as folder:
            draft = Path(folder, "overlay.toml")
            draft.write_text(text, encoding="utf-8")
            try:
                return self.load(draft, messages)
            except DictionaryError as error:
                lines = str(error).replace(str(draft), "the new overlay")
                raise DictionaryError(f"{lines}\nfixgen: error: nothing was written") from None

    def _loads(self, text: str) -> bool:
        try:
            self._load_text(text)
        except DictionaryError:
            return False
        return True

    def read(self, sources: Sources, sessions: tuple[str, ...], traffic: Traffic) -> None:
        selection = Selection(sessions, frozenset(), {}, None, None)
        reading = Reading((), ())
        for item in sources:
            is_whole = item and item.message and not item.is_excerpt
            if item and is_whole and (not sessions or selection.admits(reading.message(item))):
                traffic.add(item)
            if self.progress.is_due():
                self.progress.show(traffic.count, sources.bytes_read, sources.total_bytes, "read")

    def _again(self, traffic: Traffic, step: str) -> Iterator[tuple[Seen, bytes]]:
        done = 0
        for seen, message in traffic.messages:
            yield seen, message
            done += len(message)
            if self.progress.is_due():
                self.progress.show(seen.first + 1, done, traffic.size, step)

    def extend(self, traffic: Traffic, base: Dictionary, text: str) -> _Extended:
        edits = self._learn(traffic, base, text)
        if not text:
            return _Extended(with_edits(text, edits), edits, [])
        made = list[Edit]()
        if (shorter := extension.without_misplaced(text, edits)) != text:
            defining = extension.definitions(edits)
            if self._loads(moved := with_edits(shorter, defining)):
                text, made = moved, defining
                edits = self._learn(traffic, self._load_text(text), text)
        if edits and (whole := extension.without_only(text)) != text:
            listed = extension.only_edits(text, edits)
            edits = [*self._learn(traffic, self._load_text(whole), whole), *listed]
        edits, refused = extension.that_fit(text, extension.keeping_data(text, edits), self._loads)
        return _Extended(with_edits(text, edits), made + edits, refused)

    def _learn(self, traffic: Traffic, base: Dictionary, text: str) -> list[Edit]:
        selected = [message.msg_type for message in base.messages]
        others = {wire.shown(t): seen for t, seen in traffic.msg_types.items()}
        edits = []
        if len(selected) < len(base.all_message_names) and others.keys() - selected:
            base = self._load_text(text, [*selected, *others])
            edits = [
                Edit(("messages",), message.name, others[message.msg_type].told(), appends=True)
                for message in base.messages
                if message.msg_type not in selected and message.msg_type in others
            ]
        data_fields = Catalog(base).data_fields | traffic.data_fields
        components = self._file.source.components
        learner = Learner(base, tomllib.loads(text), components, data_fields, self._secret_tags)
        for seen, message in self._again(traffic, "studied"):
            learner.observe(message, seen)
        return edits + learner.edits()

    def check(self, traffic: Traffic, text: str) -> tuple[int, Sightings[str]]:
        """How many messages are still invalid under this overlay, and why."""
        reading = Reading([Catalog(self._load_text(text))], self._secret_tags)
        invalid, complaints = 0, Sightings[str]()
        for seen, message in self._again(traffic, "checked"):
            findings = reading.message(Item(None, seen.place, message)).findings
            if first := next((finding for finding in findings if finding.reason is not None), None):
                invalid += 1
                setting = _SETTINGS.get(Reason(first.reason or 0))
                text = first.text + (f"; {setting} accepts it" if setting else "")
                is_kept = text in complaints or len(complaints) < _MAX_COMPLAINTS
                complaints.note(text if is_kept else "other defects", seen)
        return invalid, complaints


def _warning(text: str, seen: Seen) -> str:
    more = f" [and {seen.times - 1:,} more like it]" if seen.times > 1 else ""
    return f"{seen.place}: warning: {text}{more}"


def _remarks(traffic: Traffic, begin_string: str, complaints: Sightings[str]) -> Iterator[str]:
    for version, seen in traffic.begin_strings.items():
        if begin_string and version != begin_string.encode():
            text = f"this is {wire.shown(version[:20])}, and the dictionary is for {begin_string}"
            yield _warning(text, seen)
    for fault, seen in traffic.garbled.items():
        hint = "; --ignore-checksums learns from it" if fault.endswith("wrong") else ""
        yield _warning(f"no overlay can mend this: garbled: {fault}{hint}", seen)
    for text, seen in complaints.items():
        yield _warning(f"no overlay can mend this: {text}", seen)


@click.command(
    "learn", short_help="Write an overlay that makes recorded traffic valid.", epilog=DICT_HELP
)
@paths_argument
@click.option("--dictionary", metavar="DICT", required=True, help="The dictionary to start from.")
@_output.file_option("The overlay to write, or to extend if it exists.", "TOML")
@click.option(
    "--overlay",
    metavar="TOML",
    type=click.Path(path_type=Path),
    help="The overlay to start from; the output is then replaced.",
)
@transport_option
@session_option
@secret_tag_option
@click.option(
    "--ignore-checksums",
    is_flag=True,
    help="Learn from messages with a wrong BodyLength or CheckSum too.",
)
@click.option(
    "--strict", is_flag=True, help="Exit with 1 if a message is still invalid, or is garbled."
)
def command(
    paths: tuple[Path, ...],
    dictionary: str,
    output: Path | None,
    overlay: Path | None,
    transport: str | None,
    sessions: tuple[str, ...],
    secret_tags: tuple[int, ...],
    ignore_checksums: bool,
    strict: bool,
) -> None:
    """Write an overlay under which the messages in store folders or logs are valid.

    A PATH of - is standard input. What no overlay can mend is listed on standard error.
    """
    refuse_to_replace(output, loader.locate(dictionary), transport, *paths)
    output = None if str(output) == "-" else output
    if output and output.is_file():
        overlay = overlay or output
    with reporting(warnings=False) as diagnostics:
        run = _Run(loader.read(dictionary, diagnostics), transport, secret_tags)
        base = run.load(overlay)
        old = input_files.read_bytes(overlay, MAX_OVERLAY_MIB, diagnostics) if overlay else b""
        traffic = Traffic(Catalog(base).data_fields, ignore_sums=ignore_checksums)
        sources = Sources(paths, follow=False, since=None, report=run.progress.report)
        run.read(sources, sessions, traffic)
        if sources.failed:
            raise SystemExit(1)
        if not traffic.count and not traffic.garbled:
            raise DictionaryError("fixgen: error: there is no message to learn from")
        text, edits, refused = run.extend(traffic, base, input_files.decode(old))
        invalid, complaints = run.check(traffic, text)
        run.progress.clear()
        if text != input_files.decode(old) or output is None or output != overlay:
            _output.publish(output, text)

    for edit in refused:
        line = printable(f"{'.'.join(edit.path)}: {edit.value} ({edit.comment})")
        run.progress.report(f"{overlay}: warning: its own lines rule out {line}")
    for remark in _remarks(traffic, base.begin_string, complaints):
        run.progress.report(remark)
    garbled = sum(seen.times for seen in traffic.garbled.values())
    run.progress.report(
        f"{output or 'fixgen'}: lines added: {len(edits):,}, valid messages: "
        f"{traffic.count - invalid:,}, invalid: {invalid:,}, garbled: {garbled:,}"
    )
    if strict and (invalid or garbled or sources.skipped):
        raise SystemExit(1)
