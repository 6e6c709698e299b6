"""`fixgen journal import` on stores laid out as each QuickFIX engine writes its own."""

import struct
from itertools import accumulate

import pytest

from store.support import NOON, dump, fixgen, order, segments


def java_text(text):
    return struct.pack(">H", len(text)) + text


def cpp_files(entries):
    return {
        "seqnums": b"%020d : %020d" % (4, 77),
        "session": b"20260105-12:00:00",
        "header": b"".join(b"%d,%d,%d " % entry for entry in entries),
    }


def dotnet_files(entries):
    return {
        "seqnums": b"%020d : %020d  " % (4, 77),
        "session": b"20260105-12:00:00.000000 Z",
        "header": b"".join(b"%d,%d,%d\r\n" % entry for entry in entries),
    }


def go_files(entries):
    return {
        "senderseqnums": b"%019d" % 4,
        "targetseqnums": b"%019d" % 77,
        "session": b"2026-01-05T14:00:00+02:00",
        "header": b"".join(b"%d,%d,%d\n" % entry for entry in entries),
    }


def java_files(entries):
    return {
        "senderseqnums": java_text(b"4") + b"99",  # left from a longer number
        "targetseqnums": java_text(b"77"),
        "session": java_text(b"20260105-12:00:00.000"),
        "header": b"".join(struct.pack(">iqi", *entry) for entry in entries),
    }


def write_store(folder, files, name="FIX.4.4-US-THEM", route="49=US|56=THEM", count=3):
    texts = [order(number, route=route) for number in range(1, count + 1)]
    messages = [text.replace("|", "\x01").encode() for text in texts]
    sizes = [len(message) for message in messages]
    entries = zip(range(1, count + 1), accumulate([0, *sizes]), sizes, strict=False)
    for suffix, data in (files(entries) | {"body": b"".join(messages)}).items():
        (folder / f"{name}.{suffix}").write_bytes(data)
    return {number: ("app", text) for number, text in enumerate(texts, 1)}


@pytest.mark.parametrize("files", [cpp_files, dotnet_files, go_files, java_files])
def test_each_engines_numbers_time_and_messages_are_imported(tmp_path, files):
    messages = write_store(tmp_path, files)
    result = fixgen("journal", "import", tmp_path, tmp_path / "new")
    assert (result.exit_code, result.stderr) == (0, "")
    assert dump(tmp_path / "new") == ((77, 4, NOON), messages)


@pytest.mark.parametrize(
    ("files", "name", "route", "session"),
    [
        (go_files, "US_A_B-THEM_C-md", "49=US|50=A|142=B|56=THEM|57=C", "US/A/B->THEM/C:md"),
        (dotnet_files, "US_NY-THEM", "49=US|142=NY|56=THEM", "US//NY->THEM"),
        (dotnet_files, "MY_DESK-THEM", "49=MY_DESK|50=TRADER|56=THEM", "MY_DESK->THEM"),
        (java_files, "US_1-THEM", "49=US#1|56=THEM", "US#1->THEM"),
    ],
)
def test_a_stored_message_tells_the_parts_of_a_file_name(tmp_path, files, name, route, session):
    write_store(tmp_path, files, f"FIX.4.4-{name}", route)
    result = fixgen("journal", "import", tmp_path, tmp_path / "new")
    assert result.stdout.startswith(f"FIX.4.4:{session}: next inbound 77, next outbound 4")


def test_an_underscore_that_no_message_explains_needs_the_session_named(tmp_path):
    write_store(tmp_path, go_files, "FIX.4.4-US_A-THEM", count=0)
    command = ["journal", "import", tmp_path / "FIX.4.4-US_A-THEM.senderseqnums", tmp_path / "new"]
    assert "give --session" in fixgen(*command).stderr
    assert fixgen(*command, "--session", "FIX.4.4:US/A->THEM").exit_code == 0


@pytest.mark.parametrize("suffix", ["senderseqnums", "targetseqnums", "session", "header"])
def test_a_cut_file_of_quickfix_j_is_named_and_nothing_is_imported(tmp_path, suffix):
    write_store(tmp_path, java_files)
    path = tmp_path / f"FIX.4.4-US-THEM.{suffix}"
    path.write_bytes(path.read_bytes()[:2])
    result = fixgen("journal", "import", tmp_path, tmp_path / "new")
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{path}:")
    assert not segments(tmp_path)
