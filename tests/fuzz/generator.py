"""The Python readers of outside input, under atheris. The first byte of an input picks the reader.

A command may succeed, or exit with 1 and an error; any other exception is a finding.
"""

from __future__ import annotations

import io
import re
import struct
import sys
import tempfile
import zlib
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from unittest import mock

import atheris

with atheris.instrument_imports(include=["fixgen"]):
    from fixgen._cli import journal, learn
    from fixgen._cli import print as print_
    from fixgen._compiler import loader
    from fixgen._compiler.diagnostics import Diagnostics, DictionaryError
    from fixgen._compiler.rules import syntax
    from fixgen._tools.journal import format as fmt
    from fixgen._tools.traffic.catalog import Catalog

HERE = Path(__file__).parent
LAB_PATH = HERE.parent / "runtime/codec/lab.xml"
LAB = loader.read(LAB_PATH, Diagnostics())
CATALOGS = [
    Catalog(loader.load(LAB_PATH, overlay=HERE / "rules.toml")),
    Catalog(loader.load("FIX42")),
]
FORMS = (
    [],
    ["--json"],
    ["--raw", "--tag=55"],
    ["--summary"],
    ["--summary", "--json"],
    ["--order=a"],
    ["--order=a", "--json"],
    ["--since=20260105-00:00:00"],
)


def succeeds(command, *arguments: object) -> bool:
    output = io.TextIOWrapper(io.BytesIO())
    with redirect_stdout(output), redirect_stderr(io.StringIO()) as errors:
        try:
            command.main(list(map(str, arguments)), "fixgen", standalone_mode=False)
        except SystemExit as stop:
            assert stop.code == 1
            assert ": error: " in errors.getvalue()
            return False
    return True


def framed(line: bytes) -> bytes:
    """Gives fields that begin with MsgType their BeginString, BodyLength and CheckSum."""
    if not line.startswith(b"35="):
        return line
    version = b"4.4" if line.startswith((b"35=D", b"35=U")) else b"4.2"
    text = b"8=FIX.%s|9=%d|%s".replace(b"|", b"\1") % (
        version,
        len(line),
        line.replace(b"|", b"\1"),
    )
    return text + b"10=%03d\1" % (sum(text) % 256)


def show(path: Path, roll: int) -> bool:
    return succeeds(print_.command, path, *FORMS[roll % len(FORMS)])


def read_overlay(data: bytes, folder: Path, _: int) -> None:
    (folder / "a.toml").write_bytes(data)
    with suppress(DictionaryError):
        loader.resolve_file(LAB, overlay=folder / "a.toml", diagnostics=Diagnostics())


def read_condition(data: bytes, folder: Path, roll: int) -> None:
    with suppress(syntax.ConditionError):
        syntax.parse(data.decode(errors="replace"))
        rule = b"[[message.%s.rule]]\nwhen = '''%s'''\nrequire = ['Text']"
        read_overlay(rule % ((b"Order", b"Values")[roll % 2], data), folder, roll)


def read_log(data: bytes, folder: Path, roll: int) -> None:
    (folder / "a.log").write_bytes(b"\n".join(map(framed, data.split(b"\n"))))
    show(folder / "a.log", roll)
    if roll % 15 == 0:  # it resolves the dictionary several times
        succeeds(learn.command, folder / "a.log", "--dictionary", LAB_PATH)


def read_journal(data: bytes, folder: Path, roll: int) -> None:
    """A line is `KIND NUMBER TIME PAYLOAD`, or any other bytes to put in the segment."""
    state, segments = fmt.State(), list[bytearray]()

    def add(record: fmt.Record) -> None:
        state.apply(record, len(segments), len(segments[-1]))
        segments[-1] += record.encode(len(segments[-1]))

    def begin_segment() -> None:
        segments.append(bytearray(fmt.Header(len(segments) + 1, b"FIX.4.4:A->B").encode()))
        state.next_outbound %= 2**64
        add(state.checkpoint(0))

    begin_segment()
    for line in data.split(b"\n"):
        if found := re.fullmatch(rb"([1-9])(u?) (\d{0,20}) (-?\d{1,19}) ?(.*)", line):
            kind, time = fmt.Kind(int(found[1])), max(-(2**63), min(int(found[4]), 2**63 - 1))
            number = int(found[3] or state.next_outbound) % 2**64
            add(fmt.Record(kind, number, time, framed(found[5]), bool(found[2])))
            if kind is fmt.Kind.SEAL:
                begin_segment()
        else:
            segments[-1] += line
    for index, segment in enumerate(segments, start=1):
        fmt.segment_path(folder, index).write_bytes(segment + fmt.ROOM)
    succeeds(journal.command, ("show", "verify")[roll % 3 % 2], folder)
    show(folder, roll)


def import_store(data: bytes, folder: Path, roll: int) -> None:
    """The lines are a store's name, numbers and time, more for its index, and then its messages."""
    name, numbers, created, index, *lines = [*data.split(b"\n"), b"", b"", b""]
    is_java, body = created.startswith(b"\0"), b""
    for number, message in enumerate(map(framed, filter(None, lines)), start=1):
        entry = number, len(body), len(message)
        index += struct.pack(">iqi", *entry) if is_java else b" %d,%d,%d" % entry
        body += message
    files = {"session": created, "header": index, "body": body}
    sender, parted, target = numbers.partition(b";")
    files |= {"senderseqnums": sender, "targetseqnums": target} if parted else {"seqnums": numbers}
    stem = re.sub(rb"[/\0]", b"", name[:100]).decode(errors="surrogateescape")
    for suffix, content in files.items():
        (folder / f"{stem}.{suffix}").write_bytes(content)
    if succeeds(journal.command, "import", folder, folder / "store"):
        assert succeeds(journal.command, "verify", folder / "store")


READERS = {
    b"c": read_condition,
    b"o": read_overlay,
    b"l": read_log,
    b"j": read_journal,
    b"q": import_store,
}


def read(data: bytes) -> None:
    # `9~` stands for more digits than int() takes, and `(~` for more levels than the stack has.
    data = re.sub(rb"(.)~", lambda found: found[1] * 5000, data, count=1)
    if reader := READERS.get(data[:1]):
        with tempfile.TemporaryDirectory(prefix="fixgen-fuzz-") as folder:
            reader(data[1:], Path(folder), zlib.crc32(data))


if __name__ == "__main__":
    # The dictionaries are read only once, and there is no live writer to wait for.
    with (
        mock.patch.object(loader, "read", lambda *_: LAB),
        mock.patch.object(print_, "_catalogs", lambda *_: CATALOGS),
        mock.patch("time.sleep", lambda _: None),
    ):
        atheris.Setup(sys.argv, read)
        atheris.Fuzz()
