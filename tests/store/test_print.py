import gzip
import json
import signal
import subprocess

import pytest

from fixgen._tools.traffic.text import CHUNK, find_messages
from store.support import (
    NOON,
    SESSION,
    fix,
    fixgen,
    order,
    probe,
    segments,
    start_fixgen,
    start_probe,
    tell,
)

PARTIES = "453=2|448=FIRM|452=1|802=1|523=DESK|448=ME|452=3|"
LOGON = fix("A", 1, "98=0|108=30|")


def raw(*arguments, input=None):
    result = fixgen("print", "--raw", "--no-timestamps", *arguments, input=input)
    assert result.exit_code == 0, result.stderr
    return result.stdout.splitlines()


def test_names_show_meanings_and_indent_groups():
    printed = fixgen("print", "-", input=order(2, PARTIES + "9999=x|18=1 G|")).stdout
    assert printed.startswith(f"2026-01-05T12:00:00.000000000Z {SESSION} #2 NewOrderSingle(D)\n")
    assert "\n  Side(54) = 1 (BUY)\n" in printed
    assert (
        "  NoPartyIDs(453) = 2\n"
        "    - PartyID(448) = FIRM\n"
        "      PartyRole(452) = 1 (EXECUTING_FIRM)\n"
        "      NoPartySubIDs(802) = 1\n"
        "        - PartySubID(523) = DESK\n"
        "    - PartyID(448) = ME\n"
        "      PartyRole(452) = 3 (CLIENT_ID)\n"
        "  9999 = x\n"
        "  ExecInst(18) = 1 G (NOT_HELD, ALL_OR_NONE)\n"
    ) in printed


def test_json_lines_nest_groups(tmp_path):
    probe(tmp_path, f"app {order(1, PARTIES)}", "note hello")
    (line,) = fixgen("print", tmp_path, "--json").stdout.splitlines()
    message = json.loads(line)
    fields = {field["tag"]: field for field in message.pop("fields")}
    assert message == {
        "time": "2026-01-05T12:00:00.000000000Z",
        "session": SESSION,
        "direction": "sent",
        "number": 1,
        "type": "D",
        "name": "NewOrderSingle",
    }
    assert fields[54] == {"tag": 54, "name": "Side", "value": "1", "meaning": "BUY"}
    assert [entry[0]["value"] for entry in fields[453]["entries"]] == ["FIRM", "ME"]


def test_stores_are_found_recursively_and_merged_with_logs_by_time(tmp_path):
    probe(tmp_path / "a", f"app {order(1)}", f"receive {order(3)}")
    probe(tmp_path / "b" / "c", f"app {order(2)}", session="FIX.4.4:X->Y", start=NOON + 5)
    log = tmp_path / "messages.log"
    log.write_text(f"20260105-12:00:00.5 : {order(9, time='13:00:00')}\n")
    assert raw(tmp_path, log) == [
        f"{SESSION} sent {order(1)}",
        f"FIX.4.4:X->Y sent {order(2)}",
        order(9, time="13:00:00"),
        f"{SESSION} received {order(3)}",
    ]


@pytest.mark.parametrize("delimiter", ["\x01", "|", "^A", " | ", "\\u0001"])
@pytest.mark.parametrize("between", ["\n", "\r\n", "\r", "", '" | INFO next: "'])
def test_any_delimiter_in_any_text_and_any_split_gives_the_same_messages(delimiter, between):
    nested = fix("0", 7)
    messages = [LOGON, order(2, f"354={len(nested)}|355={nested}|58=two\nlines é|"), order(3)]
    text = ("start " + between.join(m.replace("|", delimiter) for m in messages)).encode()
    expected = [message.replace("|", "\x01").encode() for message in messages]
    for size in (1, 7, len(text)):
        chunks = (text[at : at + size] for at in range(0, len(text), size))
        assert [found.message for found in find_messages(chunks)] == expected


def test_edited_and_unfinished_messages_are_still_shown():
    edited = order(1).replace("NOKIA", "a longer|name")
    unfinished = order(2)[:40]
    assert raw("-", input=f"{edited} tail\n{unfinished}\n{order(3)[:-1]}") == [
        edited,
        unfinished + "|",
        order(3),
    ]


