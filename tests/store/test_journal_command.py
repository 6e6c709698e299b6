import json
import select
import shutil
import subprocess

import pytest

from fixgen._tools.journal import format as fmt
from store.support import (
    BIN,
    GOLDEN,
    NOON,
    SESSION,
    dump,
    fix,
    fixgen,
    order,
    probe,
    segments,
    start_fixgen,
    start_probe,
    tell,
)


def orders(first, last, extra=""):
    return [f"app {order(number, extra)}" for number in range(first, last + 1)]


def shown(store):
    state = json.loads(fixgen("journal", "show", store, "--json").stdout)
    return state["next_inbound"], state["next_outbound"]


def test_the_released_format_is_read_by_python_and_by_the_engine(tmp_path):
    verified = fixgen("journal", "verify", GOLDEN)
    assert (verified.exit_code, verified.stderr) == (0, "")
    assert verified.stdout == (
        f"{SESSION}: next inbound 2, next outbound {2**32 + 1}; ok, 37 sent and 2 received\n"
    )
    printed = fixgen("print", GOLDEN, "--raw", "--events").stdout.splitlines()
    assert printed[-1].endswith(f"{SESSION} sent {order(2**32)}")
    assert f"2026-01-05T12:00:06.000000000Z {SESSION} -- a note" in printed

    state, messages = dump(shutil.copytree(GOLDEN, tmp_path / "copy"))
    assert state == (2, 2**32 + 1, NOON + 4 * 10**9)
    assert messages == {
        **{number: ("app", order(number)) for number in (*range(1, 29), 2**32)},
        29: ("app", order(29, "58=again|")),
        30: ("admin", fix("0", 30)),
    }


def test_numbers_set_offline_are_what_the_engine_starts_with(tmp_path):
    probe(tmp_path, *orders(1, 500))
    result = fixgen("journal", "set", tmp_path, "--next-inbound", 2**40, "--next-outbound", 2**33)
    assert result.exit_code == 0
    assert shown(tmp_path) == (2**40, 2**33)
    state, messages = dump(tmp_path)
    assert (state[:2], len(messages)) == ((2**40, 2**33), 500)


def test_lowering_offline_never_lets_a_stale_message_be_resent(tmp_path):
    probe(tmp_path, *orders(1, 500))
    fixgen("journal", "set", tmp_path, "--next-outbound", 3)
    probe(tmp_path, *orders(3, 4, "58=new|"), "outbound 100", *orders(100, 600))
    _, messages = dump(tmp_path)
    assert sorted(messages) == [1, 2, 3, 4, *range(100, 601)]
    assert messages[3] == ("app", order(3, "58=new|"))
    assert fixgen("journal", "verify", tmp_path).exit_code == 0


def test_a_second_process_is_refused_and_changes_nothing(tmp_path):
    with start_probe(tmp_path) as engine:
        tell(engine, *orders(1, 2))
        refused = fixgen("journal", "set", tmp_path, "--next-outbound", 9)
        assert refused.exit_code == 1
        assert "in use" in refused.stderr
        assert "in use" in probe(tmp_path, check=False).stderr
        assert shown(tmp_path) == (1, 3)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--next-inbound", "5"], 1, "choose one with --session"),
        (
            ["--next-inbound", "5", "--session", "FIX.4.4:X->Y"],
            1,
            f"there is FIX.4.2:A->B, {SESSION}",
        ),
        (["--next-inbound", "0", "--session", SESSION], 2, "range"),
        (["--session", SESSION], 2, "give --next-inbound"),
        (["--next-inbound", "5", "--session", SESSION, "--create"], 1, "has a journal already"),
        (["--next-inbound", "5", "--session", "FIX.4.4:US-", "--create"], 2, "needs the quotes"),
    ],
)
def test_a_doubtful_set_changes_nothing(tmp_path, arguments, status, words):
    probe(tmp_path)
    probe(tmp_path, session="FIX.4.2:A->B")
    before = [path.read_bytes() for path in segments(tmp_path)]
    result = fixgen("journal", "set", tmp_path, *arguments)
    assert result.exit_code == status
    assert words in result.stderr
    assert [path.read_bytes() for path in segments(tmp_path)] == before


