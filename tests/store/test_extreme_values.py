"""Times and numbers that are well-formed, and too large for where they go."""

import pytest

from fixgen._tools.journal import writer
from fixgen._tools.journal.format import Kind, Record
from fixgen._tools.journal.reader import Reader, find_journals
from store.support import NOON, SESSION, fixgen, order

MANY_DIGITS = "9" * 5000


def message(number="1", time="20260105-12:00:00"):
    fields = f"35=D|34={number}|49=US|56=THEM|52={time}|".replace("|", "\x01")
    text = f"8=FIX.4.4\x019={len(fields)}\x01{fields}".encode()
    return text + b"10=%03d\x01" % (sum(text) % 256)


def import_store(folder, body, created="20260105-12:00:00", offset=0):
    files = {
        "seqnums": b"2 : 1",
        "session": created.encode(),
        "header": b"1,%d,%d" % (offset, len(body)),
        "body": body,
    }
    for suffix, data in files.items():
        (folder / f"FIX.4.4-US-THEM.{suffix}").write_bytes(data)
    return fixgen("journal", "import", folder, folder / "new")


@pytest.mark.parametrize(
    "body",
    [
        message(time="99991231-00:00:00"),
        message(time="00010101-00:00:00"),
        message(number="0" * 5000 + "1"),
    ],
    ids=["late", "early", "padded"],
)
def test_a_message_with_an_extreme_time_or_number_is_imported_as_it_is(tmp_path, body):
    assert import_store(tmp_path, body).exit_code == 0
    (folder,) = find_journals(tmp_path / "new")
    assert Record(Kind.SENT_APPLICATION, 1, NOON, body) in Reader(folder).records()


@pytest.mark.parametrize("created", ["99991231-00:00:00", "0001-01-01T00:00:00+01:00"])
def test_a_store_from_a_time_that_no_journal_holds_is_refused(tmp_path, created):
    result = import_store(tmp_path, message(), created)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{tmp_path}/FIX.4.4-US-THEM.session:1: error: expected a time")


def test_an_offset_far_past_the_end_of_the_body_is_named(tmp_path):
    result = import_store(tmp_path, message(), offset=10**18 - 1)
    assert result.stderr.startswith(f"{tmp_path}/FIX.4.4-US-THEM.body: offset {10**18 - 1}: error")


def test_a_leap_second_at_the_end_of_the_calendar_is_printed(tmp_path):
    (tmp_path / "a.log").write_bytes(message(time="99991231-23:59:60"))
    result = fixgen("print", tmp_path / "a.log", "--raw")
    assert result.stdout.startswith("9999-12-31T23:59:59.")


@pytest.mark.parametrize("report", ["--summary", "--order=A1"])
@pytest.mark.parametrize(
    "note",
    [
        "Lost outbound messages {} to 2",
        "Lost outbound messages 1 to {}",
        "wire omitted: {0} replayed messages (1 to {0})",
    ],
)
def test_a_note_whose_numbers_are_no_sequence_numbers_changes_no_report(tmp_path, note, report):
    def printed(name, text):
        sent = Record(Kind.SENT_APPLICATION, 1, NOON, order(1).replace("|", "\x01").encode())
        records = [sent, Record(Kind.NOTE, 0, NOON, text.encode())]
        result = fixgen("print", writer.create(tmp_path / name, SESSION.encode(), records), report)
        assert result.exit_code == 0
        return result.stdout

    assert printed("a", note.format(MANY_DIGITS)) == printed("b", "any other note")