def test_a_wrapped_message_and_a_log_without_messages_draw_warnings(tmp_path):
    (tmp_path / "a.log").write_text(f"{LOGON}\n{order(2)[:70]}\n{order(2)[70:]}\n")
    (tmp_path / "event.log").write_text("Created session\n")
    result = fixgen("print", tmp_path / "a.log", tmp_path / "event.log")
    assert result.exit_code == 0
    assert f"{tmp_path}/a.log:2: warning: this message ends without CheckSum" in result.stderr
    assert f"{tmp_path}/event.log: warning: no FIX message" in result.stderr


def test_a_long_message_is_found_before_more_text_comes():
    message = order(1, f"58={'x' * 3 * CHUNK}|").replace("|", "\x01").encode()
    text = message.ljust(4 * CHUNK)
    chunks = [*(text[at : at + CHUNK] for at in range(0, len(text), CHUNK)), None]
    assert next(find_messages(chunks)).message == message


def test_output_is_utf8_in_any_locale(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with start_fixgen("print", "--raw", "-", **pipes) as process:
        assert "|58=é|" in process.communicate(order(1, "58=é|"), timeout=60)[0]


def test_logs_saved_as_utf16_or_zipped_read_the_same(tmp_path):
    text = f"{order(1, '58=é|')}\r\n{order(2)}\r\n"
    (tmp_path / "a.log").write_text(text, encoding="utf-16")
    (tmp_path / "b.log.gz").write_bytes(gzip.compress(text.encode()))
    assert raw(tmp_path / "a.log") == raw(tmp_path / "b.log.gz") == text.split()
    assert len(raw(tmp_path)) == 4


@pytest.mark.parametrize(
    ("filters", "numbers"),
    [
        (["--type", "A,0"], [1, 4]),
        (["--type", "newordersingle"], [2, 3]),
        (["--tag", "11=A2", "--tag", "11=A3", "--tag", "448=ME"], [3]),
        (["--tag", "ClOrdID=A2"], [2]),
        (["--tag", "453"], [3]),
        (["--session", "FIX.4.4:THEM->US"], [1, 2, 3]),
        (["--session", "*OTHER*"], [4]),
        (["--since", "20260105-12:00:01", "--until", "2026-01-05T13:00:03+01:00"], [2, 3]),
    ],
)
def test_filters_choose_messages(filters, numbers):
    messages = [
        LOGON,
        order(2, time="12:00:01"),
        order(3, PARTIES, time="12:00:02"),
        fix("0", 4, route="49=US|56=OTHER", time="12:00:03"),
    ]
    assert raw("-", *filters, input="\n".join(messages)) == [messages[n - 1] for n in numbers]


def test_since_finds_its_place_among_segments(tmp_path):
    probe(tmp_path, *(f"app {order(number)}" for number in range(1, 1001)))
    assert len(segments(tmp_path)) > 2
    assert len(raw(tmp_path, "--since", "20260105-12:10:00")) == 400


@pytest.mark.parametrize("form", ["--events", "--raw", "--json"])
def test_secrets_are_masked_and_a_peers_text_cannot_drive_the_terminal(form):
    body = "98=0|108=30|95=13|96=SECRET|58=SEC|554=SECRET|0925=SECRET|9001=SECRET|553=\x1b[2J|"
    options = [form, "--secret-tag", "9001", "--dictionary", "FIX44"]
    result = fixgen("print", "-", *options, input=fix("A", 1, body))
    assert result.stdout.count("***") == 4
    assert "SEC" not in result.output
    assert "\x1b" not in result.output


@pytest.mark.parametrize(
    ("message", "verdict"),
    [
        (order(2, PARTIES + "44=-.5|354=3|355=a|b|432=20240229|").replace("|", "\x01"), None),
        (order(2).replace("A2", "A3"), "garbled: CheckSum(10)"),
        (order(2, "9999=x|"), "reject 0 9999"),
        (fix("D", 2, "11=A|55=N|60=20260105-12:00:00|38=1|40=1|"), "reject 1 54"),
        (order(2, "355=x|"), "reject 1 354"),
        (order(2, "112=x|"), "reject 2 112"),
        (order(2, "58=|"), "reject 4 58"),
        (order(2, "59=z|"), "reject 5 59"),
        (order(2, "44=1e3|"), "reject 6 44"),
        (order(2, "432=20230229|"), "reject 6 432"),
        (fix("?", 2), "reject 11 35"),
        (order(2, "55=AGAIN|"), "reject 13 55"),
        (order(2, "50=LATE|"), "reject 14 50"),
        (order(2, "453=1|448=A|452=1|447=D|"), "reject 15 447"),
        (order(2, "453=2|448=A|452=1|447=zz|"), "reject 16 453"),
    ],
)
def test_a_dictionary_gives_the_engines_reason_first(tmp_path, message, verdict):
    log = tmp_path / "a.log"
    log.write_text(f"{LOGON}\n{message}\n{message}\n")
    result = fixgen("print", log, "--dictionary", "FIX44", "--strict")
    assert result.exit_code == (verdict is not None)
    if verdict:
        first = result.stderr.splitlines()[0]
        assert first.startswith(f"{log}:2: error: {verdict}")
        assert first.endswith("[and 1 more like it]")
        assert f"  ! {verdict}" in result.stdout


def test_follow_shows_new_sessions_new_segments_and_a_restarted_engine(tmp_path):
    options = ["--follow", "--raw", "--no-timestamps"]
    with start_fixgen("print", tmp_path, *options, stdout=subprocess.PIPE) as follower:
        try:
            for numbers in (range(1, 400), range(400, 500)):
                with start_probe(tmp_path) as engine:
                    tell(engine, *(f"app {order(number)}" for number in numbers))
                    for number in numbers:
                        assert follower.stdout.readline() == f"{SESSION} sent {order(number)}\n"
                    engine.kill()
            follower.send_signal(signal.SIGINT)
            assert follower.wait(timeout=60) == 0
        finally:
            follower.kill()


def test_a_bad_source_is_named_and_the_others_are_still_shown(tmp_path):
    probe(tmp_path / "store", *(f"app {order(number)}" for number in (1, 2, 3)))
    (segment,) = segments(tmp_path)
    segment.write_bytes(segment.read_bytes().replace(b"11=A2", b"11=B2"))
    (tmp_path / "prose").write_text("no messages here")
    (tmp_path / "empty").mkdir()
    result = fixgen("print", "--raw", *(tmp_path / n for n in ("store", "prose", "empty", "gone")))
    assert result.exit_code == 1
    assert [line.split()[-1] for line in result.stdout.splitlines()] == [order(1)]
    for words in (f"{segment}: offset ", "no FIX message", "no journal here", "No such file"):
        assert words in result.stderr


def test_output_goes_to_a_file_but_never_over_the_input(tmp_path):
    log = tmp_path / "a.log"
    log.write_text(LOGON)
    assert raw(log, "-o", tmp_path / "out") == []
    assert (tmp_path / "out").read_text() == LOGON + "\n"
    assert fixgen("print", log, "-o", log).exit_code == 2
    assert log.read_text() == LOGON


@pytest.mark.parametrize("separator", [" ", "\t", ";", ", ", "^", "\u00a6"])
def test_a_message_with_another_separator_is_read_among_the_rest(separator):
    messages = [order(2), order(3, "58=a b; c, d|"), order(4)]
    text = "\n".join([messages[0], messages[1].replace("|", separator), messages[2]])
    assert raw("-", input=text.encode()) == messages


@pytest.mark.parametrize("options", [["--dictionary", "FIX44"], []])
def test_a_message_without_separators_draws_a_warning_and_fails_a_strict_run(options):
    text = f"{LOGON}\n{LOGON.replace('|', '')}\n"
    result = fixgen("print", "-", "--raw", *options, "--strict", input=text)
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 1)
    assert "-:2: warning: this message has nothing between its fields" in result.stderr


@pytest.mark.parametrize("checksum", ["0", "12", "1234", "abc"])
def test_a_checksum_that_is_not_three_digits_is_named_as_the_cause(checksum):
    message = f"{LOGON[:-4]}{checksum}|"
    for options in ([], ["--dictionary", "FIX44"]):
        result = fixgen("print", "-", "--raw", *options, input=message + "\n")
        assert message in result.stdout
        assert "CheckSum(10) is not three digits" in result.stderr
        assert "wrapped" not in result.stderr