@pytest.mark.parametrize("session", [SESSION, "FIXT.1.1:A-B/Ü 1->..:q+%"])
def test_a_created_journal_is_found_by_the_engine_and_is_private(tmp_path, session):
    store = tmp_path / "new"
    fixgen("journal", "set", store, "--create", "--session", session, "--next-outbound", 70)
    assert all(path.stat().st_mode & 0o077 == 0 for path in tmp_path.rglob("*"))
    assert dump(store, session)[0][:2] == (1, 70)


@pytest.mark.slow
def test_verify_and_the_engine_agree_on_every_flipped_byte_and_every_cut(tmp_path):
    probe(tmp_path, "app first", "receive second", "app the last")
    (path,) = segments(tmp_path)
    whole = path.read_bytes()[:4800]
    end = len(whole.rstrip(b"\0"))
    flips = [whole[:at] + bytes([whole[at] ^ 0x40]) + whole[at + 1 :] for at in range(end)]
    for data in (*flips, *(whole[:size] for size in range(end))):
        path.write_bytes(data)
        python = fixgen("journal", "verify", tmp_path)
        engine = probe(tmp_path, "dump", check=False)
        assert python.exit_code == engine.returncode
        assert python.stderr.startswith(f"{path}: offset ")
        assert python.stderr.split(": ")[:2] == engine.stderr.split(": ")[:2]
        if engine.returncode == 0:
            inbound, outbound = engine.stdout.split()[1:3]
            assert f"next inbound {inbound}, next outbound {outbound};" in python.stdout


def test_verify_finds_damage_and_missing_files_among_full_segments(tmp_path):
    probe(tmp_path, *orders(1, 1000))
    first, second, *_ = segments(tmp_path)
    whole = first.read_bytes()
    at = whole.index(order(100).replace("|", "\x01").encode())
    for data in (whole[: at + 5] + b"!" + whole[at + 6 :], whole[: at + 5], whole[: at - 24]):
        first.write_bytes(data)
        result = fixgen("journal", "verify", tmp_path)
        assert result.exit_code == 1
        assert result.stderr.startswith(f"{first}: offset {at - 24}: error: ")
    second.unlink()
    assert fixgen("journal", "verify", tmp_path).stderr.startswith(f"{second}: offset 0: error")


@pytest.mark.parametrize("synced_later", [False, True])
def test_the_tools_and_the_engine_agree_on_a_segment_that_outlived_the_one_before(
    tmp_path, synced_later
):
    probe(tmp_path, *orders(1, 500))
    first, second, *_ = segments(tmp_path)
    data, offset = bytearray(second.read_bytes()), fmt.read_header(second).size
    while record := fmt.decode(bytes(data), offset, offset):
        flagged = not (synced_later and record.number == 500)
        data[offset : offset + record.size] = record._replace(follows_unsynced=flagged).encode(
            offset
        )
        offset += record.size
    second.write_bytes(data)
    whole = first.read_bytes()
    kept = whole.index(order(300).replace("|", "\x01").encode()) - 24
    first.write_bytes(whole[:kept].ljust(len(whole), b"\0"))

    verified, shown_ = (fixgen("journal", command, tmp_path) for command in ("verify", "show"))
    if synced_later:
        assert verified.exit_code == probe(tmp_path, "dump", check=False).returncode == 1
    else:
        assert f"{second}: warning: it was never synced" in verified.stderr
        assert "next outbound 300" in verified.stdout and "next outbound 300" in shown_.stdout
        assert probe(tmp_path, "dump", check=False).stdout.startswith("state 1 300 ")


def test_a_shortened_last_segment_is_damage_to_every_command(tmp_path):
    probe(tmp_path, *orders(1, 20))
    (path,) = segments(tmp_path)
    whole = path.read_bytes()
    start = whole.index(order(10).replace("|", "\x01").encode()) - 24
    commands = [["journal", "verify"], ["journal", "show"], ["print"]]
    for size in (start, start + 4, start + 50):
        path.write_bytes(whole[:size])
        for command in (*commands, ["journal", "set", "--next-inbound", 5]):
            result = fixgen(*command, tmp_path)
            assert result.exit_code == 1
            assert result.stderr.startswith(
                f"{path}: offset {start}: error: the journal is damaged"
            )
        assert path.read_bytes() == whole[:size]
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        with start_fixgen("print", "--follow", tmp_path, **pipes) as printer:
            complained = select.select([printer.stderr], [], [], 60)[0]
            printer.kill()
            assert complained and "the journal is damaged" in printer.stderr.read()


def test_setting_a_number_keeps_the_space_that_the_journal_had(tmp_path):
    probe(tmp_path, *orders(1, 2))
    sizes = [path.stat().st_size for path in segments(tmp_path)]
    fixgen("journal", "set", tmp_path, "--next-inbound", 5)
    assert [path.stat().st_size for path in segments(tmp_path)] == sizes


def test_a_newer_format_is_refused_by_name(tmp_path):
    first = segments(shutil.copytree(GOLDEN, tmp_path / "copy"))[0]
    first.write_bytes(first.read_bytes().replace(b"FIXGENJL\x01", b"FIXGENJL\x07"))
    for command in (["journal", "show"], ["print"]):
        result = fixgen(*command, tmp_path)
        assert result.exit_code == 1
        assert "in format 7, and this fixgen reads format 1" in result.stderr


def quickfix_store(folder, *commands, sender="US", qualifier=""):
    subprocess.run(
        [BIN / "quickfix_store", folder, "FIX.4.4", sender, "THEM", qualifier],
        input="\n".join(commands),
        text=True,
        check=True,
    )


def test_an_imported_quickfix_store_resends_what_quickfix_would(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    quickfix_store(
        old,
        f"send {fix('A', 1, '98=0|108=30|554=SECRET|')}",
        *(f"send {order(number)}" for number in range(2, 7)),
        "outbound 4",
        f"send {order(4, '58=again|')}",
        f"send {fix('0', 5)}",
        f"send {fix('BE', 6, '553=trader|554=SECRET|')}",
        "inbound 77",
    )
    route = "49=MY-DESK|56=THEM"
    quickfix_store(
        old, "outbound 8", f"send {order(8, route=route)}", sender="MY-DESK", qualifier="md"
    )
    quickfix_store(old, sender="IDLE")
    result = fixgen("journal", "import", old, new)
    assert (result.exit_code, result.stderr) == (0, "")

    state, messages = dump(new)
    assert state[:2] == (77, 7)
    assert abs(state[2] / 1e9 - next(old.glob("*US*.session")).stat().st_mtime) < 120
    assert messages == {
        2: ("app", order(2)),
        3: ("app", order(3)),
        4: ("app", order(4, "58=again|")),
        5: ("admin", fix("0", 5)),
    }
    assert dump(new, "FIX.4.4:MY-DESK->THEM:md")[1] == {8: ("app", order(8, route=route))}
    assert "FIX.4.4:IDLE->THEM: next inbound 1, next outbound 1" in result.stdout
    assert not any(b"SECRET" in path.read_bytes() for path in segments(new))
    assert "has a journal already" in fixgen("journal", "import", old, new).stderr


def test_an_import_of_several_segments_is_whole(tmp_path):
    large = [order(number, f"58={'x' * 3_000_000}|") for number in range(1, 8)]
    quickfix_store(tmp_path / "old", *(f"send {message}" for message in large))
    fixgen("journal", "import", tmp_path / "old", tmp_path / "new")
    assert len(segments(tmp_path / "new")) == 2
    assert [text for _, text in dump(tmp_path / "new")[1].values()] == large


def test_a_damaged_quickfix_store_is_located_and_nothing_is_imported(tmp_path):
    quickfix_store(tmp_path / "old", f"send {order(1)}", f"send {order(2)}")
    body = next(tmp_path.rglob("*.body"))
    body.write_bytes(body.read_bytes().replace(b"11=A2", b"11=A3"))
    result = fixgen("journal", "import", tmp_path / "old", tmp_path / "new")
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{body}: offset {len(order(1))}: error: message 2: CheckSum")
    assert not segments(tmp_path)
